// What players won, for the list of winners and for dealers by player.

import { link, row } from "../ui/dom.js";
import { username, whole } from "../ui/fields.js";
import { signedMoney } from "../ui/format.js";
import { periodFields, periodOf } from "../ui/panels.js";
import { brief, figure, prose, report, tally } from "../ui/sheets.js";
import { lateness, named } from "./words.js";

const PATH = "player-results";

export const filters = async (query) => [
  ...(await periodFields(periodOf(query))),
  username("dealer", "Dealer", { value: query.dealer, required: false, size: 10 }),
  whole("player", "Player number", { value: query.player, required: false }),
];

const gain = (title, read) => figure(title, (line) => signedMoney(read(line)));
const ifChanged = (column) => ({ ...column, onlyIf: (line) => line.changed_hands > 0 });

export function results(title, by, query) {
  const period = periodOf(query);
  const chosen = { ...period, dealer: query.dealer?.trim().toLowerCase(), player: query.player };
  const further = ({ player, dealer }) =>
    row(
      link("Rounds", "/pit/rounds", { player, dealer, table: period.table }),
      link("Mistakes", "/pit/mistakes", { ...period, player, dealer }),
      by === "player" && link("By dealer", "/pit/pairs", { ...period, player }),
    );
  return Promise.all([
    lateness(),
    report({
      title,
      path: PATH,
      query: { ...chosen, by, limit: 50 },
      columns: [
        prose("Player", named),
        { ...brief("Dealer", "dealer"), onlyIf: (line) => line.dealer },
        tally("Hands", "hands"),
        gain("Player's result", (line) => line.net),
        gain("Expected", (line) => line.expected),
        ifChanged(tally("Hands changed or void", "changed_hands")),
        ifChanged(tally("In their favour", "favoured_hands")),
        ifChanged(gain("Gained by changes", (line) => line.adjusted)),
        figure("", further),
      ],
      none: "Nobody played a round in this period.",
      note: "The largest winners come first. Somebody always leads, so a place here is no evidence of cheating.",
    }),
  ]);
}
