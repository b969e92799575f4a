// One round's whole story: its cards, its money, its events, and the proof of its shuffle.

import { valuesOf } from "../amend/describing.js";
import { entriesPanel } from "../amend/history.js";
import { ADJUSTMENTS, TRANSFERS } from "../audit/columns.js";
import { eventColumns } from "../audit/events.js";
import { recompute, SHUFFLE_VERSION } from "../audit/shuffle.js";
import { jackpotLink } from "../jackpots/meter.js";
import { handPayLink } from "../jackpots/paying.js";
import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { inOrder } from "../table/cards.js";
import { voidRound } from "../table/cosigned.js";
import { felt, hasEnded } from "../table/felt.js";
import { layoutOf } from "../table/layout.js";
import { withMarks } from "../table/marks.js";
import { correctHand } from "../table/payments.js";
import { button, danger, primary } from "../ui/buttons.js";
import { badge, code, el, empty, fill, link, listing, muted, notice, setTitle } from "../ui/dom.js";
import { dateTime, money, words } from "../ui/format.js";
import { columns, facts, panel, playerLink } from "../ui/panels.js";
import { actions, brief, prose, sheet, sum } from "../ui/sheets.js";

const VERIFICATIONS = {
  verified: ["✓ Verified", "good"],
  failed: ["✕ Failed", "bad"],
  pending: ["Not ended", "warn"],
};

const checkList = (checks) =>
  listing(checks, ({ passed, detail }) => [
    el("p", {}, detail),
    passed ? badge("✓ Yes", "good") : badge("✕ No", "bad"),
  ]);

function shufflePanel(round, layout) {
  const { shuffle } = round;
  if (!shuffle.commitment)
    return panel("Shuffle", muted("This round was dealt with real cards, so it has no seed."));
  const outcome = el("div", { class: "stack deck-order", role: "status" });
  async function check() {
    if (!crypto.subtle) return fill(outcome, notice("The browser can only do this over HTTPS."));
    const { deck, checks } = await recompute(round, layout.hand_size);
    const verdict = checks.every((each) => each.passed)
      ? notice("✓ This browser got the same cards from the seed.", "good")
      : notice("✕ The seed does not give this round. Report it.");
    fill(outcome, verdict, checkList(checks), inOrder(deck));
  }
  const details = facts({
    Method: shuffle.version,
    Commitment: code(shuffle.commitment),
    Seed: shuffle.seed ? code(shuffle.seed) : "Revealed when the round ends",
    "Client seed": shuffle.client_seed && code(shuffle.client_seed),
  });
  const canCheck = shuffle.seed && shuffle.version === SHUFFLE_VERSION;
  return panel("Shuffle", [details, outcome], canCheck && primary("Recompute the shuffle", check));
}

function voidNotice({ reason, note, voided_by, approved_by, would_be }) {
  const sentences = [
    `Void: ${words(reason).toLowerCase()}, by ${voided_by}${approved_by ? ` and ${approved_by}` : ""}.`,
    would_be && `Had play gone on, the house win would have been ${money(would_be.win)}.`,
    note,
  ];
  return notice(sentences.filter(Boolean).join(" "), "warn");
}

/** An amendment may have voided the slip that the round was settled with, or written another. */
const byTheCage = ({ hand_pay, slip }) => [
  slip && [`${money(slip.from_tray + slip.from_meter)}, `, handPayLink(slip.hand_pay)],
  hand_pay && hand_pay !== slip?.hand_pay && muted(handPayLink(hand_pay), " is void"),
];

function seatsPanel(round, { stacks, players }) {
  const playerOf = (hand) => players.find((each) => each.seat === hand.seat);
  const stackOf = (hand) => stacks.find((each) => each.seat === hand.seat);
  const mayCorrect = may("supervise") && round.status === "settled";
  const isAdjusted = round.hands.some((hand) => Object.values(hand.bets).some((bet) => bet.mark));
  const seats = [
    brief("Seat", "seat"),
    prose("Player", (hand) => playerLink(playerOf(hand).player, playerOf(hand).display_name)),
    stacks.length > 0 && sum("Stack before", (hand) => stackOf(hand)?.before),
    sum("Settled at", "net"),
    stacks.length > 0 && sum("Stack after", (hand) => stackOf(hand)?.after),
    isAdjusted && sum("Net with adjustments", "paid"),
    round.hands.some((hand) => hand.slip || hand.hand_pay) && brief("The cage pays", byTheCage),
    actions(
      (hand) =>
        mayCorrect &&
        button("Correct", () => correctHand(round, hand), {
          "aria-label": `Correct seat ${hand.seat}`,
        }),
    ),
  ];
  return panel("Seats", sheet(seats.filter(Boolean), round.hands, "Nobody bet."));
}

/** The round as keyed beside the round as amended, since the felt shows only the first. */
function asAmended({ amendments }) {
  const ofRound = amendments.filter(({ kind }) => kind === "round_amended");
  if (!ofRound.length) return null;
  return [
    notice("▲ This round has been put right. The felt shows it as it was keyed.", "warn"),
    columns(
      panel("As keyed", valuesOf(ofRound[0].was)),
      panel("As put right", valuesOf(ofRound.at(-1).now)),
    ),
  ];
}

export default async function roundPage({ table, number }) {
  if (!table || !number)
    return empty(["Find a round in ", link("Round recall", "/pit/rounds"), "."]);
  const recall = await get(
    `tables/${encodeURIComponent(table)}/rounds/${encodeURIComponent(number)}/recall`,
  );
  const { verification, players: seats } = recall;
  const [layout, jackpot] = await Promise.all([layoutOf(recall.round), jackpotLink(recall.round)]);
  const round = withMarks(recall.round, recall.events, layout);
  const hasEntries =
    round.status === "settled" && (!round.shuffle.commitment || recall.adjustments.length > 0);
  const entries =
    hasEntries &&
    (await entriesPanel(round.table, { title: "Entries", query: { round: round.number } }));
  setTitle(`${round.table}, round ${round.number}`);
  fill(
    "#tools",
    round.number > 1 && link("← Earlier", "/pit/round", { table, number: round.number - 1 }),
    link("All rounds", "/pit/rounds", { table }),
    badge(...VERIFICATIONS[verification.result]),
    may("supervise") && !hasEnded(round) && danger("Void round", () => voidRound(round)),
  );
  return [
    muted(
      `${words(round.status)} · opened ${dateTime(round.opened_at)} · shift ${recall.shift}`,
      ` · dealer ${round.dealt_by ?? "none"} · ${layout.label}, ${round.rule_set} rules`,
      jackpot && [" · jackpot ", jackpot],
    ),
    round.void && voidNotice(round.void),
    asAmended(recall),
    el("div", { class: "table-view" }, felt({ seats, round, layout })),
    seatsPanel(round, recall),
    entries,
    recall.adjustments.length > 0 &&
      panel("Mispays, corrections and amendments", sheet(ADJUSTMENTS, recall.adjustments)),
    columns(
      panel("The server's replay", checkList(verification.checks)),
      shufflePanel(round, layout),
    ),
    panel("Transfers", sheet(TRANSFERS, recall.transfers, "No money has moved.")),
    panel("Events", sheet(eventColumns(), recall.events)),
  ];
}
