// Holding a round's reveal to what this terminal kept of it. Nothing else is taken on trust.

import { commitmentTo, shuffle, SHUFFLE_VERSION } from "../audit/shuffle.js";
import { hasEnded } from "../table/felt.js";

const DEALER = "dealer";
const asText = (cards) => cards.toSorted().join(" ");
const holder = (seat) => (seat === DEALER ? "the dealer" : `seat ${seat}`);

/** Each hand that an answer shows, as [its holder, its cards]. */
function handsIn({ hands, dealer }) {
  const shown = [...hands.map(({ seat, cards }) => [String(seat), cards]), [DEALER, dealer?.cards]];
  return shown.filter(([, cards]) => cards).map(([seat, cards]) => [seat, asText(cards)]);
}

export const isRevealed = ({ shuffle: { seed } }) => /^[0-9a-f]{64}$/.test(seed);

/** What is first kept of a round. */
export const firstSight = ({ number, shuffle: { commitment } }, handSize) => ({
  number,
  commitment,
  handSize,
  /** The client seeds that this terminal has sent. */
  sent: [],
  /** Once it is dealt: the client seed that the server says it used, and the seats. */
  deal: null,
  cards: {},
  faults: [],
});

/** Adds what the answer shows to `kept`, and returns each way in which the two disagree. */
export function compare(kept, round) {
  const { commitment, version, client_seed: clientSeed } = round.shuffle;
  const seats = round.hands.map(({ seat }) => seat).sort((a, b) => a - b);
  const isDealt = clientSeed !== null || !["betting", "void"].includes(round.status);
  if (isDealt) kept.deal ??= { clientSeed, seats };
  const isOurs = !kept.sent.length || kept.sent.includes(clientSeed);
  const faults = [
    commitment !== kept.commitment && "The commitment was changed.",
    version !== SHUFFLE_VERSION && "It is not the shuffle that this terminal knows.",
    isDealt && !isOurs && "It was not dealt with this terminal's seed.",
    isDealt && clientSeed !== kept.deal.clientSeed && "The client seed changed after the deal.",
    isDealt && seats.join() !== kept.deal.seats.join() && "The seats changed after the deal.",
  ];
  for (const [seat, cards] of handsIn(round))
    if ((kept.cards[seat] ??= cards) !== cards)
      faults.push(`The cards of ${holder(seat)} changed.`);
  if (hasEnded(round) && !isRevealed(round)) faults.push("It ended without its seed.");
  if (round.status === "settled" && handsIn(round).length !== seats.length + 1)
    faults.push("It was settled without showing every hand.");
  return faults.filter(Boolean);
}

/** Each way in which the revealed seed does not give what was kept. It needs `crypto.subtle`. */
export async function faultsOfSeed(table, kept, seed) {
  if ((await commitmentTo(seed)) !== kept.commitment)
    return ["The seed is not the one that was promised."];
  const deck = await shuffle(seed, table, kept.number, kept.deal?.clientSeed ?? "");
  const order = kept.deal ? [...kept.deal.seats.map(String), DEALER] : [];
  const due = (place) => asText(deck.slice(place * kept.handSize, (place + 1) * kept.handSize));
  return Object.entries(kept.cards)
    .filter(([seat, cards]) => cards !== due(order.indexOf(seat)))
    .map(([seat]) => `The cards of ${holder(seat)} are not the shuffle's.`);
}
