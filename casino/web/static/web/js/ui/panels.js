// The parts that a desk page is laid out with.

import { get, getAll, withQuery } from "../shell/api.js";
import { may, session } from "../shell/session.js";
import { el, link, row } from "./dom.js";
import { choice, day } from "./fields.js";
import { addDays } from "./format.js";

export const panel = (title, content, ...tools) =>
  el(
    "section",
    { class: "panel stack", "aria-label": title },
    el("header", {}, el("h2", {}, title), row(tools)),
    content,
  );

export const columns = (...panels) => el("div", { class: "columns" }, panels);

/** Headline numbers, each [label, value, remark]. */
export const figures = (...entries) =>
  el(
    "dl",
    { class: "figures" },
    entries.map(([label, value, remark]) =>
      el("div", {}, el("dt", {}, label), el("dd", {}, value, remark && el("small", {}, remark))),
    ),
  );

export const facts = (entries) =>
  el(
    "dl",
    { class: "facts" },
    Object.entries(entries).map(
      ([label, value]) => value && [el("dt", {}, label), el("dd", {}, value)],
    ),
  );

/** Filters live in the URL, so a view can be reloaded, bookmarked and gone back to. */
export function filterForm(fields) {
  function onsubmit(event) {
    event.preventDefault();
    location.assign(withQuery(location.pathname, Object.fromEntries(new FormData(event.target))));
  }
  const nodes = fields.map((field) => field.node);
  return el("form", { class: "row filters", onsubmit }, nodes, el("button", {}, "Show"));
}

export const anyOf = (name, label, options, query) =>
  choice(name, label, [["", "All"], ...options], { value: query[name] });

/** A retired table keeps its history, so it is offered too, last. */
export async function tableCodes() {
  const [serving, retired] = await Promise.all([
    getAll("tables"),
    getAll("tables", { retired: true }),
  ]);
  return [
    ...serving.map(({ code }) => [code, code]),
    ...retired.map(({ code }) => [code, `${code} (retired)`]),
  ];
}

export const pitNames = async () => (await resultsOf("pits")).map(({ name }) => name);

/** The filters by table and, on a floor that has pits, by pit. */
export async function placeFields(query) {
  const [tables, known] = await Promise.all([tableCodes(), pitNames()]);
  // A pit that has lost its tables is still in the reports of earlier days.
  const pits = [...new Set([...known, query.pit])].filter(Boolean).map((name) => [name, name]);
  return [
    anyOf("table", "Table", tables, query),
    ...(pits.length ? [anyOf("pit", "Pit", pits, query)] : []),
  ];
}

/** The query's period, or by default the last `days` gaming days. */
export function periodOf(query, days = 1) {
  const to = query.to ?? session.house.gaming_day;
  const { table, pit } = query;
  if (Number.isNaN(Date.parse(to))) return { table, pit, from: query.from, to };
  return { table, pit, from: query.from ?? addDays(to, 1 - days), to };
}

export const dayFields = ({ from, to }) => [
  day("from", "From", { value: from }),
  day("to", "To", { value: to }),
];

export const periodFields = async (period) => [
  ...(await placeFields(period)),
  ...dayFields(period),
];

export const resultsOf = async (path, query) => (await get(path, query)).results;

export const roundLink = (table, number) =>
  number && link(`Round ${number}`, "/pit/round", { table, number });

const names = new Map();

/** A promise of the name or description, which is also its `found` once it is known. */
export function playerName(id) {
  if (!names.has(id)) {
    const asked = get(`players/${id}`).then(
      (player) => (asked.found = player.name ?? player.description),
      () => void names.delete(id),
    );
    names.set(id, asked);
  }
  return names.get(id);
}

/** Records such as alerts hold only a number. Those who may see names get the name as well. */
export function playerLink(id, name) {
  if (!id) return null;
  const node = link(name ?? `Player ${id}`, "/players/player", { id });
  if (name !== undefined || !may("view_players")) return node;
  const show = (known) => known && (node.textContent = `${known} (player ${id})`);
  // At once if it is known, so that a page that is drawn again does not flicker.
  if (!show(playerName(id).found)) playerName(id).then(show);
  return node;
}
