// What a currency report needs, for each person whose cash must be reported.

import { getAll } from "../shell/api.js";
import { button } from "../ui/buttons.js";
import { el, empty, fill, muted } from "../ui/dom.js";
import { money } from "../ui/format.js";
import { dayFields, facts, panel, periodOf, playerLink } from "../ui/panels.js";
import { downloads } from "../ui/sheets.js";
import { checkIdentity, completeness } from "./identity.js";

const PATH = "cash-worksheet";

function person(line) {
  const name = line.name ?? `Player ${line.player}`;
  const paper = [line.document, line.document_issuer, line.document_number].filter(Boolean);
  return panel(
    `${name}, ${line.gaming_day}`,
    [
      el("div", {}, completeness(line.identity, line.lacks, line.identified_by)),
      facts({
        "File by": line.file_by,
        "Cash in": money(line.cash_in),
        "Cash out": money(line.cash_out),
        Player: playerLink(line.player, name),
        Born: line.date_of_birth,
        Address: line.address,
        Occupation: line.occupation,
        Document: paper.join(" · "),
        Expires: line.document_expires_on,
        "Tax number": line.has_no_tax_number ? "None: a visitor from abroad" : line.tax_number,
        Card: line.card_number,
        Transactions: line.transactions.map((each) => el("div", {}, each)),
      }),
    ],
    line.identity !== "complete" &&
      button("Identity check", () => checkIdentity({ id: line.player }, [line.gaming_day])),
  );
}

export const filters = (query) => dayFields(periodOf(query));

export default async function worksheet(query) {
  const { from, to } = periodOf(query);
  const lines = await getAll(PATH, { from, to });
  fill("#tools", lines.length > 0 && downloads(PATH, { from, to }));
  if (!lines.length) return empty("Nobody's cash is above the threshold in this period.");
  return [
    muted("Nothing is filed from here. Keep any copy as you would the papers."),
    lines.map(person),
  ];
}
