// The count room: each drop box is counted twice, by people who do not see each other's figure.

import { putDropRight } from "../amend/drop.js";
import { send, withQuery } from "../shell/api.js";
import { may, session } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, fillOnChange, muted, notice, stack } from "../ui/dom.js";
import { amount, choice, cosigner, dateOrder, encoding, spreadsheet, text } from "../ui/fields.js";
import { money, plural, words } from "../ui/format.js";
import { actions, brief, prose, report, sheet, sum } from "../ui/sheets.js";

export const polled = true;

/** A count above this is queried. It is the same for every box, so that it hints at none. */
const USUAL_DROP = 10_000_000;
const TONES = { counted: "good", counts_differ: "bad", on_table: "muted" };

const nameOf = (box) => `${box.table} shift ${box.shift}`;

function enterCount(box, step, fields = []) {
  ask({
    title: `Drop box of ${nameOf(box)}`,
    fields: [amount("amount", "Cash counted"), ...fields],
    summary: (count) =>
      count.amount !== null && `${money(count.amount)} in the box of ${nameOf(box)}.`,
    doubt: (count) =>
      (count.amount === 0 && "Was the box empty?") ||
      (count.amount > USUAL_DROP &&
        `${money(count.amount)} is very much for one box. Is it right?`),
    confirm: "Enter count",
    submit: (body, intent) => post(`tables/${box.table}/shifts/${box.shift}/${step}`, body, intent),
    done: ({ status }) => `${nameOf(box)}: ${words(status).toLowerCase()}.`,
  });
}

function countButton(box) {
  if (!may("count_drop")) return null;
  if (box.status === "counts_differ") {
    const recount = () =>
      enterCount(box, "recount", [
        text("reason", "Why they differed"),
        cosigner("an auditor or a manager"),
      ]);
    return primary("Recount", recount, { "aria-label": `Recount ${nameOf(box)}` });
  }
  if (box.counts.some((each) => each.counted_by === session.username))
    return badge("✓ You have counted", "good");
  return primary("Count", () => enterCount(box, "drop-counts"), {
    "aria-label": `Count ${nameOf(box)}`,
  });
}

const ROWS_READ = [
  brief("Row", "row"),
  brief("Box", nameOf),
  brief("Gaming day", "gaming_day"),
  sum("Amount", "amount_read"),
];

function confirmImport(file, hints, { results, columns, warnings, encoding: readIn }) {
  const readAs = ({ letter, heading, read_as }) =>
    `${heading || `Column ${letter}`}: ${read_as ? words(read_as).toLowerCase() : "ignored"}`;
  const total = results.reduce((cents, box) => cents + box.amount_read, 0);
  ask({
    title: "Check how the counts were read",
    intro: stack(
      warnings.map((warning) => notice(`▲ ${warning}`, "warn")),
      sheet(ROWS_READ, results, "The file has no rows."),
      muted(columns.map(readAs).join(" · ")),
      readIn && muted(`The text was read as ${readIn}.`),
    ),
    summary: () => `${plural(results.length, "box", "boxes")}, ${money(total)} in all.`,
    confirm: "Import counts",
    submit: (_, intent) => post(withQuery("drop-counts/import", hints), file, intent),
    done: (imported) => `${plural(imported.results.length, "count")} imported.`,
  });
}

function importCounts() {
  const marks = [
    ["", "Work it out from the file"],
    [".", "Point: 1,250.50"],
    [",", "Comma: 1.250,50"],
  ];
  ask({
    title: "Import my counts",
    intro:
      "Each row needs a table, a shift or gaming day, and an amount. If any row is refused, none is imported.",
    fields: [spreadsheet(), dateOrder(), choice("decimal_mark", "Decimal mark", marks), encoding()],
    confirm: "Preview",
    async submit({ file, ...hints }) {
      const path = withQuery("drop-counts/import", { ...hints, preview: true });
      confirmImport(file, hints, await send("POST", path, file));
    },
  });
}

const written = (count) =>
  count.counted_by + (count.amount === null ? "" : ` ${money(count.amount)}`);

const BOXES = [
  brief("Box", nameOf),
  brief("Gaming day", "gaming_day"),
  brief("Status", (box) => badge(words(box.status), TONES[box.status] ?? "warn")),
  prose("Counted by", (box) => box.counts.map(written).join(" · ")),
];

export default function countRoom() {
  fillOnChange("#tools", true, () => may("count_drop") && button("Import counts", importCounts));
  return Promise.all([
    report({
      title: "To count",
      path: "drop-boxes",
      query: { uncounted: true },
      columns: [...BOXES, actions(countButton)],
      none: "✓ Every box that has left its table is counted.",
    }),
    report({
      title: "All boxes",
      path: "drop-boxes",
      query: { limit: 20 },
      columns: [...BOXES, actions(putDropRight)],
      none: "No table has opened yet.",
    }),
  ]);
}
