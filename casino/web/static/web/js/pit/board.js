// The pit board: every table at a glance, and what needs attention.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { primary } from "../ui/buttons.js";
import { badge, el, empty, fillOnChange, svg } from "../ui/dom.js";
import { count, shortMoney, signedMoney, words } from "../ui/format.js";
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

function plan({ seats, seats_taken, round, status }) {
  const seat = (_, index) => {
    const angle = Math.PI * (0.95 - (0.9 * (index + 0.5)) / seats);
    const place = { cx: 100 + 98 * Math.cos(angle), cy: 4 + 71 * Math.sin(angle), r: 6.5 };
    return svg("circle", { class: index < seats_taken && "taken", ...place });
  };
  const playing = round && status !== "closed";
  return svg(
    "svg",
    {
      class: "plan",
      viewBox: "0 0 200 84",
      role: "img",
      "aria-label": `${seats_taken} of ${seats} seats taken`,
    },
    svg("path", { d: "M16 4H184A84 58 0 0 1 16 4Z" }),
    svg("text", { class: "strong", x: 100, y: 24 }, playing ? `Round ${round.number}` : "No play"),
    svg(
      "text",
      { x: 100, y: 40 },
      playing && `${words(round.status)} · `,
      `${seats_taken}/${seats} seats`,
    ),
    Array.from({ length: seats }, seat),
  );
}

function tile(table, concerns) {
  const { limits } = table;
  const numbers = {
    Win: signedMoney(table.win),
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
  const total = (key) => tables.reduce((sum, table) => sum + table[key], 0);
  const open = tables.filter((table) => table.status === "open");
  const concerns = (table) => attention.filter((each) => each.table === table.code).length;
  fillOnChange("#tools", gaming_day, () => [
    el("span", { class: "muted" }, `Gaming day ${gaming_day}`),
    may("supervise") && primary("New table", createTable),
  ]);
  return [
    figures(
      [
        "Tables open",
        `${open.length} of ${tables.length}`,
        `${total("seats_taken")} players seated`,
      ],
      ["Drop", shortMoney(total("buy_ins")), "Buy-ins in the open shifts"],
      ["Win", signedMoney(total("win")), `Theoretical ${signedMoney(total("theoretical_win"))}`],
      ["Hands", count(total("hands")), `${count(total("rounds"))} rounds`],
    ),
    el(
      "div",
      { class: "board" },
      tables.length
        ? el(
            "div",
            { class: "tiles" },
            tables.map((table) => tile(table, concerns(table))),
          )
        : empty("There are no tables yet. A supervisor adds one with New table."),
      attentionPanel(attention),
    ),
  ];
}
