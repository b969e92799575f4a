// A table's place on the floor: its pit, the names of its shifts, and whether it is in service.

import { getAll } from "../shell/api.js";
import { session } from "../shell/session.js";
import { patch, post } from "../shell/writes.js";
import { ask, change, tell } from "../ui/dialogs.js";
import { el, empty, link, listing } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { addDays, dateTime, gameName } from "../ui/format.js";
import { pitNames } from "../ui/panels.js";

const DAYS_OF_SHIFTS = 3;

/** A text field that offers `known` values, and takes any other. */
function suggesting(field, known) {
  const id = `${field.control.id}-known`;
  const options = [...new Set(known)].map((value) => el("option", { value }));
  field.node.append(el("datalist", { id }, options));
  field.control.setAttribute("list", id);
  return field;
}

export const pitField = async (value) =>
  suggesting(
    text("pit", "Pit", { value, required: false, hint: "A new name makes a pit." }),
    await pitNames(),
  );

export async function changePit(table) {
  ask({
    title: `Pit of ${table.code}`,
    intro: "Reports count the table there for the whole of this gaming day. Earlier days stay.",
    fields: [await pitField(table.pit)],
    confirm: "Save",
    submit: (body, intent) => patch(`tables/${table.code}`, body, intent),
    done: ({ pit }) => `${table.code} is in ${pit ?? "no pit"}.`,
  });
}

export async function nameShift({ code, shift: open }) {
  const to = session.house.gaming_day;
  const [from] = [addDays(to, 1 - DAYS_OF_SHIFTS), open?.gaming_day ?? to].sort();
  const shifts = (await getAll("reports/master-game", { table: code, from, to })).reverse();
  if (!shifts.length) return tell(`Shifts of ${code}`, empty("It has had no shift lately."));
  const options = shifts.map(({ shift, opened_at, shift_name }) => [
    shift,
    `${shift}, opened ${dateTime(opened_at)}: ${shift_name ?? "no name"}`,
  ]);
  const names = shifts.map((each) => each.shift_name).filter(Boolean);
  ask({
    title: `Name a shift of ${code}`,
    fields: [
      choice("shift", "Shift", options),
      suggesting(
        text("shift_name", "Name", { hint: "A word such as swing, not a number." }),
        names,
      ),
    ],
    confirm: "Name shift",
    submit: ({ shift, ...body }, intent) =>
      post(`tables/${code}/shifts/${shift}/name`, body, intent),
    done: ({ shift, shift_name }) => `Shift ${shift} is ${shift_name}.`,
  });
}

export function retire({ code }) {
  ask({
    title: `Retire ${code}`,
    intro: "It leaves the board, and stays in the books and reports. It can be brought back.",
    confirm: "Retire table",
    submit: (_, intent) => patch(`tables/${code}`, { retired: true }, intent),
    done: `${code} is retired.`,
  });
}

export const bringBack = ({ code }) =>
  change(
    (intent) => patch(`tables/${code}`, { retired: false }, intent),
    `${code} is back on the board.`,
  );

export async function showRetired() {
  const line = ({ code, game }) => [link(code, "/pit/table", { table: code }), gameName(game)];
  const tables = await getAll("tables", { retired: true });
  tell("Retired tables", listing(tables, line, "No table is retired."));
}
