// Putting right a drop box that both counters agreed on.

import { may } from "../shell/session.js";
import { button } from "../ui/buttons.js";
import { amount } from "../ui/fields.js";
import { putRight } from "./amending.js";

/** The form starts empty, since a count is made blind. */
export function putDropRight({ table, shift, event }) {
  if (!event || !may("count_drop")) return null;
  const title = `Drop of ${table} shift ${shift}`;
  const open = () =>
    putRight({
      table,
      event,
      title,
      intro: "Count the box's cash again, with an auditor or a manager.",
      fields: [amount("amount", "Cash counted")],
      shouldBe: (values) => values,
      signer: "an auditor or a manager",
    });
  return button("Put right", open, { "aria-label": `Put right: ${title}` });
}
