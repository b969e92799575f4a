// The count room: each drop box is counted twice, by people who do not see each other's figure.

import { post, withQuery } from "../shell/api.js";
import { may, session } from "../shell/session.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, fill } from "../ui/dom.js";
import { amount, choice, cosigner, dateOrder, spreadsheet, text } from "../ui/fields.js";
import { money, words } from "../ui/format.js";
import { actions, brief, prose, report } from "../ui/sheets.js";

const TONES = { counted: "good", counts_differ: "bad", on_table: "muted" };

const nameOf = (box) => `${box.table} shift ${box.shift}`;

function enterCount(box, step, fields = []) {
  ask({
    title: `Drop box of ${nameOf(box)}`,
    fields: [amount("amount", "Cash counted"), ...fields],
    confirm: "Enter count",
    submit: (body, key) => post(`tables/${box.table}/shifts/${box.shift}/${step}`, body, key),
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
    fields: [spreadsheet(), dateOrder(), choice("decimal_mark", "Decimal mark", marks)],
    confirm: "Import",
    submit: ({ file, ...hints }, key) => post(withQuery("drop-counts/import", hints), file, key),
    done: ({ results }) => `Counts imported: ${results.length}.`,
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
  fill("#tools", may("count_drop") && button("Import counts", importCounts));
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
      columns: BOXES,
      none: "No table has opened yet.",
    }),
  ]);
}
