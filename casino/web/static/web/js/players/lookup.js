// Finding a player by name, description, number or card.

import { may } from "../shell/session.js";
import { primary } from "../ui/buttons.js";
import { badge, fill } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { playerLink } from "../ui/panels.js";
import { brief, prose, report } from "../ui/sheets.js";
import { enrolPlayer } from "./records.js";

function standing(player) {
  if (player.excluded) return badge("✕ Excluded", "bad");
  if (player.under_age) return badge("✕ Under age", "bad");
  return !player.name && badge("Anonymous");
}

export const filters = ({ search, card_number }) => [
  text("search", "Name, description or number", { value: search, required: false }),
  text("card_number", "Card number", { value: card_number, required: false }),
];

export default function lookup({ search, card_number }) {
  fill("#tools", may("enrol_players") && primary("Enrol a player", enrolPlayer));
  return report({
    title: search || card_number ? "Matches" : "Newest players",
    path: "players",
    query: { search, card_number },
    columns: [
      brief("No.", "id"),
      prose("Player", (player) => playerLink(player.id, player.name ?? player.description)),
      brief("Born", "date_of_birth"),
      brief("Card", "card_number"),
      brief("Standing", standing),
    ],
    none: "No player matches. Try part of the name.",
  });
}
