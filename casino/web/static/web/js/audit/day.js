// The audit desk: what a gaming day still lacks, its variances, and closing it.

import { get, getAll } from "../shell/api.js";
import { runJob } from "../shell/jobs.js";
import { may, session } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask, change } from "../ui/dialogs.js";
import { badge, el, fill, link, listing, muted, notice, row, setTitle, stack } from "../ui/dom.js";
import { day as dayField } from "../ui/fields.js";
import { addDays, dateTime, money, percent, plural } from "../ui/format.js";
import { columns, figures, panel, playerLink, resultsOf } from "../ui/panels.js";
import { bundlesPanel } from "./bundles.js";
import { findingsPanel } from "./findings.js";
import { totalOf } from "./master-game.js";

/** The API's codes for what is missing, with the step that each belongs to and the page for it. */
const STEPS = {
  day_not_over: ["The day has ended"],
  earlier_day_open: ["Earlier days are closed"],
  shift_open: ["Every shift has a closer", "/pit"],
  slip_open: ["Every slip is received or void", "/cage"],
  drop_not_counted: ["Every drop box is counted twice", "/count-room"],
  not_reconciled: ["The day is reconciled"],
  finding_unexplained: ["Every variance is explained and approved"],
  exception_unreviewed: ["Every exception is reviewed", "/audit/exceptions"],
};

function checklist({ missing, gaming_day }) {
  const codes = new Set([...Object.keys(STEPS), ...missing.map((each) => each.code)]);
  const step = (code) => {
    const [title, page] = STEPS[code] ?? ["Also needed"];
    const lacking = missing.filter((each) => each.code === code);
    const heading =
      lacking.length && page ? link(title, page, { from: gaming_day, to: gaming_day }) : title;
    // Until the day is reconciled, nobody knows whether it has variances.
    const unknown =
      code === "finding_unexplained" && missing.some((each) => each.code === "not_reconciled");
    return [
      el(
        "div",
        {},
        heading,
        lacking.map((each) => muted(el("small", {}, each.detail))),
      ),
      lacking.length
        ? badge("▲ To do", "warn")
        : unknown
          ? badge("Not yet known")
          : badge("✓ Done", "good"),
    ];
  };
  return listing([...codes], step);
}

function warnings({ warnings: all = [], gaming_day }) {
  const warning = ({ code, detail, player, table }) => [
    el(
      "div",
      {},
      detail,
      code === "hand_pay_unverified" && row(link("Hand pays", "/cage/hand-pays", { table })),
      player &&
        row(
          playerLink(player),
          code === "marker_in_the_pit"
            ? link("Markers", "/cage/markers")
            : link("Cash log", "/players/cash", { from: gaming_day, to: gaming_day }),
        ),
    ),
    badge("▲ Warning", "warn"),
  ];
  return all.length > 0 && [muted("These do not stop the close:"), listing(all, warning)];
}

function closeDay({ gaming_day, warnings: left = [] }) {
  ask({
    title: `Close ${gaming_day}`,
    intro: "This freezes the day for good. Later corrections post to the open day.",
    doubt: () =>
      left.length > 0 && `${left.map((each) => each.detail).join(" ")} Close it all the same?`,
    confirm: "Close the day",
    submit: (body, intent) => post(`gaming-days/${gaming_day}/close`, body, intent),
    done: `${gaming_day} is closed.`,
  });
}

function totals(shifts, gaming_day) {
  const total = totalOf(shifts);
  const awaiting = total.win === null && "Awaits a count";
  const detail = link("Master game report", "/audit/master-game", {
    from: gaming_day,
    to: gaming_day,
  });
  const lent = total.markers_issued > 0 && `. Markers ${money(total.markers_issued)}`;
  const keyed = shifts.some((shift) => shift.rated) ? ", without rated tables" : "";
  return figures(
    ["Drop", money(total.drop), [`Buy-ins ${money(total.buy_ins)}`, lent]],
    ["Counted win", money(total.win), awaiting || `Hold ${percent(total.hold)}`],
    [`Game win${keyed}`, money(total.game_win), `Adjustments ${money(total.adjustments)}`],
    ["Over/short", money(total.unexplained), detail],
  );
}

const dayOf = (query) => query.day ?? addDays(session.house.gaming_day, -1);

export const filters = (query) => [dayField("day", "Gaming day", { value: dayOf(query) })];

export default async function dayPage(query) {
  const day = await get(`gaming-days/${encodeURIComponent(dayOf(query))}`);
  const { gaming_day } = day;
  const [openDays, shifts, [run], findings, bundles] = await Promise.all([
    resultsOf("gaming-days"),
    getAll("reports/master-game", { from: gaming_day, to: gaming_day }),
    resultsOf("reconciliations", { gaming_day, limit: 1 }),
    findingsPanel(gaming_day),
    may("view_audit") && bundlesPanel(gaming_day),
  ]);
  const reconcile = change(
    (intent) => runJob("reconciliations", { gaming_day }, intent),
    ({ findings: found }) => `Reconciled: ${plural(found, "variance")}.`,
  );
  setTitle(`Gaming day ${gaming_day}`);
  fill(
    "#tools",
    may("reconcile") && button("Reconcile", reconcile),
    may("audit") &&
      !day.closed &&
      primary("Close day", () => closeDay(day), { disabled: day.missing.length > 0 }),
  );
  const dayLinks = openDays.map((each) =>
    link(each.gaming_day, "/audit", { day: each.gaming_day }),
  );
  const reconciled =
    run?.finished_at &&
    `Last reconciled ${dateTime(run.finished_at)}: ${plural(run.rounds, "round")} replayed` +
      (run.follows ? ", some of them by earlier runs." : ".");
  return [
    dayLinks.length > 0 && row(muted("Not closed:"), dayLinks),
    day.closed &&
      notice(
        `✓ Closed by ${day.closed_by} on ${dateTime(day.closed_at)}. Its figures cannot change.`,
        "good",
      ),
    totals(shifts, gaming_day),
    columns(
      panel("Checklist", [checklist(day), warnings(day), reconciled && muted(reconciled)]),
      stack(findings, bundles),
    ),
  ];
}
