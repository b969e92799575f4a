// The numbers that the house's general ledger gives to the journal's accounts.

import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, fillOnChange, muted } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { pitNames, resultsOf } from "../ui/panels.js";
import { actions, brief, prose, report } from "../ui/sheets.js";

const PATH = "chart-of-accounts";
const WHEN = "It holds for every gaming day that is not yet closed. Closed days keep their numbers.";

export const glNumber = brief("Number", (line) => line.gl_number ?? badge("Not mapped", "warn"));

const numberFields = (line = {}) => [
  text("gl_number", "Number", { value: line.gl_number, placeholder: "04100-20" }),
  text("gl_name", "Name in the general ledger", { value: line.gl_name, required: false }),
];

const gameLabels = async () =>
  new Map((await resultsOf("rated-games")).map(({ game, label }) => [game, label]));

async function addLine() {
  const [lines, games, pits] = await Promise.all([resultsOf(PATH), gameLabels(), pitNames()]);
  const replaced = ({ account, game, pit }) =>
    lines.find((line) => line.account === account && line.game === game && line.pit === pit);
  ask({
    title: "Number for a game or a pit",
    intro: WHEN,
    fields: [
      choice("account", "Account", [...new Set(lines.map(({ account }) => account))], {
        value: "house_win",
      }),
      choice("game", "Game", [["", "Any"], ...games]),
      choice("pit", "Pit", [["", "Any"], ...pits.map((name) => [name, name])]),
      ...numberFields(),
    ],
    doubt: (values) =>
      replaced(values)?.gl_number && `This replaces ${replaced(values).gl_number}. Is that right?`,
    confirm: "Save",
    submit: (body, intent) => post(PATH, body, intent),
    done: "Saved.",
  });
}

function lineButtons(line, games) {
  const { account, game, pit } = line;
  const named = [words(account), games.get(game) ?? game, pit].filter(Boolean).join(", ");
  const action = (verb, fields, done, options) => {
    const title = `${verb} the number of ${named}`;
    const submit = (values, intent) =>
      post(PATH, { account, game, pit, gl_number: null, ...values }, intent);
    const open = () => ask({ title, intro: WHEN, fields: fields(), confirm: verb, submit, done });
    return button(verb, open, { "aria-label": title, ...options });
  };
  return [
    line.gl_number && action("Remove", () => [], "Removed.", { class: "quiet" }),
    action("Set", () => numberFields(line), "Saved."),
  ];
}

export default async function chartPage() {
  const mayChange = may("manage_house");
  fillOnChange("#tools", true, () => mayChange && primary("Number for a game or a pit", addLine));
  const games = await gameLabels();
  return report({
    title: "Accounts",
    path: PATH,
    columns: [
      brief("Account", (line) => words(line.account)),
      brief("Game", ({ game }) => games.get(game) ?? game ?? muted("Any")),
      brief("Pit", ({ pit }) => pit ?? muted("Any")),
      glNumber,
      prose("Name", "gl_name"),
      actions((line) => mayChange && lineButtons(line, games)),
    ],
    note: "The journal takes the line for a table's game and pit, or else its game, or else its pit, or else any.",
  });
}
