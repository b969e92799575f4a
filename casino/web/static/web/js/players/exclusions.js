// Self-excluded and barred players, and the lists that they came in.

import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, el, fill, muted } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { playerLink } from "../ui/panels.js";
import { actions, brief, prose, report } from "../ui/sheets.js";
import { importList, imports } from "./list-import.js";
import { LISTED } from "./listed.js";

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
  if (entry.dropped) return badge("Off the list");
  if (entry.in_force && entry.term_over)
    return [badge("✕ In force", "bad"), muted("Its term is over")];
  return entry.in_force ? badge("✕ In force", "bad") : badge("Not in force");
}

function managing(entry) {
  if (!may("lift_exclusions") || entry.lifted_by || entry.dropped) return null;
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
  const found = report({
    title: player ? `Exclusions of player ${player}` : search ? "Matches" : "All exclusions",
    path: "exclusions",
    query: { player, search },
    columns: [
      prose("Player", (entry) => entry.players.map((id) => [playerLink(id), " "])),
      ...LISTED,
      brief("Kind", (entry) => [words(entry.kind), entry.regulator && muted(entry.regulator)]),
      prose("Note", (entry) => entry.lift_reason ?? entry.note),
      brief("Standing", standing),
      actions(managing),
    ],
    none: search
      ? "No exclusion matches. Try part of the name."
      : "Nobody is excluded. Exclude a player from their page, or import a list.",
  });
  return Promise.all([!player && !search && imports(), found]);
}
