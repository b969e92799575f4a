// Putting a settled hand right. The hands here have their marks: see marks.js.

import { refusal } from "../shell/api.js";
import { post } from "../shell/writes.js";
import { ask } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { amount, choice, group, text } from "../ui/fields.js";
import { betName, money, signedMoney } from "../ui/format.js";
import { toast } from "../ui/messages.js";
import { roundPath, secondPerson } from "./cosigned.js";
import { unusualAmount } from "./usual.js";

const MISPAY_RECORDED = "The mispay is recorded.";

const METHODS = [
  ["chips", "Chips, to or from the seated player"],
  ["receivable", "Receivable: the player has left"],
  ["write_off", "Write-off: the player has left"],
];

function history({ net, paid, mark }) {
  const since = { mispay: "mispaid as", correction: "corrected to", amendment: "put right to" }[
    mark
  ];
  return `Settled at ${signedMoney(net)}${since ? `, ${since} ${signedMoney(paid)}` : ""}`;
}

const cagePays = ({ slip }, { award, due }) => award > 0 || (due > 0 && slip?.from_tray > 0);

/**
 * A seat's bets, which read as those that differ from what was paid. A bet that `isFinal` cannot
 * change, and nor can a meter's hit. The others start at the engine's result, which undoes a mispay.
 */
function changedNets(name, hand, isFinal) {
  const onSlip = (bet) => (cagePays(hand, bet) ? `. It is on hand pay ${hand.slip.hand_pay}` : "");
  const field = ([type, bet]) =>
    amount(type, betName(type), {
      value: isFinal(bet) ? bet.paid : bet.due,
      readonly: isFinal(bet) || bet.award > 0,
      hint: history(bet) + onSlip(bet),
      inputmode: "text",
    });
  const legend = "The player's gain on each bet (negative if taken)";
  const nets = group(name, legend, Object.entries(hand.bets).map(field));
  const read = () =>
    Object.entries(nets.read())
      .filter(([type, net]) => net !== null && net !== hand.bets[type].paid)
      .map(([bet_type, net]) => ({ seat: hand.seat, bet_type, net }));
  return { ...nets, read };
}

const playerGains = (hand, changes) =>
  changes.reduce((sum, { bet_type, net }) => sum + net - hand.bets[bet_type].paid, 0);

function summarise(hand, changes, movement) {
  if (!changes.length) return null;
  const line = ({ bet_type, net }) =>
    el(
      "p",
      {},
      `${betName(bet_type)}: ${signedMoney(hand.bets[bet_type].paid)} becomes ${signedMoney(net)}.`,
    );
  const gain = playerGains(hand, changes);
  return [changes.map(line), el("b", {}, gain ? movement(gain) : "In all, no money moves.")];
}

function requireChanges(changes, field) {
  if (changes.length) return;
  throw refusal("nothing_changed", "These are the amounts already paid. Change one.", field);
}

export function correctHand(round, hand) {
  const movements = {
    chips: (gain) =>
      gain > 0
        ? `The tray pays seat ${hand.seat} ${money(gain)}.`
        : `Seat ${hand.seat} gives ${money(-gain)} back to the tray.`,
    receivable: (gain) =>
      gain > 0 ? `The house owes the player ${money(gain)}.` : `The player owes ${money(-gain)}.`,
    write_off: (gain) =>
      gain > 0
        ? `The house owes ${money(gain)}, which it cannot write off.`
        : `The house writes off ${money(-gain)}.`,
  };
  ask({
    title: `Correct seat ${hand.seat} in round ${round.number}`,
    fields: [
      changedNets("bets", hand, (bet) => bet.mark === "correction"),
      choice("method", "Settle by", METHODS),
      text("reason", "Reason"),
      secondPerson(),
    ],
    summary: ({ bets, method }) => summarise(hand, bets, movements[method]),
    doubt: ({ bets }) => unusualAmount("correction", playerGains(hand, bets), round.limits),
    confirm: "Post correction",
    submit(body, intent) {
      requireChanges(body.bets, "bets");
      return post(`${roundPath(round)}/corrections`, body, intent);
    },
    done: "The correction is posted.",
  });
}

/** The API decides which overpayments are large enough to need a supervisor. */
export function recordMispay(round, hand) {
  const title = `What seat ${hand.seat} was really paid in round ${round.number}`;
  const send = (body, intent) => post(`${roundPath(round)}/payments`, body, intent);
  const summary = ({ payments }) =>
    summarise(
      hand,
      payments,
      (gain) =>
        `Seat ${hand.seat} got ${money(Math.abs(gain))} too ${gain > 0 ? "much" : "little"}.`,
    );
  ask({
    title,
    fields: [changedNets("payments", hand, (bet) => Boolean(bet.mark) || cagePays(hand, bet))],
    summary,
    confirm: "Record mispay",
    async submit(body, intent) {
      requireChanges(body.payments, "payments");
      try {
        await send(body, intent);
        toast(MISPAY_RECORDED);
      } catch (problem) {
        if (problem.code !== "cosigner_required") throw problem;
        ask({
          title: "Call a supervisor",
          what: title,
          intro: problem.message,
          fields: [secondPerson()],
          summary: () => summary(body),
          confirm: "Record mispay",
          submit: (signature, again) => send({ ...body, ...signature }, again),
          done: MISPAY_RECORDED,
        });
      }
    },
  });
}
