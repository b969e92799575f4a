// Tables of rows. A column is { title, cell(row) }, made by one of the functions below.
// In a report, one with `onlyIf(row)` is left out unless that holds for some row.

import { download, following, get, withQuery } from "../shell/api.js";
import { button } from "./buttons.js";
import { el, empty, muted, row } from "./dom.js";
import { count, dateTime, money } from "./format.js";
import { panel } from "./panels.js";

/** `source` is a field's name, or a function of the row. */
const reader = (source) => (typeof source === "string" ? (line) => line[source] : source);

function column(kind, format = (value) => value) {
  return (title, source) => ({ title, kind, cell: (line) => format(reader(source)(line)) });
}

export const prose = column();
export const brief = column("brief");
export const figure = column("figure");
export const sum = column("figure", money);
export const tally = column("figure", count);
export const when = column("brief", dateTime);
export const actions = (draw) => figure("", (line) => row(draw(line)));

const cells = (columns, line) =>
  el(
    "tr",
    {},
    columns.map(({ kind, title, cell }) =>
      el("td", { class: kind, "data-title": title }, cell(line)),
    ),
  );

export function sheet(columns, lines, whenEmpty, total) {
  if (!lines.length) return empty(whenEmpty);
  const headings = columns.map(({ kind, title }) => el("th", { class: kind, scope: "col" }, title));
  return el(
    "div",
    { class: "sheet" },
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, headings)),
      el(
        "tbody",
        {},
        lines.map((line) => cells(columns, line)),
      ),
      total && el("tfoot", {}, cells(columns, total)),
    ),
  );
}

export const downloads = (path, query) =>
  ["csv", "xlsx"].map((format) =>
    button(format.toUpperCase(), () => download(path, { ...query, limit: null, format }), {
      class: "quiet",
    }),
  );

/** How many further pages of each list were asked for, so that a redraw keeps them. */
const furtherPages = new Map();

/** A panel that shows one of the API's lists, with its further pages and its downloads. */
export async function report({ title, path, query, columns, none, note, tools }) {
  const list = withQuery(path, query);
  let page = await get(path, query);
  const lines = page.results;
  for (let left = furtherPages.get(list); left > 0 && page.next; left--) {
    page = await following(path, page.next);
    lines.push(...page.results);
  }
  const needed = () => columns.filter(({ onlyIf }) => !onlyIf || lines.some(onlyIf));
  const shown = sheet(needed(), lines, none);
  const more = button("Show more", async () => {
    page = await following(path, page.next);
    furtherPages.set(list, (furtherPages.get(list) ?? 0) + 1);
    lines.push(...page.results);
    shown.replaceChildren(...sheet(needed(), lines, none).children);
    more.hidden = !page.next;
  });
  return panel(
    title,
    [shown, page.next && more, lines.length > 0 && note && muted(note)],
    lines.length > 0 && downloads(path, query),
    tools,
  );
}
