// The pit that this device looks after. The board and the ratings page keep to it.

import { button } from "../ui/buttons.js";
import { announceChange } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { pitNames } from "../ui/panels.js";

const CHOSEN = "pit";

/** `pit` is null for the whole floor, as it is once the chosen pit has no tables left. */
export async function chosenPit() {
  const pits = await pitNames();
  return { pits, pit: pits.find((each) => each === localStorage.getItem(CHOSEN)) ?? null };
}

export function pitButtons(pits, chosen) {
  function pitButton(pit) {
    function choose() {
      localStorage.setItem(CHOSEN, pit ?? "");
      announceChange();
    }
    return button(pit ?? "All pits", choose, { "aria-pressed": String(pit === chosen) });
  }
  const attributes = { class: "row pits", role: "group", "aria-label": "Pit" };
  return pits.length > 0 && el("div", attributes, [null, ...pits].map(pitButton));
}
