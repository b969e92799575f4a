// The few rounds that carry a case, each with what it takes to find it on the video.

import { session } from "../shell/session.js";
import { inOrder } from "../table/cards.js";
import { badge, el, empty, muted } from "../ui/dom.js";
import { shortMoney, signedMoney, words } from "../ui/format.js";
import { roundLink } from "../ui/panels.js";
import { changesOf, decision } from "./words.js";

/** A time to the second, on the casino's clock. The Swedish locale writes it the ISO way. */
const exactly = (moment) =>
  new Date(moment).toLocaleString("sv", { timeZone: session.house.time_zone });

const held = (who, cards, ...remarks) =>
  el(
    "div",
    { class: "held" },
    el("b", {}, who),
    cards ? inOrder(cards) : el("i", {}, "Cards not entered"),
    remarks.map((remark) => remark && el("small", {}, remark)),
  );

function whatItDid(hand, kind) {
  if (!hand.settled) return `Ante ${shortMoney(hand.stakes.ante ?? 0)}`;
  const isUnusual =
    kind === "hole_cards" && hand.simple_play !== null && hand.simple_play !== hand.play;
  return [
    `Ante ${shortMoney(hand.stakes.ante)}. ${decision(hand.play)}`,
    isUnusual && el("mark", {}, ` (usually: ${decision(hand.simple_play).toLowerCase()})`),
    `. Result ${signedMoney(hand.net)}`,
  ];
}

function keyRound({ factor, hands }, kind) {
  const [first] = hands;
  const times = (each) =>
    each < 1e6 ? Number(each.toPrecision(2)).toLocaleString("en") : "1,000,000+";
  const dealers = first.dealer_category && words(first.dealer_category);
  return el(
    "article",
    { class: "key-round" },
    el(
      "header",
      {},
      el("b", {}, `${first.table} `, roundLink(first.table, first.round_number)),
      factor ? badge(`Evidence × ${times(factor)}`, "warn") : badge("Before, to compare"),
    ),
    muted(
      `${exactly(first.dealt_at)} to ${exactly(first.ended_at).slice(11)}, dealt by ${first.dealer}`,
    ),
    el(
      "div",
      { class: "hands" },
      hands.map((hand) =>
        held(
          `Seat ${hand.seat}`,
          hand.cards,
          hand.category && words(hand.category),
          whatItDid(hand, kind),
          hand.changes.length > 0 && el("mark", {}, changesOf(hand)),
        ),
      ),
      held(
        "Dealer",
        first.dealer_cards,
        dealers,
        first.dealer_qualifies === false && "Does not qualify",
      ),
    ),
  );
}

export const keyRounds = ({ key_rounds: rounds, kind }) =>
  rounds.length
    ? el(
        "div",
        { class: "key-rounds" },
        rounds.map((round) => keyRound(round, kind)),
      )
    : empty("No round stands out.");
