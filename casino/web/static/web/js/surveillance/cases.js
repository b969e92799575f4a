// The surveillance desk: every case that the watch has opened.

import { link } from "../ui/dom.js";
import { whole } from "../ui/fields.js";
import { anyOf } from "../ui/panels.js";
import { brief, prose, report, when } from "../ui/sheets.js";
import { KINDS, lateness, status, subject } from "./words.js";

const PATH = "surveillance/cases";

export const polled = true;

export const filters = (query) => [
  anyOf("kind", "Kind", Object.entries(KINDS), query),
  whole("player", "Player number", { value: query.player, required: false }),
];

const COLUMNS = [
  brief("Case", (found) => link(`Case ${found.id}`, "/surveillance/case", { id: found.id })),
  when("Opened", "opened_at"),
  prose("Kind", (found) => KINDS[found.kind]),
  prose("Concerns", subject),
  prose("Status", status),
];

export default function cases({ kind, player }) {
  const list = (status, rest) =>
    report({ path: PATH, query: { kind, player, status, limit: 25 }, columns: COLUMNS, ...rest });
  return Promise.all([
    lateness(),
    list("open", {
      title: "Open cases",
      none: kind || player ? "No open case matches." : "Nothing is flagged.",
      note: "A flag is a reason to look. The pit, dealers and managers cannot see these.",
    }),
    list("closed", { title: "Closed cases", none: "There are none." }),
  ]);
}
