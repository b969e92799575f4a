// The screens at which dealers may sign in.

import { patch, post } from "../shell/api.js";
import { may } from "../shell/session.js";
import { button, primary } from "../ui/buttons.js";
import { ask, change, tell } from "../ui/dialogs.js";
import { code, el, fill, notice } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { tableCodes } from "../ui/panels.js";
import { actions, brief, report } from "../ui/sheets.js";
import { activeBadge } from "./staff.js";

async function enrol() {
  ask({
    title: "Enrol a terminal",
    fields: [
      text("name", "Name", { placeholder: "c4-01-screen" }),
      choice("table", "Table", await tableCodes()),
    ],
    confirm: "Enrol",
    async submit(body) {
      const { name, key } = await post("terminals", body);
      const advice =
        "This key is shown only now. On the terminal's sign-in page, choose Enrol this terminal and enter it.";
      tell(`Key of ${name}`, notice(advice, "warn"), el("p", {}, code(key)));
    },
  });
}

function switchButton({ name, active }) {
  const act = change((key) => patch(`terminals/${name}`, { active: !active }, key), "Saved.");
  const label = active ? "Disable" : "Enable";
  return may("manage_staff") && button(label, act, { "aria-label": `${label} ${name}` });
}

export default function terminals() {
  fill("#tools", may("manage_staff") && primary("Enrol a terminal", enrol));
  return report({
    title: "Enrolled terminals",
    path: "terminals",
    columns: [
      brief("Name", "name"),
      brief("Table", "table"),
      brief("Status", activeBadge),
      actions(switchButton),
    ],
    none: "No terminal is enrolled yet.",
  });
}
