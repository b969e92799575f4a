// Taking the selected seat's bet, by chips or by typing.

import { chip, DENOMINATIONS } from "../table/chips.js";
import { button } from "../ui/buttons.js";
import { el, toast } from "../ui/dom.js";
import { amount } from "../ui/fields.js";
import { parseAmount, plainAmount, shortMoney } from "../ui/format.js";

const CHIPS_ON_OFFER = 4;

/** Chips add to whichever spot was touched last. Nothing is staked until the bet is placed. */
export function betForm(terminal) {
  const { seat, table } = terminal;
  const staked = (bet) => (terminal.allows("wager") && terminal.hand?.bets[bet]?.stake) || null;
  const ante = amount("ante", "Ante = Super Bonus", {
    value: staked("ante"),
    placeholder: `min ${plainAmount(seat.ante_min)}`,
    "aria-keyshortcuts": "B",
  });
  const queensUp = amount("queens_up", "Queens Up", {
    value: staked("queens_up"),
    placeholder: "none",
    required: false,
    "aria-keyshortcuts": "Q",
  });

  let aimed;
  function aim(spot) {
    aimed = spot;
    for (const each of [ante, queensUp]) each.node.classList.toggle("aimed", each === spot);
  }
  for (const spot of [ante, queensUp]) spot.control.addEventListener("focus", () => aim(spot));
  aim(ante);

  const add = (cents) => {
    aimed.control.value = plainAmount((parseAmount(aimed.control.value) ?? 0) + cents);
  };
  const chips = DENOMINATIONS.filter((each) => each <= table.limits.ante_max)
    .slice(-CHIPS_ON_OFFER)
    .map((cents) =>
      chip(cents, "button", {
        type: "button",
        onclick: () => add(cents),
        "aria-label": `Add ${shortMoney(cents)}`,
      }),
    );

  function onsubmit(event) {
    event.preventDefault();
    try {
      const wager = {
        seat: seat.seat,
        ante: ante.read(),
        super_bonus: ante.read(),
        queens_up: queensUp.read() ?? 0,
      };
      // Out of the field, the digit keys choose a seat again.
      document.activeElement.blur();
      terminal.play("wagers", { wagers: [wager] });
    } catch (problem) {
      toast(problem.message, "bad");
    }
  }
  return el(
    "form",
    { class: "row bet", onsubmit },
    ante.node,
    queensUp.node,
    chips,
    button("Clear", () => (aimed.control.value = ""), { class: "quiet" }),
    el("button", { class: "primary" }, "Place bet"),
  );
}
