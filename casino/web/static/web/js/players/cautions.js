// What the pit and the cage must know of a player before serving them.

import { link, notice } from "../ui/dom.js";
import { playerLink } from "../ui/panels.js";

/** The warnings to show on a player's own page. */
export const cautions = (player) => [
  player.under_age && notice("✕ Under age: this player may not play."),
  player.possible_match &&
    notice(
      [
        "▲ This player may be an excluded person. ",
        link("Compare the records", "/players/matches", { player: player.id }),
      ],
      "warn",
    ),
  player.possible_duplicates.map((other) =>
    notice(
      [
        "▲ This may be a second record of ",
        playerLink(other.id, `${other.name} (player ${other.id})`),
        `: ${other.why.join(", ")}. If so, merge them, or their cash is totalled apart.`,
      ],
      "warn",
    ),
  ),
];

/** Why a player should not be served, in a few words, or nothing. */
export function objection(player) {
  if (player.excluded) return "is excluded";
  if (player.under_age) return "is under age";
  return player.possible_match && "may be excluded";
}
