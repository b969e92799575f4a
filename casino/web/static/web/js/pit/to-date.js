// A gaming day's results, beside its month and its year so far.

import { day } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { anyOf, periodOf, tableCodes } from "../ui/panels.js";
import { brief, report, sum } from "../ui/sheets.js";
import { HOLD, HOLD_NOTE } from "./groups.js";

export const filters = async (query) => [
  anyOf("table", "Table", await tableCodes(), query),
  day("to", "Up to", { value: periodOf(query).to }),
];

export default function toDate(query) {
  const { table, to } = periodOf(query);
  return report({
    title: `Up to ${to}`,
    path: "reports/results-to-date",
    query: { table, to },
    columns: [
      brief("Span", (line) => words(line.span)),
      brief("From", "from"),
      ...HOLD,
      sum("Theoretical", "theoretical_win"),
    ],
    note: HOLD_NOTE,
  });
}
