// Self-excluded and barred players, and importing the regulator's list.

import { send, withQuery } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, el, fill, muted, stack } from "../ui/dom.js";
import { choice, dateOrder, spreadsheet, text } from "../ui/fields.js";
import { plural, words } from "../ui/format.js";
import { playerLink } from "../ui/panels.js";
import { actions, brief, prose, report, sheet } from "../ui/sheets.js";

const ROWS_PREVIEWED = 6;

const LISTED = [
  prose("Name on the list", "name"),
  brief("Born", "date_of_birth"),
  brief("Until", (entry) => entry.ends_on ?? "No end"),
];

function confirmImport(file, hints, preview) {
  ask({
    title: "Check how the list was read",
    intro: stack(
      muted(
        `Rows: ${preview.rows}. New: ${preview.added}. Enrolled players who match: ${preview.players.length}.`,
      ),
      sheet(LISTED, preview.first_rows.slice(0, ROWS_PREVIEWED), "The file has no rows."),
    ),
    confirm: "Import list",
    submit: (_, intent) => post(withQuery("exclusions/import", hints), file, intent),
    done: ({ added }) => `${plural(added, "exclusion")} added.`,
  });
}

function importList() {
  ask({
    title: "Import the regulator's list",
    fields: [
      spreadsheet(),
      dateOrder(),
      choice("kind", "Kind, for rows that state none", ["self_excluded", "barred"]),
    ],
    confirm: "Preview",
    async submit({ file, ...hints }) {
      confirmImport(
        file,
        hints,
        await send("POST", withQuery("exclusions/import", { ...hints, preview: true }), file),
      );
    },
  });
}

function lift(entry) {
  ask({
    title: `Lift exclusion ${entry.id}`,
    intro: el(
      "p",
      {},
      entry.name ?? entry.players.map((id) => [playerLink(id), " "]),
      " may play again, unless another exclusion holds.",
    ),
    fields: [text("reason", "Reason")],
    confirm: "Lift exclusion",
    submit: (body, intent) => post(`exclusions/${entry.id}/lift`, body, intent),
    done: "The exclusion is lifted.",
  });
}

function clearNamesake(entry) {
  ask({
    title: "This player is not the person on the list",
    fields: [
      choice(
        "player",
        "Player",
        entry.players.map((id) => [id, `Player ${id}`]),
      ),
      text("reason", "How you know"),
    ],
    confirm: "Clear player",
    submit: ({ player, reason }, intent) =>
      post(`exclusions/${entry.id}/namesakes`, { player: Number(player), reason }, intent),
    done: "The player is cleared.",
  });
}

function standing(entry) {
  if (entry.lifted_by) return badge(`Lifted by ${entry.lifted_by}`);
  return entry.in_force ? badge("✕ In force", "bad") : badge("Not in force");
}

function managing(entry) {
  if (!may("lift_exclusions") || entry.lifted_by) return null;
  const matchedByList = entry.name && entry.players.length > 0;
  return [
    matchedByList && button("Namesake", () => clearNamesake(entry)),
    button("Lift", () => lift(entry)),
  ];
}

export const filters = ({ search }) =>
  may("view_players")
    ? [text("search", "Name or card number", { value: search, required: false })]
    : [];

export default function exclusions({ player, search }) {
  fill("#tools", may("supervise") && primary("Import a list", importList));
  return report({
    title: player ? `Exclusions of player ${player}` : search ? "Matches" : "All exclusions",
    path: "exclusions",
    query: { player, search },
    columns: [
      prose("Player", (entry) => entry.players.map((id) => [playerLink(id), " "])),
      ...LISTED,
      brief("Kind", (entry) => words(entry.kind)),
      prose("Note", (entry) => entry.lift_reason ?? entry.note),
      brief("Standing", standing),
      actions(managing),
    ],
    none: search
      ? "No exclusion matches. Try part of the name."
      : "Nobody is excluded. Exclude a player from their page, or import a list.",
  });
}
