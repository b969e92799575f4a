// A round of real cards as it should have been keyed: its cards, its bets and its decisions.

import { get } from "../shell/api.js";
import { betFields } from "../table/bet-fields.js";
import { layoutOf, spotsStaked, wagerOf } from "../table/layout.js";
import { el } from "../ui/dom.js";
import { amount, choice, text } from "../ui/fields.js";
import { same } from "./amending.js";

const cardsField = (name, label, cards = [], options) =>
  text(name, label, {
    value: cards.join(" "),
    autocapitalize: "none",
    spellcheck: "false",
    ...options,
  });

/** Reads as this seat's part of `wagers`, `decisions` and `hands`, where each was changed. */
function seatFields(layout, seat, { stakes: { [seat]: staked }, cards: { hands } }) {
  const [raise] = spotsStaked(layout, "decision");
  const [required] = spotsStaked(layout, "required");
  const bets = betFields(layout, seat, staked);
  const action = choice(`action-${seat}`, "Decision", ["play", "fold"], {
    value: staked && !staked[raise.key] ? "fold" : "play",
  });
  const played = amount(`raise-${seat}`, `${raise.label} bet`, {
    value: staked?.[raise.key] || null,
    required: false,
    placeholder: `As the ${required.label}`,
  });
  const cards = cardsField(`cards-${seat}`, "Cards", hands[seat], { required: false });
  cards.node.classList.add("wide");
  const followDecision = () => (played.control.disabled = action.read() === "fold");
  action.control.addEventListener("input", followDecision);
  followDecision();

  const typed = () => ({
    wager: bets.read(),
    decision: { action: action.read(), amount: played.control.disabled ? null : played.read() },
    hand: { cards: cards.read() },
  });
  const before = typed();
  function read() {
    const now = typed();
    const hasBets = Object.values(now.wager).some(Boolean);
    const ifChanged = (name) => !same(now[name], before[name]) && { seat, ...now[name] };
    return {
      wagers: ifChanged("wager") && { seat, ...wagerOf(layout, now.wager) },
      decisions: hasBets && (staked ? ifChanged("decision") : { seat, ...now.decision }),
      hands: now.hand.cards && ifChanged("hand"),
    };
  }
  const fields = el(
    "fieldset",
    {},
    el("legend", {}, `Seat ${seat}`),
    [...bets.fields, action, played, cards].map((each) => each.node),
  );
  const node = staked
    ? fields
    : el("details", {}, el("summary", {}, `Seat ${seat}: add a bet that was never keyed`), fields);
  return { name: `seat-${seat}`, node, read };
}

export async function roundForm({ round, stands }, table) {
  const played = await get(`tables/${table.code}/rounds/${round}`);
  const layout = await layoutOf(played);
  const dealer = cardsField("dealer", "Dealer's cards", stands.cards.dealer, {
    hint: `${layout.hand_size} cards, each as rank then suit: As, Td, 9c`,
  });
  const asKeyed = dealer.read();
  const seats = table.seats
    .map(({ seat }) => seat)
    .toSorted((one, other) => (other in stands.stakes) - (one in stands.stakes));
  function shouldBe({ dealer: cards, ...bySeat }) {
    const lists = ["wagers", "decisions", "hands"].map((name) => [
      name,
      Object.values(bySeat).flatMap((seat) => seat[name] || []),
    ]);
    const changed = Object.fromEntries(lists.filter(([, list]) => list.length));
    return cards === asKeyed ? changed : { ...changed, dealer: cards };
  }
  return {
    intro:
      "Enter what was really on the felt. Empty a seat's bets if it had none. A bet that has a mispay or a correction keeps that result.",
    caution:
      (played.jackpot || played.hands.some((hand) => hand.hand_pay)) &&
      "A hand pay whose award changes is voided. A hit that is undone goes back on the meter, and a new one comes off it.",
    fields: [dealer, ...seats.map((seat) => seatFields(layout, seat, stands))],
    shouldBe,
  };
}
