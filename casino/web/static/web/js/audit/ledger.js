// The ledger: its transfers, its trial balance and the journal for the general ledger.

import { glNumber } from "../manage/chart.js";
import { choice, whole } from "../ui/fields.js";
import { betName, words } from "../ui/format.js";
import { periodFields, periodOf } from "../ui/panels.js";
import { brief, prose, report, sum } from "../ui/sheets.js";
import { TRANSFERS } from "./columns.js";

const TABLE = brief("Table", "table");
const ACCOUNT = brief("Account", (line) => words(line.account));

const BOOKS = {
  transfers: { path: "transfers", columns: TRANSFERS },
  trial_balance: {
    path: "reports/trial-balance",
    columns: [
      TABLE,
      ACCOUNT,
      ...["opening", "debits", "credits", "closing"].map((key) => sum(words(key), key)),
    ],
  },
  journal: {
    path: "reports/journal",
    columns: [
      brief("Day", "gaming_day"),
      TABLE,
      brief("Entry", (line) => words(line.entry)),
      brief("Bet", (line) => betName(line.bet_type)),
      ACCOUNT,
      { ...glNumber, onlyIf: (line) => line.gl_number },
      { ...prose("Name", "gl_name"), onlyIf: (line) => line.gl_name },
      sum("Debit", "debit"),
      sum("Credit", "credit"),
    ],
    note: "The workbook's By number sheet has each day's net for each number.",
  },
};

const bookOf = (query) => (Object.hasOwn(BOOKS, query.book) ? query.book : "transfers");
const narrowingOf = (query) => (bookOf(query) === "transfers" ? ["shift", "round"] : []);

export const filters = async (query) => [
  choice("book", "Book", Object.keys(BOOKS), { value: bookOf(query) }),
  ...(await periodFields(periodOf(query))),
  ...narrowingOf(query).map((name) =>
    whole(name, words(name), { value: query[name], required: false }),
  ),
];

export default function ledger(query) {
  const narrowed = Object.fromEntries(narrowingOf(query).map((name) => [name, query[name]]));
  return report({
    ...BOOKS[bookOf(query)],
    title: words(bookOf(query)),
    query: { ...periodOf(query), ...narrowed },
    none: "No money moved in this period.",
  });
}
