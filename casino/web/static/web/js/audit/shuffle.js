// crazy4-shuffle-v1, written again from its specification so that the server is not taken on trust.

import { RANKS, SUITS } from "../table/cards.js";

export const SHUFFLE_VERSION = "crazy4-shuffle-v1";

const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
const toHex = (bytes) =>
  [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export const commitmentTo = async (seed) =>
  toHex(await crypto.subtle.digest("SHA-256", fromHex(seed)));

async function* byteStream(seed, label) {
  const key = await crypto.subtle.importKey("raw", seed, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  for (let block = 0; ; block++) {
    yield* new Uint8Array(
      await crypto.subtle.sign("HMAC", key, new TextEncoder().encode(`${label}|${block}`)),
    );
  }
}

export async function shuffle(seedHex, table, number, clientSeed) {
  const stream = byteStream(
    fromHex(seedHex),
    `${SHUFFLE_VERSION}|${table}|${number}|${clientSeed}`,
  );
  const deck = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
  for (let position = deck.length - 1; position > 0; position--) {
    const choices = position + 1;
    let byte;
    do byte = (await stream.next()).value;
    while (byte >= 256 - (256 % choices));
    const other = byte % choices;
    [deck[position], deck[other]] = [deck[other], deck[position]];
  }
  return deck;
}

/** The deck that the revealed seed gives, and whether the commitment and each hand agree with it. */
export async function recompute(round, handSize) {
  const { table, number, hands, dealer } = round;
  const { seed, commitment, client_seed } = round.shuffle;
  const deck = await shuffle(seed, table, number, client_seed ?? "");
  const committed = {
    passed: (await commitmentTo(seed)) === commitment,
    detail: "The seed's SHA-256 is the commitment published before the bets.",
  };
  const dealt = (hand, index) => {
    const [start, end] = [index * handSize, (index + 1) * handSize];
    return {
      passed: deck.slice(start, end).sort().join() === hand.cards.toSorted().join(),
      detail: `${hand.seat ? `Seat ${hand.seat}` : "The dealer"} got cards ${start + 1} to ${end} of the deck.`,
    };
  };
  return { deck, checks: [committed, ...(dealer ? [...hands, dealer] : []).map(dealt)] };
}
