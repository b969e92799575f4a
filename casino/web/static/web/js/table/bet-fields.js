// A seat's bets as a form's fields, for keying them after the deal.

import { amount } from "../ui/fields.js";
import { boxLabel, emptyBox, stakesOf, typedSpots } from "./layout.js";

/** `read` gives every bet that is made before the deal, by key. */
export function betFields(layout, seat, staked = {}) {
  const spots = typedSpots(layout);
  const fields = spots.map((spot) =>
    amount(`${spot.key}-${seat}`, boxLabel(layout, spot), {
      value: staked[spot.key] || null,
      required: false,
      placeholder: emptyBox(spot),
    }),
  );
  const typed = () => Object.fromEntries(spots.map(({ key }, at) => [key, fields[at].read()]));
  return { fields, read: () => stakesOf(layout, typed()) };
}
