// Drawing chips, and counting them by denomination.

import { el } from "../ui/dom.js";
import { whole } from "../ui/fields.js";
import { money, plainAmount, shortMoney } from "../ui/format.js";

export const DENOMINATIONS = [50, 100, 500, 2500, 10_000, 50_000, 100_000, 500_000];

/** A rated table that posts no limits has a smallest chip of one cent, which no tray holds. */
export const realChip = (smallest) => (smallest > 1 ? smallest : DENOMINATIONS[0]);

/** An amount, in the colour of the largest chip in it. */
export function chip(cents, tag = "span", attributes = {}) {
  const label = plainAmount(cents);
  return el(
    tag,
    {
      class: ["chip", label.length > 3 && "long"],
      "data-denomination": DENOMINATIONS.findLast((each) => each <= cents),
      ...attributes,
    },
    el("span", {}, label),
  );
}

export const valueOf = (chips) =>
  chips.reduce((sum, line) => sum + line.denomination * line.count, 0);

const countOf = (chips, denomination) =>
  chips.reduce((sum, line) => sum + (line.denomination === denomination ? line.count : 0), 0);

const ascending = (denominations) => [...new Set(denominations)].sort((a, b) => a - b);

/** Chips in order of value and without empty lines, as `chipCount` would read them. */
export const inOrderOfValue = (chips) =>
  ascending(chips.map((line) => line.denomination))
    .map((denomination) => ({ denomination, count: countOf(chips, denomination) }))
    .filter((line) => line.count);

/** A form field that reads as the API's `chips`, and starts from `chips`. */
export function chipCount(legend, smallestChip, chips = []) {
  const listed = chips.map((line) => line.denomination);
  const denominations = ascending([realChip(smallestChip), ...DENOMINATIONS, ...listed]);
  const counts = denominations.map((each) =>
    whole(`chips-${each}`, `${shortMoney(each)} chips`, {
      value: countOf(chips, each) || null,
      required: false,
      placeholder: "0",
    }),
  );
  const read = () =>
    denominations
      .map((denomination, index) => ({ denomination, count: counts[index].read() }))
      .filter((line) => line.count);
  const total = el("output");
  function oninput() {
    total.textContent = `Total ${money(valueOf(read()))}`;
  }
  oninput();
  const fields = counts.map((each) => each.node);
  const node = el(
    "fieldset",
    { class: "chip-count", name: "chips", oninput },
    el("legend", {}, legend),
    fields,
    total,
  );
  return { name: "chips", node, read };
}
