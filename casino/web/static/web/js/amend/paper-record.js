// The sheet that a table kept while the system was away: entering it, and putting it right.

import { post } from "../shell/writes.js";
import { chipCount, inOrderOfValue, valueOf } from "../table/chips.js";
import { secondPerson } from "../table/cosigned.js";
import { isRated } from "../table/kinds.js";
import { unusualAmount, unusualRatedTray, unusualTray } from "../table/usual.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { el, fill, row, stack } from "../ui/dom.js";
import { amount, choice, moment, text, whole } from "../ui/fields.js";
import { dateTime, money, plural, words } from "../ui/format.js";
import { changedFrom } from "./amending.js";
import { HAPPENINGS } from "./describing.js";
import { playerField } from "./player-field.js";

const WHAT = Object.entries(HAPPENINGS).map(([key, done]) => [key, words(done)]);

/** Shows minutes. An `instant` that is left alone keeps its seconds. */
export function timeField(name, label, instant, options) {
  const value = instant && dateTime(instant).replace(" ", "T");
  const field = moment(name, label, { value, step: "any", ...options });
  return { ...field, read: () => (field.control.value === value ? instant : field.read()) };
}

function lineFields(key, table, line, remove) {
  const at = timeField(`at-${key}`, "Time", line.at);
  const seat = whole(`seat-${key}`, "Seat", { value: line.seat, min: 1, max: table.seats.length });
  const what = choice(`what-${key}`, "What happened", WHAT, { value: line.what });
  const cash = amount(`buy_in-${key}`, "Cash", { value: line.buy_in || null, required: false });
  const who = playerField(`player-${key}`, line.what === "sat" ? line : {});
  // The other lines are about whoever was in the seat.
  const askWho = () => (who.node.hidden = what.read() !== "sat");
  what.control.addEventListener("input", askWho);
  askWho();
  const legend = el("legend");
  const node = el(
    "fieldset",
    { name: `line-${key}`, class: "paper-line" },
    legend,
    [at, seat, what, cash, who].map((each) => each.node),
    el("div", { class: "wide" }, button("Remove line", remove, { class: "quiet" })),
  );
  const read = () => ({
    at: at.read(),
    seat: seat.read(),
    what: what.read(),
    buy_in: cash.read() ?? 0,
    ...(!who.node.hidden && who.read()),
  });
  return { key, node, legend, at, read };
}

function linesField(table, written) {
  const [lines, list] = [[], stack()];
  let made = 0;
  function renumber() {
    lines.forEach(({ legend }, index) => fill(legend, `Line ${index + 1}`));
    list.dispatchEvent(new Event("input", { bubbles: true }));
  }
  function add(values) {
    const line = lineFields(++made, table, values, () => {
      lines.splice(lines.indexOf(line), 1);
      line.node.remove();
      renumber();
    });
    lines.push(line);
    list.append(line.node);
    renumber();
    return line;
  }
  written.forEach(add);
  // Starting at the last line's time saves typing the date again.
  const another = () => add({ at: lines.at(-1)?.at.read() }).at.control.focus();

  /** The API names a line by its place, as in `lines.2.seat`. */
  function locate(problem) {
    const [, place, name] = /lines\.(\d+)(?:\.(at|seat|buy_in)$)?/.exec(problem.field) ?? [];
    if (lines[place]) problem.field = `${name ?? "line"}-${lines[place].key}`;
    return problem;
  }
  return {
    name: "lines",
    node: stack(list, row(button("Add a line", another))),
    read: () => lines.map((line) => line.read()),
    locate,
  };
}

const recordFields = (table, { lines, counted_at, chips }) => [
  linesField(table, lines),
  timeField("counted_at", "When the tray was counted", counted_at),
  chipCount("The tray, as counted then", table.limits.smallest_chip, chips),
];

const cashIn = (lines) => lines.reduce((sum, line) => sum + line.buy_in, 0);

export function enterPaperRecord(table) {
  const fields = recordFields(table, { lines: [{}] });
  const unusualCount = isRated(table) ? unusualRatedTray : unusualTray;
  ask({
    title: `Paper record for ${table.code}`,
    intro:
      "Finish or void the round in progress and enter any paper slips first. Times are the casino's.",
    fields: [
      text("reference", "Sheet number"),
      whole("shift", "Shift, if it began on paper", {
        min: 1,
        required: false,
        hint: "Open or roll it here first, with the paper's count.",
      }),
      ...fields,
      secondPerson(),
    ],
    summary: ({ lines, chips }) =>
      chips.length > 0 &&
      `${plural(lines.length, "line")}, with ${money(cashIn(lines))} in cash. The tray held ${money(valueOf(chips))}.`,
    doubt: ({ lines, chips }) =>
      lines.map((line) => unusualAmount("buy-in", line.buy_in, table.limits)).find(Boolean) ??
      unusualCount(valueOf(chips), Math.max(table.tray - cashIn(lines), 0)),
    confirm: "Enter record",
    submit: (body, intent) =>
      post(`tables/${table.code}/paper-records`, body, intent).catch((problem) =>
        Promise.reject(fields[0].locate(problem)),
      ),
    done: ({ reference, unrecorded_win: win }) =>
      `Paper record ${reference} is entered. The house ${win < 0 ? "lost" : "won"} ${money(Math.abs(win))} in its unrecorded play.`,
  });
}

export function paperRecordForm({ stands }, table) {
  const fields = recordFields(table, stands);
  const before = { ...stands, lines: fields[0].read(), chips: inOrderOfValue(stands.chips) };
  return {
    intro: "Enter what the sheet says. Left as it is, it takes in a paper slip that came late.",
    fields,
    // Its result is worked out afresh, so even the same count may change it.
    shouldBe(values) {
      const changed = changedFrom(before, values);
      return Object.keys(changed).length ? changed : { chips: stands.chips };
    },
    locate: fields[0].locate,
  };
}
