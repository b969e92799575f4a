// Markers in the order of their numbers, with what became of each.

import { badge } from "../ui/dom.js";
import { playerLink } from "../ui/panels.js";
import { actions, brief, prose, report, sum, when } from "../ui/sheets.js";
import { markerButtons, markerLink } from "./handling.js";

const ENDINGS = {
  repaid: ["✓ Repaid", "good"],
  part_paid: ["Part paid"],
  amended: ["Amended"],
  void: ["✕ Void", "bad"],
};

export const standing = ({ status, held_by, replaced_by }) => [
  status === "open" ? badge(`Owed, held by the ${held_by}`, "warn") : badge(...ENDINGS[status]),
  replaced_by && [" The rest: ", markerLink(replaced_by)],
];

/** A list of markers. One `player`'s list has buttons to handle them; the whole series has none. */
export const markerSeries = ({ title, none, player, table }) =>
  report({
    title,
    path: "markers",
    query: { player, table, limit: 20 },
    columns: [
      brief("Marker", (marker) => markerLink(marker.number)),
      !player && prose("Player", (marker) => playerLink(marker.player, marker.display_name)),
      brief("Table", "table"),
      when("Written", "written_at"),
      sum("Amount", "amount"),
      prose("Standing", standing),
      player && actions((marker) => marker.status === "open" && markerButtons(marker)),
    ].filter(Boolean),
    none,
  });
