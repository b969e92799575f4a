// What becomes of a hand pay: a supervisor verifies it, and the cage pays it or takes that back.

import { valuesOf } from "../amend/describing.js";
import { checkIdentity } from "../players/identity.js";
import { get } from "../shell/api.js";
import { may, session } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { faceUp } from "../table/cards.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, el, link, muted, stack } from "../ui/dom.js";
import { choice, cosigner, text } from "../ui/fields.js";
import { money, words } from "../ui/format.js";
import { playerLink } from "../ui/panels.js";

const METHODS = [
  ["", "Choose one"],
  ["cash", "Cash, which goes in the cash log"],
  "cheque",
  "chips",
];

export const handPayLink = (number) =>
  number && link(`Hand pay ${number}`, "/cage/hand-pay", { number });

export const winnerOf = (slip) => playerLink(slip.player, slip.display_name);

/** What it waits for, or how it ended. */
export function standing({ status, held, needs_identity, method }) {
  const badges = {
    owed: ["▲ To be verified", "warn"],
    verified: ["Verified", "info"],
    paid: method === "withheld" ? ["Withheld"] : [`✓ Paid by ${method}`, "good"],
    void: ["Void: its round was put right"],
    overpaid: ["✕ Void, but paid: get it back", "bad"],
  };
  return [
    badge(...badges[status]),
    held && [" ", badge("✕ Held: the winner may not play", "bad")],
    needs_identity && !held && [" ", badge("▲ Identity needed", "warn")],
  ];
}

const won = (slip, more = "") => muted(winnerOf(slip), ` won ${money(slip.amount)}. ${more}`);

async function verify(slip) {
  const { number, table, round_number, seat } = slip;
  const { round, amendments } = await get(`tables/${table}/rounds/${round_number}/recall`);
  const hand = round.hands.find((each) => each.seat === seat);
  const amended = amendments.findLast(({ kind }) => kind === "round_amended");
  const toRound = (label) => link(label, "/pit/round", { table, number: round_number });
  ask({
    title: `Verify hand pay ${number}`,
    intro: stack(
      won(slip, `Compare this with the cards at ${table}, seat ${seat}.`),
      amended
        ? valuesOf(amended.now)
        : el("div", { class: "award" }, el("b", {}, words(hand.category)), faceUp(hand)),
      round.shuffle.commitment
        ? muted("The server dealt ", toRound(`round ${round_number}`), ".")
        : muted("If they differ, do not verify: ", toRound(`put round ${round_number} right`), "."),
    ),
    confirm: "The hand is right",
    submit: (body, intent) => post(`hand-pays/${number}/verify`, body, intent),
    done: `Hand pay ${number} is verified.`,
  });
}

function pay(slip) {
  const method = choice("method", "Paid by", METHODS);
  method.control.required = true;
  ask({
    title: `Pay hand pay ${slip.number}`,
    intro: won(slip, "Have them sign the printed slip."),
    fields: [method],
    confirm: `Pay ${money(slip.amount)}`,
    submit: (body, intent) => post(`hand-pays/${slip.number}/pay`, body, intent),
    done: `Hand pay ${slip.number} is paid.`,
  });
}

const withhold = (slip) =>
  ask({
    title: `Withhold hand pay ${slip.number}`,
    intro: won(slip, "They are excluded or under age, so the cage keeps it and pays nothing."),
    fields: [cosigner("a supervisor")],
    confirm: "Withhold",
    submit: (body, intent) =>
      post(`hand-pays/${slip.number}/pay`, { method: "withheld", ...body }, intent),
    done: `Hand pay ${slip.number} is withheld.`,
  });

const takeBack = (slip) =>
  ask({
    title: `Take back the payment on hand pay ${slip.number}`,
    intro:
      slip.status === "overpaid"
        ? `Do this once the cage has the ${money(slip.amount)} again.`
        : `The ${money(slip.amount)} is then owed again.`,
    fields: [text("reason", "Reason"), cosigner("a supervisor")],
    confirm: "Take back",
    submit: (body, intent) => post(`hand-pays/${slip.number}/take-back`, body, intent),
    done: `The payment on hand pay ${slip.number} is taken back.`,
  });

const identify = ({ player }) => checkIdentity({ id: player }, [session.house.gaming_day]);

export function handPayButtons(slip) {
  const { number, status, held, needs_identity, paid_at } = slip;
  const one = (draw, label, act) =>
    draw(label, () => act(slip), { "aria-label": `${label}: hand pay ${number}` });
  const isDue = status === "verified";
  return [
    may("supervise") && status === "owed" && one(primary, "Verify", verify),
    may("enrol_players") && needs_identity && !held && one(button, "Identify", identify),
    may("pay_by_hand") && [
      isDue && held && one(button, "Withhold", withhold),
      isDue && !held && !needs_identity && one(primary, "Pay", pay),
      paid_at && one(button, "Take back", takeBack),
    ],
  ];
}
