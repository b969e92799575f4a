// Choosing a free seat: to move a player to it, or to give them a second hand there.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { change, tell } from "../ui/dialogs.js";
import { el, fill, muted, stack } from "../ui/dom.js";
import { amount, choice } from "../ui/fields.js";
import { gameName } from "../ui/format.js";
import { keepsStacks } from "./kinds.js";
import { seatName, seatPath } from "./seating.js";

/** Every seat keeps its place, so that the pad looks like the table. */
function seatPad({ seats, taken_seats }, choose) {
  const key = (seat) =>
    button(`Seat ${seat}`, (intent) => choose(seat, intent), {
      disabled: taken_seats.includes(seat),
    });
  return el(
    "div",
    { class: "pad" },
    Array.from({ length: seats }, (_, index) => key(index + 1)),
  );
}

/** A table's own answer, in the shape that the board gives. */
const asOnTheBoard = (table) => ({
  ...table,
  seats: table.seats.length,
  taken_seats: table.seats.filter(({ player }) => player).map(({ seat }) => seat),
});

/** A dealer moves players only within their own table. */
async function destinations(table) {
  if (!may("supervise")) return [asOnTheBoard(table)];
  const { tables } = await get("floor");
  return tables.filter((each) => each.status === "open" || each.code === table.code);
}

export async function movePlayer(table, seat, onMoved) {
  const tables = await destinations(table);
  const options = tables.map(({ code, game }) => [code, `${code}, ${gameName(game)}`]);
  const where = choice("table", "To table", options, { value: table.code });
  const chips = amount("chips", "Chips that they put down");
  const pad = el("div");

  function draw() {
    const to = tables[where.control.selectedIndex];
    chips.node.hidden = keepsStacks(table) || !keepsStacks(to);
    async function move(number, intent) {
      const body = { table: to.code, seat: number, player: seat.player };
      if (!chips.node.hidden) body.chips = chips.read();
      intent.what = `Move to ${to.code}, seat ${number}`;
      const moved = await post(`${seatPath(table, seat)}/move`, body, intent);
      dialog.close();
      onMoved?.(number);
      return moved;
    }
    const arrived = (moved) => `Moved to ${moved.table}, seat ${moved.seat}.`;
    fill(
      pad,
      seatPad(to, (number, intent) => change(() => move(number, intent), arrived)(intent)),
    );
  }
  where.control.addEventListener("input", draw);
  draw();
  const dialog = tell(
    `Move ${seatName(table, seat)}`,
    stack(tables.length > 1 && where.node, chips.node, pad),
  );
}

export function takeSecondHand(table, seat) {
  function take(number, intent) {
    dialog.close();
    intent.what = `Second hand at seat ${number}`;
    const write = () => post(`${seatPath(table, seat)}/second-hand`, { seat: number }, intent);
    return change(write, `Seat ${number} is seat ${seat.seat}'s second hand.`)(intent);
  }
  const dialog = tell(
    `Second hand for seat ${seat.seat}`,
    muted("The player bets at both seats with the same chips."),
    seatPad(asOnTheBoard(table), take),
  );
}
