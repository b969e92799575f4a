// All that a supervisor does for a player at a rated table, one touch from their seat.

import { issueMarker } from "../markers/lending.js";
import { post } from "../shell/writes.js";
import { postedBets } from "../table/kinds.js";
import { movePlayer } from "../table/moving.js";
import { colourUp, seatName, seatPath, topUp } from "../table/seating.js";
import { button, danger } from "../ui/buttons.js";
import { ask, change } from "../ui/dialogs.js";
import { el, muted, stack } from "../ui/dom.js";
import { amount, tick } from "../ui/fields.js";
import { shortMoney, time } from "../ui/format.js";
import { playerLink } from "../ui/panels.js";
import { seatRatedPlayer } from "./arrival.js";

const USUAL_BETS = [5, 10, 15, 25, 50, 75, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000];
const QUICK_BETS = 8;
const USUAL_CHANGE = 10;

function quickBets({ ante_min, ante_max }) {
  const bets = [ante_min, ...USUAL_BETS.map((each) => each * 100)];
  const posted = (bet) => bet > 0 && bet >= ante_min && (!ante_max || bet <= ante_max);
  return [...new Set(bets.filter(posted))].slice(0, QUICK_BETS);
}

function unusualBet(table, before, bet) {
  const { ante_min, ante_max } = table.limits;
  const said = `An average bet of ${shortMoney(bet)}`;
  if (ante_max && bet && (bet < ante_min || bet > ante_max))
    return `${said} is outside the table's ${postedBets(table)}. Is it right?`;
  if (before && bet >= before * USUAL_CHANGE)
    return `${said} is far above the last, ${shortMoney(before)}. Is it right?`;
  return null;
}

function ratePlayer(table, seat) {
  const { player, average_bet, paused } = seat;
  const where = `${table.code}, seat ${seat.seat}`;
  const mistyped = tick(
    "mistyped",
    paused ? "The pause was a mistake" : `${shortMoney(average_bet)} was mistyped: replace it`,
  );
  const note = (body, intent) =>
    post(`${seatPath(table, seat)}/rating`, { player, ...body }, intent);
  const noted = (now) =>
    `${where}: ${now.paused ? "paused" : `average bet ${shortMoney(now.average_bet)}`}.`;

  const leaving = (act) => (intent) => {
    intro.closest("dialog").close();
    return act(intent);
  };
  function noting(label, body, attributes) {
    const write = (intent) => note(body(), Object.assign(intent, { what: `${where}: ${label}` }));
    return button(label, leaving(change(write, noted)), attributes);
  }
  const quick = (bet) =>
    noting(shortMoney(bet), () => ({ average_bet: bet, mistyped: mistyped.read() }), {
      "aria-pressed": String(bet === average_bet && !paused),
    });
  const opening = (draw, label, act) =>
    draw(
      label,
      leaving(() => act(table, seat)),
    );

  const intro = stack(
    muted(
      playerLink(player, `Player ${player}`),
      ` sat down at ${time(seat.sat_at)}. `,
      average_bet ? "A new bet holds from now." : "The first bet holds from then.",
    ),
    average_bet && mistyped.node,
    el("div", { class: "pad" }, quickBets(table.limits).map(quick)),
    el(
      "div",
      { class: "pad" },
      paused
        ? noting("Resume", () => ({ paused: false, mistyped: mistyped.read() }))
        : noting("Pause", () => ({ paused: true }), { disabled: !average_bet }),
      opening(button, "Buy-in", topUp),
      opening(button, "Marker", issueMarker),
      opening(button, "Move", movePlayer),
      opening(danger, "Leaves", colourUp),
    ),
  );
  ask({
    title: seatName(table, seat),
    intro,
    fields: [amount("average_bet", "Another average bet")],
    doubt: (values) => unusualBet(table, average_bet, values.average_bet),
    confirm: "Note bet",
    submit: (values, intent) => note({ ...values, mistyped: mistyped.read() }, intent),
    done: noted,
  });
}

/** What a touch on one of the table's seats does. */
export const attendTo = (table) => (seat) =>
  (seat.player ? ratePlayer : seatRatedPlayer)(table, seat);
