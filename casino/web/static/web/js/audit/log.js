// The hash-chained event logs: the casino's own, and each table's.

import { choice, text } from "../ui/fields.js";
import { dayFields, periodOf, tableCodes } from "../ui/panels.js";
import { report } from "../ui/sheets.js";
import { earlierLimits, eventColumns } from "./events.js";

const DAYS_SHOWN = 31;

export async function filters(query) {
  const logs = [["", "Casino: sign-ins, staff, rules"], ...(await tableCodes())];
  const optional = (name, placeholder, size) => ({
    value: query[name],
    required: false,
    placeholder,
    size,
  });
  return [
    choice("table", "Log", logs, { value: query.table }),
    ...dayFields(periodOf(query, DAYS_SHOWN)),
    text("kind", "Event", optional("kind", "Round voided", 14)),
    text("actor", "By", optional("actor", "username", 10)),
  ];
}

export default async function log(query) {
  const { table, from, to } = periodOf(query, DAYS_SHOWN);
  const path = table ? `tables/${encodeURIComponent(table)}/log` : "casino-log";
  const kind = query.kind?.trim().toLowerCase().replaceAll(/[ -]/g, "_");
  const actor = query.actor?.trim().toLowerCase();
  return report({
    title: table ? `Events at ${table}` : "The casino's events",
    path,
    query: { from, to, kind, actor, newest_first: true, limit: 50 },
    columns: eventColumns(table && (await earlierLimits(path))),
    none: "No event matches.",
  });
}
