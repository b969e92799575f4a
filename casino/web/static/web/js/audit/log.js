// The hash-chained event logs: the casino's own, and each table's.

import { choice, text } from "../ui/fields.js";
import { dayFields, filters, periodOf, tableCodes } from "../ui/panels.js";
import { report } from "../ui/sheets.js";
import { EVENTS } from "./columns.js";

const DAYS_SHOWN = 31;

export default async function log(query) {
  const { table, from, to } = periodOf(query, DAYS_SHOWN);
  const logs = [["", "Casino: sign-ins, staff, rules"], ...(await tableCodes())];
  const kind = query.kind?.trim().toLowerCase().replaceAll(/[ -]/g, "_");
  return [
    filters([
      choice("table", "Log", logs, { value: table }),
      ...dayFields({ from, to }),
      text("kind", "Event", {
        value: query.kind,
        required: false,
        placeholder: "Round voided",
        size: 14,
      }),
      text("actor", "By", {
        value: query.actor,
        required: false,
        placeholder: "username",
        size: 10,
      }),
    ]),
    await report({
      title: table ? `Events at ${table}` : "The casino's events",
      path: table ? `tables/${encodeURIComponent(table)}/log` : "casino-log",
      query: { from, to, kind, actor: query.actor?.trim(), newest_first: true, limit: 50 },
      columns: EVENTS,
      none: "No event matches.",
    }),
  ];
}
