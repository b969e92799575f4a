// What the surveillance pages call things.

import { get } from "../shell/api.js";
import { badge, notice } from "../ui/dom.js";
import { count, dateTime, shortMoney, signedMoney, words } from "../ui/format.js";
import { playerLink } from "../ui/panels.js";

export const KINDS = {
  hole_cards: "Knowing the dealer's cards",
  keyed_hands: "Hands too good under one dealer",
  favours: "Mistakes that favour one player",
  deck: "A faulty deck",
};

export const OUTCOMES = {
  undecided: "Could not tell",
  confirmed: "Confirmed",
  explained: "Innocently explained",
};

/** The API gives evidence as a power of ten. */
export function evidence(strength) {
  if (strength >= 9) return `10^${Math.floor(strength)}`;
  return strength < 0 ? "under 1" : count(Number((10 ** strength).toPrecision(2)));
}

export const named = ({ player, display_name: name }) =>
  playerLink(player, name ? `${name} (player ${player})` : null);

export const subject = (found) =>
  found.player
    ? [named(found), found.dealer && `, dealt by ${found.dealer}`]
    : `${found.table}, gaming day ${found.gaming_day}`;

export function status(found) {
  if (found.status === "closed") return badge(`Closed: ${OUTCOMES[found.outcome].toLowerCase()}`);
  return found.stands ? badge("Open", "warn") : badge("Open, but the evidence has gone");
}

export const decision = (cents) => (cents ? `Play ${shortMoney(cents)}` : "Fold");

export const changesOf = (hand) =>
  hand.changes
    .map(({ kind, gain }) => words(kind) + (gain === null ? "" : ` ${signedMoney(gain)}`))
    .join(", ");

export async function lateness() {
  const { behind_since: since } = await get("watch");
  const said = `Play since ${dateTime(since)} has not been read yet, and is missing here.`;
  return since && notice(said, "warn");
}
