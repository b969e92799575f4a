// The table, drawn from what the API says. The terminal, the pit and round recall all use it.

import { el } from "../ui/dom.js";
import { BETS, money, shortMoney, signedMoney, words } from "../ui/format.js";
import { faceDown, faceUp, noHand, partHand } from "./cards.js";
import { chip, DENOMINATIONS } from "./chips.js";
import { payLines } from "./rules.js";

const TONES = { win: "good", lose: "bad", push: "muted" };
const MARKS = { mispay: "Mispaid as", correction: "Corrected to" };

export const hasEnded = (round) => ["settled", "void"].includes(round?.status);
export const handAt = (round, seat) => round?.hands.find((hand) => hand.seat === seat);

const cardsAreOut = (round) => round && round.status !== "betting" && !hasEnded(round);

/** A finished hand is cleared away when its player leaves, and is not the next player's. */
function stillOnTheFelt(round, seats) {
  const cameLater = ({ sat_at }) => Date.parse(sat_at) > Date.parse(round.ended_at);
  const hands = round?.hands.filter((hand) =>
    seats.some((each) => each.seat === hand.seat && each.stack !== null && !cameLater(each)),
  );
  return hands?.length ? { ...round, hands } : null;
}

/**
 * `peek` is the one seat whose cards show before the round ends.
 * With `onSelect`, each seat's plate is a button. `unplaced` are seats with a bet only typed.
 * A settled round has its marks: see marks.js.
 */
export function felt({ seats, round: latest, rules, tray, selected, peek, unplaced, onSelect }) {
  const round = stillOnTheFelt(latest, seats);
  const middle = (seats.length - 1) / 2;
  const places = seats.map((seat, index) => {
    const hand = handAt(round, seat.seat);
    const shown = hand?.cards && (hasEnded(round) || peek === seat.seat);
    return el(
      "section",
      {
        class: [
          "seat",
          !hand && seat.stack === null && "vacant",
          hand?.action === "fold" && "folded",
        ],
        "aria-label": `Seat ${seat.seat}`,
        "--rise": middle && ((index - middle) / middle) ** 2,
      },
      shown ? faceUp(hand) : hand && cardsAreOut(round) ? faceDown() : noHand(),
      unplaced?.includes(seat.seat)
        ? el("p", { class: "category warn" }, "▲ Bet not placed")
        : el("p", { class: "category" }, hand && caption(round, hand, shown)),
      hand && hand.net !== null ? outcomes(hand) : spots(round?.status === "void" ? null : hand),
      plate(seat, selected, onSelect),
    );
  });
  return el(
    "div",
    { class: "felt-frame" },
    el(
      "div",
      { class: "felt", "--seats": seats.length },
      rules && ["super_bonus", "queens_up"].map((bet) => payTable(bet, rules[bet])),
      dealerPlace(round, tray),
      el("div", { class: "seats" }, places),
    ),
  );
}

function caption(round, hand, shown) {
  const folded = hand.action === "fold" && (hand.by_timer ? "Timed out" : "Folded");
  if (hand.net !== null) return `${folded || words(hand.category)} ${signedMoney(hand.paid)}`;
  if (round.status === "void") return "Stakes returned";
  return folded || (shown && words(hand.category)) || (hand.action === "play" && "Plays");
}

function payTable(bet, lines) {
  const line = ([hand, odds]) => el("p", {}, el("span", {}, hand), odds);
  return el("div", { class: "pay-table" }, el("b", {}, BETS[bet]), payLines(lines).map(line));
}

function dealerPlace(round, tray) {
  const dealer = round?.dealer;
  return el(
    "section",
    { class: "dealer-place", "aria-label": "Dealer" },
    el(
      "div",
      { class: "tray" },
      DENOMINATIONS.slice(1, 6).map((each) => chip(each, "span", { "aria-hidden": "true" })),
      el("b", {}, tray === undefined ? "Dealer" : `Tray ${money(tray)}`),
    ),
    dealer ? faceUp(dealer) : cardsAreOut(round) ? faceDown() : partHand([]),
    dealer
      ? el(
          "p",
          {},
          `${words(dealer.category)} · ${dealer.qualifies ? "qualifies" : "does not qualify"}`,
        )
      : el("p", { class: "motto" }, "CRAZY 4 POKER"),
  );
}

function spots(hand) {
  const spot = ([bet, name]) => {
    const stake = hand?.bets[bet]?.stake;
    const label = stake && { role: "img", "aria-label": `${name} ${shortMoney(stake)}` };
    return el(
      "div",
      { class: ["spot", bet] },
      stake ? chip(stake, "span", label) : el("small", {}, name),
    );
  };
  return el("div", { class: "spots" }, Object.entries(BETS).map(spot));
}

const verdictOf = (net) =>
  net ? `${net > 0 ? "Pay" : "Take"} ${shortMoney(Math.abs(net))}` : "Push";

function outcomes(hand) {
  const line = ([bet, { result, net, reason, paid, mark }]) =>
    el(
      "li",
      { class: mark ? "warn" : TONES[result] },
      el("p", {}, el("span", {}, BETS[bet]), el(paid === net ? "b" : "s", {}, verdictOf(net))),
      mark
        ? el("small", { class: "mark" }, `▲ ${MARKS[mark]} ${signedMoney(paid)}`)
        : el("small", {}, reason),
    );
  const handBack =
    hand.returned && el("li", { class: "hand-back" }, `Hand back ${shortMoney(hand.returned)}`);
  return el("ul", { class: "outcomes" }, handBack, Object.entries(hand.bets).map(line));
}

function plate({ seat, stack, player, display_name }, selected, onSelect) {
  const who = el("small", {}, display_name ?? `Player ${player}`);
  const occupant =
    stack === undefined
      ? [el("b", {}, `Seat ${seat}`), who]
      : stack === null
        ? el("small", {}, "Empty")
        : [el("b", {}, shortMoney(stack)), who];
  const choosing = onSelect && {
    onclick: () => onSelect(seat),
    "data-id": `seat-${seat}`,
    "aria-keyshortcuts": seat,
    "aria-pressed": String(seat === selected),
  };
  return el(
    onSelect ? "button" : "div",
    { class: "plate", ...choosing },
    el("span", { class: "number" }, seat),
    el("span", {}, occupant),
  );
}
