// Form fields. Each is { name, node, read }, and `read` gives the value that the API takes.

import { refusal } from "../shell/api.js";
import { el } from "./dom.js";
import { instantOf, parseAmount, plainAmount, words } from "./format.js";

const MAX_UPLOAD_MB = 5;

let made = 0;

function field(name, label, control, read, hint) {
  control.id = `field-${++made}`;
  control.name = control.dataset.id = name;
  const node = el(
    "div",
    { class: "field" },
    el("label", { for: control.id }, label),
    control,
    hint && el("small", {}, hint),
  );
  return { name, node, control, read: () => read(control) };
}

function input(name, label, { hint, ...attributes }, read) {
  const control = el("input", { required: true, autocomplete: "off", ...attributes });
  return field(name, label, control, read, hint);
}

/** An optional field that is left empty reads as null. */
const unlessEmpty = (read) => (control) => (control.value.trim() ? read(control.value) : null);

export const text = (name, label, options) =>
  input(
    name,
    label,
    { ...options },
    unlessEmpty((value) => value.trim()),
  );

/** Usernames are in small letters and table codes in capitals, however they are typed. */
export const username = (name, label, options) =>
  input(
    name,
    label,
    { autocapitalize: "none", ...options },
    unlessEmpty((value) => value.trim().toLowerCase()),
  );

export const tableCode = (name, label, options) =>
  input(
    name,
    label,
    { autocapitalize: "characters", ...options },
    unlessEmpty((value) => value.trim().toUpperCase()),
  );

export const password = (name, label, options) =>
  input(name, label, { type: "password", ...options }, (control) => control.value || null);

export const whole = (name, label, options) =>
  input(name, label, { type: "number", min: 0, ...options }, unlessEmpty(Number));

export const day = (name, label, options) => text(name, label, { type: "date", ...options });

export const moment = (name, label, options) =>
  input(name, label, { type: "datetime-local", ...options }, unlessEmpty(instantOf));

export const tick = (name, label, checked = false) =>
  input(name, label, { type: "checkbox", required: false, checked }, (control) => control.checked);

export function file(name, label, options) {
  function read({ files: [chosen] }) {
    if (chosen?.size > MAX_UPLOAD_MB * 2 ** 20)
      throw refusal("file_too_large", `The file is larger than ${MAX_UPLOAD_MB} MB.`, name);
    return chosen;
  }
  return input(name, label, { type: "file", ...options }, read);
}

export function amount(name, label, { value = null, ...options } = {}) {
  function read(typed) {
    const cents = parseAmount(typed);
    if (cents !== null) return cents;
    const detail = `${label}: write an amount such as 25 or 1,250.50.`;
    throw refusal("not_an_amount", detail, name);
  }
  const shown = value === null ? null : plainAmount(value);
  return input(name, label, { inputmode: "decimal", value: shown, ...options }, unlessEmpty(read));
}

/** An option is a key such as "pit_boss", or [value, label]. */
export function choice(name, label, options, { value, hint } = {}) {
  const entries = options.map((each) => (Array.isArray(each) ? each : [each, words(each)]));
  const control = el(
    "select",
    {},
    entries.map(([key, shown]) => el("option", { value: key, selected: key === value }, shown)),
  );
  return field(name, label, control, () => control.value || null, hint);
}

export const spreadsheet = () =>
  file("file", "CSV or XLSX file", { accept: ".csv,.tsv,.txt,.xlsx" });

export const dateOrder = () =>
  choice("date_order", "Dates such as 03/04/2026", [
    ["", "Work it out from the file"],
    "day_first",
    "month_first",
  ]);

export const encoding = (value) =>
  choice(
    "encoding",
    "Encoding of the text",
    [
      ["", "Work it out from the file"],
      ["utf-8", "UTF-8"],
      ["cp1252", "Windows, western (cp1252)"],
      ["cp1250", "Windows, central European (cp1250)"],
      ["cp1254", "Windows, Turkish (cp1254)"],
      ["cp1251", "Windows, Cyrillic (cp1251)"],
      ["cp1253", "Windows, Greek (cp1253)"],
      ["mac-roman", "Old Mac (mac-roman)"],
      ["cp850", "DOS (cp850)"],
      ["gb18030", "Simplified Chinese (gb18030)"],
      ["big5hkscs", "Traditional Chinese (big5hkscs)"],
      ["cp932", "Japanese (cp932)"],
      ["cp949", "Korean (cp949)"],
    ],
    { value },
  );

export const readAll = (fields) =>
  Object.fromEntries(fields.map((each) => [each.name, each.read()]));

export function group(name, legend, fields) {
  const node = el(
    "fieldset",
    { name },
    el("legend", {}, legend),
    fields.map((each) => each.node),
  );
  return { name, node, read: () => readAll(fields) };
}

/** A tick for each key. It reads as the list of those that are ticked. */
export function ticks(name, legend, keys, ticked = []) {
  const each = keys.map((key) => tick(key, words(key), ticked.includes(key)));
  const all = group(name, legend, each);
  return { ...all, read: () => keys.filter((_, place) => each[place].read()) };
}

export const cosigner = (who) =>
  group("cosigner", `Co-signed by ${who}`, [
    username("username", "Username"),
    password("password", "Password"),
  ]);
