// The pit board: every table at a glance, and what needs attention.

import { get } from "../shell/api.js";
import { may, session } from "../shell/session.js";
import { primary } from "../ui/buttons.js";
import { badge, el, empty, fillOnChange, svg } from "../ui/dom.js";
import { count, gameName, plural, shortMoney, signedMoney, words } from "../ui/format.js";
import { figures } from "../ui/panels.js";
import { attentionPanel } from "./attention.js";
import { createTable } from "./terms.js";

export const stream = () => "events";

const STATUSES = {
  open: ["● Open", "good"],
  suspended: ["▲ Suspended", "warn"],
  closed: ["○ Closed", "muted"],
};

export const statusBadge = (table) => badge(...STATUSES[table.status]);

function plan({ seats, taken_seats, round, status }) {
  const seat = (_, index) => {
    const angle = Math.PI * (0.95 - (0.9 * (index + 0.5)) / seats);
    const place = { cx: 100 + 98 * Math.cos(angle), cy: 4 + 71 * Math.sin(angle), r: 6.5 };
    return svg("circle", { class: taken_seats.includes(index + 1) && "taken", ...place });
  };
  const playing = round && status !== "closed";
  return svg(
    "svg",
    {
      class: "plan",
      viewBox: "0 0 200 84",
      role: "img",
      "aria-label": `Seats taken: ${taken_seats.join(", ") || "none"}`,
    },
    svg("path", { d: "M16 4H184A84 58 0 0 1 16 4Z" }),
    svg("text", { class: "strong", x: 100, y: 24 }, playing ? `Round ${round.number}` : "No play"),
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

function tile(table, concerns) {
  const { limits } = table;
  const numbers = {
    Win: [
      signedMoney(table.win + table.adjustments),
      table.adjustments !== 0 && el("small", { class: "warn" }, withAdjustments(table.adjustments)),
    ],
    Drop: shortMoney(table.buy_ins),
    Tray: [shortMoney(table.tray), table.needs_fill && el("span", { class: "warn" }, " ▼ low")],
    "Hands an hour": count(table.hands_per_hour),
  };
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
      gameName(table.game),
      el("br"),
      `${table.dealer ?? "No dealer"} · ${shortMoney(limits.ante_min)}–${shortMoney(limits.ante_max)} · `,
      table.kind === "live" ? "real cards" : "shuffled",
    ),
    plan(table),
    el(
      "dl",
      {},
      Object.entries(numbers).map(([label, value]) =>
        el("div", {}, el("dt", {}, label), el("dd", {}, value)),
      ),
    ),
  );
}

export default async function board() {
  const { tables, attention, gaming_day } = await get("floor");
  session.house.gaming_day = gaming_day;
  const total = (key) => tables.reduce((sum, table) => sum + table[key], 0);
  const open = tables.filter((table) => table.status === "open");
  const concerns = (table) => attention.filter((each) => each.table === table.code).length;
  fillOnChange("#tools", gaming_day, () => [
    el("span", { class: "muted" }, `Gaming day ${gaming_day}`),
    may("supervise") && primary("New table", createTable),
  ]);
  return el(
    "div",
    { class: "board" },
    figures(
      [
        "Tables open",
        `${open.length} of ${tables.length}`,
        `${plural(total("seats_taken"), "player")} seated`,
      ],
      ["Drop", shortMoney(total("buy_ins")), "Buy-ins in the open shifts"],
      [
        "Win",
        signedMoney(total("win") + total("adjustments")),
        `Theoretical ${signedMoney(total("theoretical_win"))}` +
          (total("adjustments") ? `. Win is ${withAdjustments(total("adjustments"))}` : ""),
      ],
      ["Hands", count(total("hands")), plural(total("rounds"), "round")],
    ),
    tables.length
      ? el(
          "div",
          { class: "tiles" },
          tables.map((table) => tile(table, concerns(table))),
        )
      : empty("There are no tables yet. A supervisor adds one with New table."),
    attentionPanel(attention),
  );
}
