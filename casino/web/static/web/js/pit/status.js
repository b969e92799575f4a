// A table's status, as a badge.

import { badge } from "../ui/dom.js";

const STATUSES = {
  open: ["● Open", "good"],
  suspended: ["▲ Suspended", "warn"],
  closed: ["○ Closed", "muted"],
};

export const statusBadge = (table) =>
  table.retired ? badge("✕ Retired") : badge(...STATUSES[table.status]);
