// Taking the selected seat's bet, by chips or by typing.

import { chip, DENOMINATIONS } from "../table/chips.js";
import { boxLabel, emptyBox, stakesOf, typedSpots } from "../table/layout.js";
import { button } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { amount, readAll } from "../ui/fields.js";
import { parseAmount, plainAmount, shortMoney } from "../ui/format.js";
import { complain } from "../ui/messages.js";

const CHIPS_ON_OFFER = 4;

/** Shortcuts for the first two boxes, the same at every game. Tab reaches any others. */
export const BOX_KEYS = ["B", "Q"];

/** A box for each bet that a player chooses, as [bet, label, the input's attributes]. */
function boxesOf(layout, seat) {
  return typedSpots(layout).map((spot, place) => {
    const { key, staking } = spot;
    const required = staking === "required";
    const placeholder = required ? `min ${plainAmount(seat.minimums[key])}` : emptyBox(spot);
    const attributes = { required, placeholder, "aria-keyshortcuts": BOX_KEYS[place] };
    return [key, boxLabel(layout, spot), attributes];
  });
}

/** Chips add to whichever spot was touched last. Nothing is staked until the bet is placed. */
export function betForm(terminal) {
  const { seat, table, layout, drafts } = terminal;
  const spots = boxesOf(layout, seat).map(([bet, label, attributes]) => {
    const spot = amount(bet, label, {
      value: terminal.staked(seat.seat, bet) || null,
      ...attributes,
    });
    spot.control.value = drafts.of(seat.seat)?.[bet] ?? spot.control.value;
    spot.control.addEventListener("focus", () => aim(spot));
    return spot;
  });

  let aimed;
  function aim(spot) {
    aimed = spot;
    for (const each of spots) each.node.classList.toggle("aimed", each === spot);
  }
  aim(spots[0]);

  function oninput() {
    for (const { control } of spots) control.ariaInvalid = null;
    drafts.keep(
      seat.seat,
      Object.fromEntries(spots.map((each) => [each.name, each.control.value])),
    );
    terminal.draw();
  }
  function write(typed) {
    aimed.control.value = typed;
    oninput();
  }
  function add(cents) {
    const { fixed_stake } = layout.spots.find(({ key }) => key === aimed.name);
    write(plainAmount(fixed_stake ?? (parseAmount(aimed.control.value) ?? 0) + cents));
  }
  const chips = DENOMINATIONS.filter((each) => each <= table.limits.ante_max)
    .slice(-CHIPS_ON_OFFER)
    .map((cents) =>
      chip(cents, "button", {
        type: "button",
        onclick: () => add(cents),
        "aria-label": `Add ${shortMoney(cents)}`,
      }),
    );

  async function onsubmit(event) {
    event.preventDefault();
    try {
      const stakes = stakesOf(layout, readAll(spots));
      // Out of the field, the digit keys choose a seat again.
      document.activeElement.blur();
      await terminal.steps.place(seat.seat, stakes);
    } catch (problem) {
      const atFault = spots.find(({ name }) => problem.field?.split(".").at(-1) === name);
      if (atFault) atFault.control.ariaInvalid = "true";
      complain(problem);
    }
  }
  return el(
    "form",
    { class: "row bet", "--boxes": spots.length, onsubmit, oninput },
    spots.map((each) => each.node),
    chips,
    button("Clear", () => write(""), { class: "quiet" }),
    el("button", { class: "primary" }, "Place bet"),
  );
}
