// Which jackpot a table plays for.

import { patch } from "../shell/writes.js";
import { choice, cosigner } from "../ui/fields.js";
import { resultsOf } from "../ui/panels.js";

export const hasProgressive = ({ spots }) => spots.some((spot) => spot.fixed_stake);

/** It shows, and reads as a jackpot, only while the rule set chosen in `rules` has a progressive. */
export async function jackpotField(rules, linked = null) {
  const open = (await resultsOf("jackpots")).filter(({ closed }) => !closed);
  const options = [["", "None: no progressive bet"], ...open.map(({ name }) => [name, name])];
  const field = choice("jackpot", "Jackpot", options, {
    value: linked,
    hint: !open.length && "A manager opens one on the Jackpots page.",
  });
  const follow = () => (field.node.hidden = !hasProgressive(rules.chosen().felt));
  rules.control.addEventListener("input", follow);
  follow();
  return { ...field, read: () => (field.node.hidden ? null : field.read()) };
}

/** The API decides when unlinking takes a second person, and only then does `field` show. */
export function unlinking(table) {
  const signature = cosigner("another supervisor or an auditor");
  const { node } = signature;
  node.hidden = node.disabled = true;
  async function submit(body, intent) {
    try {
      await patch(`tables/${table.code}`, { ...body, seen_event: table.last_event }, intent);
    } catch (problem) {
      if (problem.code === "cosigner_required") node.hidden = node.disabled = false;
      throw problem;
    }
  }
  return { field: { ...signature, read: () => (node.hidden ? null : signature.read()) }, submit };
}
