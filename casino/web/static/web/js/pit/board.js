// The pit board: every table at a glance, and what needs attention.

import { get } from "../shell/api.js";
import { may, session } from "../shell/session.js";
import { isRated, nameRatedGames, postedBets } from "../table/kinds.js";
import { button, primary } from "../ui/buttons.js";
import { badge, el, empty, fillOnChange, svg } from "../ui/dom.js";
import { count, gameName, plural, shortMoney, signedMoney, words } from "../ui/format.js";
import { figures } from "../ui/panels.js";
import { attentionPanel } from "./attention.js";
import { chosenPit, pitButtons } from "./pits.js";
import { showRetired } from "./placing.js";
import { createRatedTable } from "./rated-terms.js";
import { statusBadge } from "./status.js";
import { createTable } from "./terms.js";

export const stream = () => "events";

function plan(table) {
  const { seats, taken_seats, round, status } = table;
  const r = Math.min(6.5, 90 / seats);
  const seat = (_, index) => {
    const angle = Math.PI * (0.95 - (0.9 * (index + 0.5)) / seats);
    const place = { cx: 100 + 98 * Math.cos(angle), cy: 4 + 71 * Math.sin(angle), r };
    return svg("circle", { class: taken_seats.includes(index + 1) && "taken", ...place });
  };
  const playing = round && status !== "closed";
  const headline = playing ? `Round ${round.number}` : isRated(table) ? "Rated" : "No play";
  return svg(
    "svg",
    {
      class: "plan",
      viewBox: "0 0 200 84",
      role: "img",
      "aria-label": `Seats taken: ${taken_seats.join(", ") || "none"}`,
    },
    svg("path", { d: "M16 4H184A84 58 0 0 1 16 4Z" }),
    svg("text", { class: "strong", x: 100, y: 24 }, headline),
    svg(
      "text",
      { x: 100, y: 40 },
      playing && `${words(round.status)} · `,
      `${taken_seats.length}/${seats} seats`,
    ),
    Array.from({ length: seats }, seat),
  );
}

const withAdjustments = (cents) => `with ${signedMoney(cents)} of adjustments`;

/** A rated table's win and tray are known only when they are counted. */
function numbersOf(table) {
  if (isRated(table)) return { "Buy-ins": shortMoney(table.buy_ins), Win: "At the count" };
  return {
    Win: [
      signedMoney(table.win + table.adjustments),
      table.adjustments !== 0 && el("small", { class: "warn" }, withAdjustments(table.adjustments)),
    ],
    Drop: shortMoney(table.buy_ins),
    Tray: [shortMoney(table.tray), table.needs_fill && el("span", { class: "warn" }, " ▼ low")],
    "Hands an hour": count(table.hands_per_hour),
  };
}

function tile(table, concerns) {
  const cards = { live: table.pocket_chips ? "pocket chips" : "real cards", rng: "shuffled" };
  const terms = [table.dealer ?? "No dealer", postedBets(table), cards[table.kind]];
  return el(
    "a",
    {
      class: ["panel tile", table.status, concerns > 0 && "needs-attention"],
      href: `/pit/table?table=${table.code}`,
      "data-id": table.code,
    },
    el(
      "header",
      {},
      el("h2", {}, table.code),
      concerns > 0 && badge(`! ${concerns}`, "warn"),
      statusBadge(table),
    ),
    el(
      "p",
      { class: "muted" },
      [gameName(table.game), table.pit].filter(Boolean).join(" · "),
      el("br"),
      terms.filter(Boolean).join(" · "),
    ),
    plan(table),
    el(
      "dl",
      {},
      Object.entries(numbersOf(table)).map(([label, value]) =>
        el("div", {}, el("dt", {}, label), el("dd", {}, value)),
      ),
    ),
  );
}

function totals(tables) {
  const total = (key) => tables.reduce((sum, table) => sum + table[key], 0);
  const open = tables.filter((table) => table.status === "open");
  const rated = tables.filter(isRated);
  const played = [
    [
      rated.length ? "Win, without rated tables" : "Win",
      signedMoney(total("win") + total("adjustments")),
      `Theoretical ${signedMoney(total("theoretical_win"))}` +
        (total("adjustments") ? `. Win is ${withAdjustments(total("adjustments"))}` : ""),
    ],
    ["Hands", count(total("hands")), plural(total("rounds"), "round")],
  ];
  return figures(
    [
      "Tables open",
      `${open.length} of ${tables.length}`,
      `${plural(total("seats_taken"), "player")} seated`,
    ],
    ["Drop", shortMoney(total("buy_ins")), "Buy-ins in the open shifts"],
    ...(rated.length < tables.length ? played : []),
  );
}

export default async function board() {
  const [{ pit, pits }] = await Promise.all([chosenPit(), nameRatedGames()]);
  const { tables, attention, gaming_day } = await get("floor", { pit });
  session.house.gaming_day = gaming_day;
  const concerns = (table) => attention.filter((each) => each.table === table.code).length;
  fillOnChange("#tools", [gaming_day, pit], () => [
    el("span", { class: "muted" }, `Gaming day ${gaming_day}`),
    may("supervise") && [
      button("New rated table", () => createRatedTable(pit)),
      primary("New table", () => createTable(pit)),
    ],
  ]);
  return el(
    "div",
    { class: "board" },
    pitButtons(pits, pit),
    totals(tables),
    tables.length
      ? el(
          "div",
          { class: "tiles" },
          tables.map((table) => tile(table, concerns(table))),
        )
      : empty("There are no tables yet. A supervisor adds one with New table."),
    attentionPanel(attention),
    el("p", {}, button("Retired tables", showRetired, { class: "quiet" })),
  );
}
