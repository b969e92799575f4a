// A supervisor seats a player: a stranger, the holder of a card, or someone found by name.

import { describe, matches } from "../amend/player-field.js";
import { buyIn, checkingBuyIn, seatPath } from "../table/seating.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { el, fill, stack } from "../ui/dom.js";
import { amount, text } from "../ui/fields.js";
import { complain } from "../ui/messages.js";
import { whoIs } from "./seats.js";

const TYPING_MS = 250;
const MOST_SHOWN = 4;

/** Text with no match chosen is a card number, so a reader that ends with Enter seats at once. */
function whoField() {
  const search = text("card_number", "Card, name or description", {
    required: false,
    maxlength: 100,
    hint: "Leave it empty for an anonymous player.",
  });
  const found = el("div", { class: "matches" });
  let chosen, timer;

  function match(label, who) {
    function choose() {
      chosen = who;
      for (const each of found.children) each.ariaPressed = String(each === node);
    }
    const node = button(label, choose, { "aria-pressed": "false" });
    return node;
  }
  async function look(typed) {
    const players = await matches(typed);
    if (typed !== search.read()) return;
    fill(
      found,
      players.slice(0, MOST_SHOWN).map((each) => match(describe(each), { player: each.id })),
      match(`Someone new, described as “${typed}”`, { description: typed }),
    );
  }
  search.control.addEventListener("input", () => {
    const typed = search.read();
    chosen = null;
    clearTimeout(timer);
    fill(found);
    if (typed) timer = setTimeout(() => look(typed).catch(complain), TYPING_MS);
  });
  return {
    name: "who",
    node: stack(search.node, found),
    read: () => chosen ?? { card_number: search.read() },
  };
}

function explain(problem) {
  if (problem.field === "card_number")
    problem.message = "No player has this card. Touch one of the choices below.";
  throw problem;
}

export function seatRatedPlayer(table, seat) {
  ask({
    title: `Seat a player at ${table.code}, seat ${seat.seat}`,
    fields: [whoField(), amount("buy_in", "Cash buy-in", { required: false })],
    ...checkingBuyIn(table),
    confirm: "Seat player",
    submit: (values, intent) =>
      buyIn(`${seatPath(table, seat)}/sit`, values, intent).catch(explain),
    done: (seated) => `${whoIs(seated)} is at ${table.code}, seat ${seat.seat}.`,
  });
}
