// What a dealer and a supervisor do together, from the screen of either.

import { post } from "../shell/api.js";
import { may } from "../shell/session.js";
import { ask } from "../ui/dialogs.js";
import { toast } from "../ui/dom.js";
import { amount, choice, cosigner, group, text } from "../ui/fields.js";
import { BETS } from "../ui/format.js";
import { chipCount } from "./chips.js";

const MISPAY_RECORDED = "The mispay is recorded.";

export const roundPath = (round) => `tables/${round.table}/rounds/${round.number}`;

export const secondPerson = () =>
  cosigner(may("deal") ? "a supervisor" : "the dealer or another supervisor");

const TRAY_COUNTS = {
  open: ["Open table", "open", "Opener", "The table is open."],
  roll_shift: [
    "Roll shift",
    "roll-shift",
    "Closer, and the next opener",
    "The next shift is open.",
  ],
  close: ["Close table", "close", "Closer", "The table is closed."],
};

function countTray(table, [title, path, legend, done]) {
  ask({
    title: `${title}: count the tray of ${table.code}`,
    fields: [
      chipCount(legend, table.limits.smallest_chip),
      cosigner(may("deal") ? "a supervisor" : "the dealer"),
    ],
    confirm: title,
    submit: (body, key) => post(`tables/${table.code}/${path}`, body, key),
    done,
  });
}

/** The counts that the table allows now, each as [label, act]. */
export const trayCounts = (table) =>
  Object.entries(TRAY_COUNTS)
    .filter(([action]) => table.actions.includes(action))
    .map(([, step]) => [step[0], () => countTray(table, step)]);

export function voidRound(round) {
  const reasons = ["misdeal", "exposed_card", "shuffler_fault", "dispute", "system_fault", "other"];
  ask({
    title: `Void round ${round.number}`,
    intro: "Every stake goes back. The round stays on record.",
    fields: [
      choice("reason", "Reason", reasons),
      text("note", "Note", { required: false }),
      secondPerson(),
    ],
    confirm: "Void round",
    submit: (body, key) => post(`${roundPath(round)}/void`, body, key),
    done: `Round ${round.number} is void.`,
  });
}

export function acknowledgeAward(table) {
  ask({
    title: `Acknowledge the award of round ${table.held_round}`,
    intro: "A supervisor checks the cards and the payment before the next deal.",
    fields: [!may("supervise") && cosigner("a supervisor")],
    confirm: "Acknowledge",
    submit: (body, key) =>
      post(`tables/${table.code}/rounds/${table.held_round}/acknowledge`, body, key),
    done: "The award is acknowledged.",
  });
}

/** A seat's bets, each filled in with its settled net. Reads as those that were changed. */
function changedNets(name, hand) {
  const nets = group(
    name,
    "The player's gain on each bet (negative if taken)",
    Object.entries(hand.bets).map(([bet, { net }]) =>
      amount(bet, BETS[bet], { value: net, inputmode: "text" }),
    ),
  );
  const read = () =>
    Object.entries(nets.read())
      .filter(([bet, net]) => net !== hand.bets[bet].net)
      .map(([bet_type, net]) => ({ seat: hand.seat, bet_type, net }));
  return { ...nets, read };
}

export function correctHand(round, hand) {
  const methods = [
    ["chips", "Chips, to or from the seated player"],
    ["receivable", "Receivable: the player has left"],
    ["write_off", "Write-off: the player has left"],
  ];
  ask({
    title: `Correct seat ${hand.seat} in round ${round.number}`,
    fields: [
      changedNets("bets", hand),
      choice("method", "Settle by", methods),
      text("reason", "Reason"),
      secondPerson(),
    ],
    confirm: "Post correction",
    submit: (body, key) => post(`${roundPath(round)}/corrections`, body, key),
    done: "The correction is posted.",
  });
}

/** The API decides which overpayments are large enough to need a supervisor. */
export function recordMispay(round, hand) {
  const send = (body, key) => post(`${roundPath(round)}/payments`, body, key);
  ask({
    title: `What seat ${hand.seat} was really paid in round ${round.number}`,
    fields: [changedNets("payments", hand)],
    confirm: "Record mispay",
    async submit(body, key) {
      try {
        await send(body, key);
        toast(MISPAY_RECORDED);
      } catch (problem) {
        if (problem.code !== "cosigner_required") throw problem;
        ask({
          title: "Call a supervisor",
          intro: problem.message,
          fields: [secondPerson()],
          confirm: "Record mispay",
          submit: (signature) => send({ ...body, ...signature }, key),
          done: MISPAY_RECORDED,
        });
      }
    },
  });
}
