// Importing a regulator's list: choosing the file, mapping its columns, and seeing what it will do.

import { getAll, request, send, withQuery } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, el, muted, notice, row, stack } from "../ui/dom.js";
import { choice, dateOrder, encoding, group, spreadsheet, text, tick } from "../ui/fields.js";
import { count, plural, words } from "../ui/format.js";
import { playerLink } from "../ui/panels.js";
import { actions, brief, prose, report, sheet, tally, when } from "../ui/sheets.js";
import { LISTED, SIDE_BY_SIDE } from "./listed.js";

const ROWS_PREVIEWED = 6;
const FIELDS = [
  ["ignore", "Ignore it"],
  ["name", "Whole name"],
  "first_name",
  "middle_name",
  "last_name",
  "suffix",
  "aliases",
  "date_of_birth",
  "birth_year",
  "card_number",
  "kind",
  "starts_on",
  "ends_on",
];
/** Refusals that another choice of columns may mend. */
const OF_COLUMNS = ["missing_column", "ambiguous_column", "unknown_kind"];

/** A long list takes longer to read than a page usually waits. */
async function sendPatiently(path, file) {
  const headers = { "Content-Type": "application/octet-stream" };
  return (await request(path, { method: "POST", body: file, headers, signal: null })).json();
}

const headed = (title, ...content) => stack(el("h3", {}, title), content);

function howRead({ name, rows, ignored_because, columns }) {
  const readAs = ({ letter, heading, read_as }) =>
    `${heading || `Column ${letter}`}: ${read_as ? words(read_as).toLowerCase() : "ignored"}`;
  if (ignored_because) return muted(`Sheet “${name}”: ignored.`);
  return muted(
    name && `Sheet “${name}”, ${plural(rows, "row")}. `,
    columns.map(readAs).join(" · "),
  );
}

function whoIsFreed({ frees, freed, freed_players }) {
  if (!frees) return muted("Nobody is freed.");
  return stack(
    notice(`▲ This frees ${plural(frees, "person", "people")}.`, "warn"),
    freed_players.length > 0 &&
      row(
        "Enrolled, and may play again:",
        freed_players.map((id) => playerLink(id)),
      ),
    freed.length > 0 && sheet(LISTED, freed),
    freed.length < frees && muted(`The first ${count(freed.length)} rows are shown.`),
  );
}

function confirmImport(file, options, preview) {
  const { rows, added, players, possible_players, matches, accented_names, frees } = preview;
  const verdict = brief("Match", ({ sure }) =>
    sure ? badge("✕ Sure", "bad") : badge("▲ Possible", "warn"),
  );
  const remap = button("Change columns or sheets", async () => {
    remap.closest("dialog").close();
    await mapColumns(file, options);
  });
  ask({
    title: "Check how the list was read",
    intro: stack(
      el(
        "p",
        {},
        `Rows: ${count(rows)}. New: ${count(added)}. Enrolled players who match: ${players.length}, and possibly ${possible_players.length} more.`,
      ),
      options.regulator && muted(`Whose list it is: ${options.regulator}`),
      preview.warnings.map((warning) => notice(`▲ ${warning}`, "warn")),
      options.replace && whoIsFreed(preview),
      headed(
        "As it was read",
        preview.sheets.map(howRead),
        preview.encoding &&
          muted(
            `The text was read as ${preview.encoding}. `,
            accented_names.length > 0 &&
              `If these look wrong, cancel and choose another encoding: ${accented_names.join(", ")}.`,
          ),
        sheet(LISTED, preview.first_rows.slice(0, ROWS_PREVIEWED), "The file has no rows."),
        row(remap),
      ),
      matches.length > 0 && headed("Whom it matches", sheet([verdict, ...SIDE_BY_SIDE], matches)),
    ),
    doubt: () => frees > 0 && `${plural(frees, "person", "people")} will be free to play. Go on?`,
    confirm: options.replace ? "Replace list" : "Import list",
    submit: (_, intent) =>
      post(withQuery("exclusions/import", { ...options, frees }), file, intent),
    done: (outcome) =>
      `${plural(outcome.added, "exclusion")} added.` +
      (outcome.frees ? ` ${plural(outcome.frees, "person", "people")} freed.` : ""),
  });
}

async function preview(file, options) {
  const path = withQuery("exclusions/import", { ...options, preview: true });
  confirmImport(file, options, await sendPatiently(path, file));
}

/** A heading means the same on every sheet, so each is asked about once. */
async function mapColumns(file, options, cause) {
  const { regulator, columns, encoding } = options;
  const query = { regulator, columns, sheets: options.sheets, encoding };
  const { sheets } = await sendPatiently(withQuery("exclusions/columns", query), file);
  const filled = sheets.filter((each) => each.columns.length > 0);
  const read = filled.filter((each) => !each.ignored_because);
  const shown = (read.length ? read : filled).flatMap((each) => each.columns);
  const asked = [...new Map(shown.map((each) => [each.heading, each])).values()].filter(
    (each) => each.heading,
  );
  const pickColumn = ({ heading, read_as, example }, place) =>
    choice(`column-${place}`, heading, FIELDS, {
      value: read_as ?? "ignore",
      hint: example && `Such as ${example}`,
    });
  const pickSheet = ({ name, ignored_because }, place) =>
    tick(`sheet-${place}`, name, !ignored_because || !read.length);
  ask({
    title: "Say what each column holds",
    intro: stack(
      cause && notice(`▲ ${cause}`, "warn"),
      muted("Your choices are kept for this regulator's next list."),
    ),
    fields: [
      filled.length > 1 && group("ticked", "Sheets to read", filled.map(pickSheet)),
      ...asked.map(pickColumn),
    ].filter(Boolean),
    confirm: "Preview",
    submit({ ticked, ...chosen }) {
      const mapped = asked.map(({ heading }, place) => [heading, chosen[`column-${place}`]]);
      const names = ticked && filled.filter((_, place) => ticked[`sheet-${place}`]);
      return preview(file, {
        ...options,
        columns: JSON.stringify(Object.fromEntries(mapped)),
        sheets: names && JSON.stringify(names.map((each) => each.name)),
      });
    },
  });
}

export async function importList() {
  const earlier = (await getAll("exclusion-imports")).filter((each) => !each.undone_by);
  const known = [...new Set(earlier.map((each) => each.regulator).filter(Boolean))];
  const regulator = text("regulator", "Whose list it is", {
    required: false,
    value: known.length === 1 ? known[0] : null,
    list: "regulators",
  });
  regulator.node.append(
    el(
      "datalist",
      { id: "regulators" },
      known.map((value) => el("option", { value })),
    ),
  );
  ask({
    title: "Import the regulator's list",
    fields: [
      spreadsheet(),
      regulator,
      may("lift_exclusions") && tick("replace", "Replace their last list, freeing anyone left out"),
      dateOrder(),
      choice("kind", "Kind, for rows that state none", ["self_excluded", "barred"]),
      encoding(),
    ].filter(Boolean),
    confirm: "Preview",
    submit: ({ file, ...options }) =>
      preview(file, options).catch((problem) =>
        OF_COLUMNS.includes(problem.code)
          ? mapColumns(file, options, problem.message)
          : Promise.reject(problem),
      ),
  });
}

async function undo(taken) {
  const path = `exclusion-imports/${taken.id}/undo`;
  const foreseen = await send("POST", path, { reason: "Preview", preview: true });
  ask({
    title: `Undo import ${taken.id}`,
    intro: stack(
      whoIsFreed(foreseen),
      muted(`Rows that it dropped, and that come back: ${count(foreseen.restored)}.`),
    ),
    fields: [text("reason", "Reason")],
    confirm: "Undo import",
    submit: (body, intent) => post(path, { ...body, frees: foreseen.frees }, intent),
    done: "The import is undone.",
  });
}

export const imports = () =>
  report({
    title: "Imports",
    path: "exclusion-imports",
    query: { limit: 5 },
    columns: [
      brief("No.", "id"),
      when("When", "imported_at"),
      prose("List", (taken) => taken.regulator ?? "No name"),
      brief("By", "imported_by"),
      tally("Rows", "rows"),
      tally("Added", "added"),
      tally("Dropped", "dropped"),
      actions((taken) =>
        taken.undone_by
          ? badge(`Undone by ${taken.undone_by}`)
          : may("lift_exclusions") && button("Undo", () => undo(taken)),
      ),
    ],
    none: "No import is recorded.",
  });
