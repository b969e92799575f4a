// A supervisor's rated tables, all at once, for a tablet or a phone.

import { orderSlip } from "../pit/ordering.js";
import { chosenPit, pitButtons } from "../pit/pits.js";
import { statusBadge } from "../pit/status.js";
import { assignDealer } from "../pit/terms.js";
import { get, getAll, withQuery } from "../shell/api.js";
import { trayCounts } from "../table/cosigned.js";
import { isRated, nameRatedGames, postedBets } from "../table/kinds.js";
import { slipList } from "../table/slips.js";
import { button, primary } from "../ui/buttons.js";
import { announceChange, offer, tell } from "../ui/dialogs.js";
import { el, empty, fillOnChange, link, muted } from "../ui/dom.js";
import { gameName } from "../ui/format.js";
import { resultsOf } from "../ui/panels.js";
import { attendTo } from "./pad.js";
import { ratedSeats, whoIs } from "./seats.js";

export const stream = () => "events";

const TABLES_A_PAGE = 500;
const WATCHED = "watched_tables";

const watched = new Set(JSON.parse(localStorage.getItem(WATCHED)));

const search = el("input", {
  type: "search",
  placeholder: "Find a table or player",
  "aria-label": "Find a table or player",
  oninput: () => document.querySelectorAll(".rated-table").forEach(hideUnlessFound),
});

function hideUnlessFound(card) {
  card.hidden = !card.dataset.words.includes(search.value.trim().toLowerCase());
  return card;
}

function watchButton({ code }) {
  function toggle() {
    if (!watched.delete(code)) watched.add(code);
    localStorage.setItem(WATCHED, JSON.stringify([...watched]));
    announceChange();
  }
  return button(watched.has(code) ? "★" : "☆", toggle, {
    class: "quiet watch",
    "aria-label": `Keep ${code} at the top`,
    "aria-pressed": String(watched.has(code)),
  });
}

async function showMenu({ code }) {
  const table = await get(`tables/${code}`);
  offer(`Table ${code}`, [
    table.actions.includes("request_slip") && ["Fill or credit", () => orderSlip(table)],
    ...trayCounts(table),
    ["Assign dealer", () => assignDealer(table)],
    ["Markers", () => location.assign("/cage/markers")],
    ["Entries and terms", () => location.assign(withQuery("/pit/table", { table: code }))],
  ]);
}

async function openTable({ code }) {
  const table = await get(`tables/${code}`);
  // Someone else may have opened it since the page was drawn.
  if (table.shift) return announceChange();
  const [[, count]] = trayCounts(table);
  return count();
}

function card(table, seats = [], slips = []) {
  const { code, game, dealer, status } = table;
  const names = seats.filter(({ player }) => player).map(whoIs);
  const terms = [gameName(game), postedBets(table), dealer ?? "No dealer"];
  return el(
    "section",
    {
      class: "panel rated-table",
      "aria-label": code,
      "data-words": [code, gameName(game), ...names].join("\n").toLowerCase(),
    },
    el(
      "header",
      {},
      watchButton(table),
      el("h2", {}, code),
      status !== "open" && statusBadge(table),
      slips.length > 0 &&
        primary(`Slips (${slips.length})`, () => tell(`Slips of ${code}`, slipList(slips)), {
          "data-id": `slips-${code}`,
        }),
      status === "closed"
        ? button("Open", () => openTable(table), { "aria-label": `Open ${code}` })
        : button("Table", () => showMenu(table), { "aria-label": `Table ${code}` }),
    ),
    muted(terms.filter(Boolean).join(" · ")),
    seats.length > 0 && ratedSeats(table, seats, attendTo(table)),
  );
}

export default async function ratings() {
  const [{ pit, pits }] = await Promise.all([chosenPit(), nameRatedGames()]);
  const [tables, seats, slips] = await Promise.all([
    getAll("tables", { pit, limit: TABLES_A_PAGE }),
    resultsOf("rated-seats", { pit }),
    getAll("slips", { open: true }),
  ]);
  const [seatsAt, slipsAt] = [seats, slips].map((each) => Map.groupBy(each, ({ table }) => table));
  const rank = ({ code, status }) => (watched.has(code) ? 0 : status === "closed" ? 2 : 1);
  const cards = tables
    .filter(isRated)
    .sort((one, other) => rank(one) - rank(other))
    .map((table) => card(table, seatsAt.get(table.code), slipsAt.get(table.code)));
  fillOnChange("#tools", true, () => search);
  return [
    pitButtons(pits, pit),
    cards.length
      ? el("div", { class: "rated-tables" }, cards.map(hideUnlessFound))
      : empty([
          `There is no rated table${pit ? ` in ${pit}` : ""}. Add one on the `,
          link("pit board", "/pit"),
          ".",
        ]),
  ];
}
