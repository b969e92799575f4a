// Drawing cards, which the API writes as "As" or "Td".

import { el } from "../ui/dom.js";

export const RANKS = [..."23456789TJQKA"];
export const SUITS = [..."cdhs"];

const SYMBOLS = { c: "♣", d: "♦", h: "♥", s: "♠" };
const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const RANK_NAMES = { T: "10", J: "Jack", Q: "Queen", K: "King", A: "Ace" };

export const rankOf = (name) => name[0].replace("T", "10");
// The selector keeps a tablet from drawing the suit as an emoji.
export const suitOf = (name) => `${SYMBOLS[name[1]]}\uFE0E`;
export const isRed = (name) => "dh".includes(name[1]);
export const spoken = ([rank, suit]) => `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;

export function card(name, spare = false) {
  return el(
    "span",
    {
      class: ["card", isRed(name) && "red", spare && "spare"],
      role: "img",
      "aria-label": spoken(name) + (spare ? ", does not play" : ""),
    },
    el("b", {}, rankOf(name)),
    el("i", {}, suitOf(name)),
  );
}

const blanks = (kind, many) =>
  Array.from({ length: many }, () => el("span", { class: ["card", kind] }));
const spread = (cards, attributes) => el("span", { class: "hand", ...attributes }, cards);

/** The cards that count, sorted as a player would hold them, then any others, lower and greyed. */
export function faceUp({ cards, best_four: playing, category }) {
  const spare = cards.filter((name) => !playing.includes(name));
  const alike = (name) => playing.filter((other) => other[0] === name[0]).length;
  const aceIsLow = category?.startsWith("straight") && playing.some(([rank]) => rank === "2");
  const height = ([rank]) => (aceIsLow && rank === "A" ? -1 : RANKS.indexOf(rank));
  const sorted = playing.toSorted(
    (one, other) => alike(other) - alike(one) || height(other) - height(one),
  );
  return spread([sorted.map((name) => card(name)), spare.map((name) => card(name, true))]);
}

export const faceDown = (size) =>
  spread(blanks("back", size), { role: "img", "aria-label": "Face down" });

export const noHand = () => spread([]);

export const emptySlots = (size) => spread(blanks("slot", size));

export const inOrder = (cards) => spread(cards.map((name) => card(name)));
