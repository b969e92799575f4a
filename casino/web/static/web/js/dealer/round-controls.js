// What the round needs next, and the buttons for it.

import { acknowledgeAward, trayCounts } from "../table/cosigned.js";
import { hasEnded } from "../table/felt.js";
import { button, primary } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { shortMoney, words } from "../ui/format.js";

const PHASES = {
  betting: "Taking bets",
  deciding: "Play or fold",
  showdown: "Enter the cards",
  resolving: "Settling…",
  settled: "Settled",
  void: "Void",
};

function chipsToHandBack(round) {
  const cut = round?.hands.filter((hand) => hand.returned) ?? [];
  const owed = cut.map((hand) => `${shortMoney(hand.returned)} to seat ${hand.seat}`);
  return owed.length > 0 && `Raise not allowed: hand back ${owed.join(", ")}.`;
}

/** Without a limit for hand pays, the cage pays only the meter's part and the dealer the rest. */
function handPays(round) {
  const said = ({ seat, slip }) =>
    slip.from_tray > 0
      ? `Seat ${seat}: the cage pays all. Return stakes.`
      : `Seat ${seat}: the cage pays the meter. Pay the rest.`;
  const byHand = round?.hands.filter((hand) => hand.slip) ?? [];
  return byHand.map(said).join(" ");
}

function headline({ round, status, held_round, needs_fill }, saving, verdict) {
  const resting = !round || hasEnded(round);
  const title =
    resting && status !== "open"
      ? `Table ${status}`
      : round
        ? `Round ${round.number} · ${PHASES[round.status]}`
        : "Ready for the first round";
  const warning =
    [chipsToHandBack(round), handPays(round)].filter(Boolean).join(" ") ||
    (held_round && "A large award needs a supervisor.") ||
    (!resting && status === "suspended" && "The table is suspended after this round.") ||
    (round?.void && `${words(round.void.reason)}. Stakes went back.`) ||
    (needs_fill && "The tray is low. Ask for a fill.");
  const [said, tone] = warning ? [`▲ ${warning}`, "warn"] : (verdict ?? []);
  return el(
    "p",
    { role: "status" },
    el("b", {}, title),
    saving && el("small", { class: "muted" }, " Saving…"),
    el("br"),
    el("small", { class: tone }, said),
  );
}

/** The deadline is by `performance.now()`, since the tablet's own clock may be wrong. */
function countdown(deadline) {
  const node = el("p", { class: "warn", role: "timer" });
  const tick = () => {
    const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    node.textContent = `${seconds} s left to decide`;
    setTimeout(() => node.isConnected && tick(), 500);
  };
  tick();
  return node;
}

function nextSteps(terminal) {
  const { table, steps } = terminal;
  const { round } = table;
  if (table.status === "closed")
    return trayCounts(table).map(([label, act]) => primary(label, act));
  if (terminal.allows("acknowledge_award")) {
    return primary("Acknowledge award", () => acknowledgeAward(table), { shortcut: "A" });
  }
  const repeat = button("Repeat bets", () => steps.repeat(), { shortcut: "R" });
  // While a first bet is on its way the round is as good as open, and a deal waits its turn.
  if (terminal.allows("open_round") && !steps.saving) {
    return [
      table.seats.some((seat) => seat.stack !== null) && round && repeat,
      primary("New round", () => steps.open(), { shortcut: "N" }),
    ];
  }
  if (terminal.takesBets) {
    const disabled = !terminal.allows("deal") && !steps.saving;
    return [repeat, primary("Deal", () => steps.deal(), { shortcut: "D", disabled })];
  }
  if (terminal.allows("decide")) {
    const seats = terminal.undecided.join(", ");
    const waiting = el("p", { class: "muted" }, `Still to decide: seat ${seats}`);
    const left = table.seconds_to_decide;
    return el("div", {}, waiting, left !== null && countdown(terminal.readAt + left * 1000));
  }
  return null;
}

export const roundControls = (terminal) => [
  headline(terminal.table, terminal.steps.saving, terminal.witness.verdictOn(terminal.table.round)),
  el("div", { class: "row large" }, nextSteps(terminal)),
];
