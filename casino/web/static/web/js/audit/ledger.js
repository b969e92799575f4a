// The ledger: its transfers, its trial balance and the journal for the general ledger.

import { choice, whole } from "../ui/fields.js";
import { BETS, words } from "../ui/format.js";
import { filters, periodFields, periodOf } from "../ui/panels.js";
import { brief, report, sum } from "../ui/sheets.js";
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
      brief("Bet", (line) => BETS[line.bet_type]),
      ACCOUNT,
      sum("Debit", "debit"),
      sum("Credit", "credit"),
    ],
  },
};

export default async function ledger(query) {
  const period = periodOf(query);
  const book = Object.hasOwn(BOOKS, query.book) ? query.book : "transfers";
  const narrowing = book === "transfers" ? ["shift", "round"] : [];
  return [
    filters([
      choice("book", "Book", Object.keys(BOOKS), { value: book }),
      ...(await periodFields(period)),
      ...narrowing.map((name) => whole(name, words(name), { value: query[name], required: false })),
    ]),
    await report({
      ...BOOKS[book],
      title: words(book),
      query: { ...period, ...Object.fromEntries(narrowing.map((name) => [name, query[name]])) },
      none: "No money moved in this period.",
    }),
  ];
}
