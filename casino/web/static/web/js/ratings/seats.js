// A rated table's seats. Taken or free, each is the same size, so none moves under a finger.

import { may } from "../shell/session.js";
import { button } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { shortMoney } from "../ui/format.js";

export const whoIs = (seat) => seat.display_name ?? `Player ${seat.player}`;

/** A seat's rating, as [text, tone]. A dealer is not told how players are rated. */
function standing({ average_bet, paused }) {
  if (!may("view_floor")) return ["Playing"];
  if (paused) return ["Paused", "muted"];
  return average_bet ? [shortMoney(average_bet)] : ["▲ No bet", "warn"];
}

function place(table, seat, press) {
  const [text, tone] = seat.player ? standing(seat) : ["Free"];
  const content = [
    el("small", { class: "muted" }, seat.seat),
    el("b", { class: tone }, text),
    seat.player && el("span", {}, whoIs(seat)),
  ];
  const attributes = {
    class: ["place", !seat.player && "free"],
    "aria-label": `${table.code} seat ${seat.seat}: ${seat.player ? `${whoIs(seat)}, ` : ""}${text}`,
    "data-id": `${table.code}-${seat.seat}`,
  };
  if (!press) return el("div", { role: "group", ...attributes }, content);
  const disabled = !seat.player && table.status !== "open";
  return button(content, () => press(seat), { ...attributes, disabled });
}

/** With `press(seat)`, each is a button. */
export const ratedSeats = (table, seats, press) =>
  el(
    "div",
    { class: "places" },
    seats.map((seat) => place(table, seat, press)),
  );
