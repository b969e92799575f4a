// What the round needs next, and the buttons for it.

import { post } from "../shell/api.js";
import { acknowledgeAward, trayCounts } from "../table/cosigned.js";
import { hasEnded } from "../table/felt.js";
import { button, primary } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { words } from "../ui/format.js";

const PHASES = {
  betting: "Taking bets",
  deciding: "Play or fold",
  showdown: "Enter the cards",
  resolving: "Settling…",
  settled: "Settled",
  void: "Void",
};

function headline({ round, status, held_round, needs_fill }) {
  const resting = !round || hasEnded(round);
  const title =
    resting && status !== "open"
      ? `Table ${status}`
      : round
        ? `Round ${round.number} · ${PHASES[round.status]}`
        : "Ready for the first round";
  const warning =
    (held_round && "A large award needs a supervisor.") ||
    (!resting && status === "suspended" && "The table is suspended after this round.") ||
    (round?.void && `${words(round.void.reason)}. Stakes went back.`) ||
    (needs_fill && "The tray is low. Ask for a fill.");
  const commitment =
    round?.shuffle.commitment && `Shuffle commitment ${round.shuffle.commitment.slice(0, 16)}…`;
  return el(
    "p",
    { role: "status" },
    el("b", {}, title),
    el("br"),
    el("small", { class: warning ? "warn" : "muted" }, warning ? `▲ ${warning}` : commitment),
  );
}

function countdown(deadline) {
  const node = el("p", { class: "warn", role: "timer" });
  const tick = () => {
    const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - Date.now()) / 1000));
    node.textContent = `${seconds} s left to decide`;
    setTimeout(() => node.isConnected && tick(), 500);
  };
  tick();
  return node;
}

function nextSteps(terminal) {
  const { table } = terminal;
  const { round } = table;
  if (table.status === "closed")
    return trayCounts(table).map(([label, act]) => primary(label, act));
  if (terminal.allows("acknowledge_award")) {
    return primary("Acknowledge award", () => acknowledgeAward(table), { shortcut: "A" });
  }
  const repeat = button("Repeat bets", () => terminal.play("repeat-wagers", {}), { shortcut: "R" });
  if (terminal.allows("open_round")) {
    const open = () => terminal.act("open", (key) => post(`${terminal.path}/rounds`, {}, key));
    return [
      table.seats.some((seat) => seat.stack !== null) && round && repeat,
      primary("New round", open, { shortcut: "N" }),
    ];
  }
  if (terminal.allows("wager")) {
    const deal = () => terminal.play("deal", {});
    return [repeat, primary("Deal", deal, { shortcut: "D", disabled: !terminal.allows("deal") })];
  }
  if (terminal.allows("decide")) {
    const seats = table.play_choices.map((choice) => choice.seat);
    const waiting = el("p", { class: "muted" }, `Still to decide: seat ${seats.join(", ")}`);
    return el("div", {}, waiting, round.decide_by && countdown(round.decide_by));
  }
  return null;
}

export const roundControls = (terminal) => [
  headline(terminal.table),
  el("div", { class: "row large" }, nextSteps(terminal)),
];
