// One player: who they are, their rating, credit and cash. Each role gets what it may see.

import { creditFacts, setCreditLine } from "../markers/lending.js";
import { markerSeries } from "../markers/series.js";
import { get } from "../shell/api.js";
import { loadSession, may, session } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, danger } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, empty, fill, link, notice, setTitle } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { count, money, words } from "../ui/format.js";
import { facts, figures, panel } from "../ui/panels.js";
import { actions, brief, figure, prose, report, sum, tally, when } from "../ui/sheets.js";
import { cautions } from "./cautions.js";
import { checkIdentity, identityChecks } from "./identity.js";
import { amendPlayer, excludePlayer, mergePlayer, undoMerge } from "./records.js";

const duration = (seconds) =>
  `${Math.floor(seconds / 3600)} h ${Math.floor((seconds % 3600) / 60)} min`;

const BASES = {
  exact: ["Exact", "good"],
  estimated: ["≈ Estimated", "info"],
  mixed: ["≈ Part estimated", "info"],
};

const isEstimate = (line) => line.basis !== "exact";
const roughly = (line, key) => (isEstimate(line) && line[key] ? "≈ " : "") + money(line[key]);

/** What a rated player really bet, won or lost is not known. */
const ifKeyed = (line, key) => (line.basis === "estimated" ? null : line[key]);

const RATING = [
  brief("Gaming day", (line) => (line.from === line.to ? line.from : `${line.from} to ${line.to}`)),
  when("Began", "started_at"),
  prose("Tables", (line) => line.tables.join(", ")),
  figure("Time", (line) => duration(line.seconds)),
  brief("Basis", (line) => badge(...BASES[line.basis])),
  tally("Hands", (line) => ifKeyed(line, "hands")),
  figure("Average bet", (line) => roughly(line, "average_bet")),
  sum("House win", (line) => ifKeyed(line, "win")),
  figure("Theoretical", (line) => roughly(line, "theoretical_win")),
  { ...sum("Of it, estimated", "estimated_theoretical_win"), onlyIf: isEstimate },
];

async function rating(id, by = "session") {
  const path = `players/${id}/rating`;
  const spans = ["session", "day", "trip"].filter((each) => each !== by);
  const [{ total }, lines] = await Promise.all([
    get(path, { limit: 1 }),
    report({
      title: `Rating by ${by}`,
      path,
      query: { by, limit: 20 },
      columns: RATING,
      none: "They have not played in the past year.",
      tools: [
        spans.map((each) => link(`By ${each}`, "/players/player", { id, by: each })),
        link("Their rounds", "/pit/rounds", { player: id }),
        link("Their mistakes", "/pit/mistakes", { player: id }),
      ],
    }),
  ]);
  return [
    figures(
      [
        "Hands, past year",
        count(ifKeyed(total, "hands")),
        duration(total.seconds) +
          (isEstimate(total) ? `. About ${count(total.estimated_hands)} at rated tables` : ""),
      ],
      [
        "Average bet",
        roughly(total, "average_bet"),
        total.average_ante && `Ante ${money(total.average_ante)}`,
      ],
      [
        "House win",
        money(ifKeyed(total, "win")),
        isEstimate(total) ? "Not known at rated tables" : "Negative if the player is ahead",
      ],
      [
        "Theoretical win",
        roughly(total, "theoretical_win"),
        isEstimate(total)
          ? `${money(total.estimated_theoretical_win)} of it is estimated`
          : `${money(total.theoretical_win_at_own_play)} as they play`,
      ],
    ),
    lines,
  ];
}

async function credit(id) {
  const line = await get(`players/${id}/credit-line`);
  const setLine = may("grant_credit") && button("Set credit line", () => setCreditLine(line));
  return [
    panel("Credit", creditFacts(line), setLine),
    await markerSeries({ title: "Markers", player: id, none: "They have had no marker." }),
  ];
}

function voidCashOut(entry) {
  ask({
    title: `Void the cash out of ${money(entry.amount)}`,
    fields: [text("reason", "Reason")],
    confirm: "Void cash out",
    submit: (body, intent) => post(`cash-outs/${entry.id}/void`, body, intent),
  });
}

function entryStanding(entry) {
  if (entry.voided_by) return badge(`✕ Voided by ${entry.voided_by}`, "bad");
  return may("supervise") && !entry.table && button("Void", () => voidCashOut(entry));
}

const cash = (id, gaming_day) =>
  report({
    title: `Cash on ${gaming_day}`,
    path: `players/${id}/cash`,
    query: { gaming_day },
    columns: [
      when("Time", "at"),
      brief("Direction", (entry) => words(entry.direction)),
      brief("Where", (entry) => entry.table ?? "Cage"),
      brief("Recorded by", "recorded_by"),
      sum("Amount", "amount"),
      actions(entryStanding),
    ],
    none: "No cash changed hands on this gaming day.",
  });

/** Today is asked of the server, since this page may have been open since before the cut-off. */
async function checkToday(player, shownDay) {
  await loadSession();
  await checkIdentity(player, [session.house.gaming_day, shownDay]);
}

async function particulars(id, shownDay) {
  const player = await get(`players/${id}`);
  setTitle(player.name ?? player.description ?? `Player ${player.id}`);
  fill(
    "#tools",
    may("enrol_players") && [
      button("Edit", () => amendPlayer(player)),
      button("Identity check", () => checkToday(player, shownDay)),
    ],
    may("supervise") && [
      button("Merge", () => mergePlayer(player)),
      player.ids.length > 1 && button("Undo a merge", () => undoMerge(player)),
      danger("Exclude", () => excludePlayer(player)),
    ],
  );
  const known = {
    Number: player.ids.join(", "),
    Card: player.card_number,
    Born: player.date_of_birth,
    Description: player.description,
  };
  return [
    player.excluded &&
      notice([
        "✕ Excluded: this player may not play. ",
        link("See why", "/players/exclusions", { player: player.id }),
      ]),
    cautions(player),
    panel("Details", facts(known)),
  ];
}

export default function playerPage({ id: given, by, day }) {
  const id = Number(given);
  if (!id) return empty("Choose a player from a table or a list.");
  setTitle(`Player ${id}`);
  return Promise.all([
    may("view_players") && particulars(id, day),
    may("view_reports") && rating(id, by),
    may("view_markers") && credit(id),
    cash(id, day ?? session.house.gaming_day),
    may("view_players") && identityChecks(id),
  ]);
}
