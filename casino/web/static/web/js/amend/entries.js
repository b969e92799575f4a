// Finding an entry of any day, to put it right.

import { empty } from "../ui/dom.js";
import { choice, day } from "../ui/fields.js";
import { anyOf, tableCodes } from "../ui/panels.js";
import { entriesPanel, KINDS } from "./history.js";

export async function filters(query) {
  const kinds = Object.entries(KINDS).map(([kind, [label]]) => [kind, label]);
  return [
    choice("table", "Table", await tableCodes(), { value: query.table }),
    day("gaming_day", "Gaming day", { value: query.gaming_day, required: false }),
    anyOf("kind", "Kind", kinds, query),
  ];
}

export default async function entries({ table, gaming_day, kind }) {
  const code = table ?? (await tableCodes())[0]?.[0];
  if (!code) return empty("There are no tables yet.");
  return entriesPanel(code, {
    title: `Entries at ${code}`,
    query: { gaming_day, kind },
    none: "No entry matches.",
  });
}
