// A seat's bets as a form's fields, for keying them after the deal.

import { amount } from "../ui/fields.js";
import { boxLabel, limitedSpots, stakesOf } from "./layout.js";

/** `read` gives every bet that is made before the deal, as the API takes them. */
export function betFields(layout, seat, staked = {}) {
  const spots = limitedSpots(layout);
  const fields = spots.map((spot) =>
    amount(`${spot.key}-${seat}`, boxLabel(layout, spot), {
      value: staked[spot.key] || null,
      required: false,
      placeholder: "none",
    }),
  );
  const typed = () => Object.fromEntries(spots.map(({ key }, at) => [key, fields[at].read()]));
  return { fields, read: () => stakesOf(layout, typed()) };
}
