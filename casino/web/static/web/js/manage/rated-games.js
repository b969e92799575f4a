// The games that a rated table may be, each with the figures that its ratings go by.

import { may } from "../shell/session.js";
import { patch, post } from "../shell/writes.js";
import { changedFrom } from "../amend/amending.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, fillOnChange } from "../ui/dom.js";
import { text, tick, whole } from "../ui/fields.js";
import { money, percent } from "../ui/format.js";
import { actions, brief, figure, prose, report, sum, tally } from "../ui/sheets.js";

const SAMPLE_BET = 10_000;
const USUAL_EDGES = [10, 2000];

const hourly = ({ edge_basis_points, decisions_per_hour }) =>
  Math.round((SAMPLE_BET * decisions_per_hour * edge_basis_points) / 10_000);

/** A field that is typed in per cent, and reads as basis points. */
function edgeField(basisPoints) {
  const field = whole("edge_basis_points", "House edge, in per cent", {
    value: basisPoints === undefined ? null : basisPoints / 100,
    max: 50,
    step: 0.01,
  });
  return { ...field, read: () => Math.round(field.read() * 100) };
}

const figureFields = (game = {}) => [
  text("label", "Name", { value: game.label }),
  edgeField(game.edge_basis_points),
  whole("decisions_per_hour", "Decisions an hour", {
    value: game.decisions_per_hour,
    min: 1,
    max: 600,
  }),
  whole("seats", "Seats of a new table", { value: game.seats, min: 1, max: 20 }),
];

const CHECKS = {
  summary: (game) =>
    hourly(game) > 0 &&
    `An hour at an average bet of ${money(SAMPLE_BET)} is a theoretical win of ${money(hourly(game))}.`,
  doubt: ({ edge_basis_points: edge }) =>
    (edge < USUAL_EDGES[0] || edge > USUAL_EDGES[1]) &&
    `Few games have an edge of ${percent(edge / 10_000, 2)}. Is it right?`,
};

function addGame() {
  const hint = "Small letters, digits and underscores, for requests and downloads. It is for good.";
  ask({
    title: "Add a rated game",
    fields: [
      ...figureFields(),
      text("game", "Key", { placeholder: "sic_bo", autocapitalize: "none", hint }),
    ],
    ...CHECKS,
    confirm: "Add game",
    submit: (body, intent) => post("rated-games", body, intent),
    done: ({ label }) => `${label} is in the list.`,
  });
}

function changeGame(game) {
  ask({
    title: `Change ${game.label}`,
    intro: "Bets that have been noted keep the figures that they were noted with.",
    fields: [...figureFields(game), tick("offered", "New tables may choose it", game.offered)],
    ...CHECKS,
    confirm: "Save",
    // Only what was changed, so as not to undo another manager's change.
    submit: (values, intent) =>
      patch(`rated-games/${game.game}`, changedFrom(game, values), intent),
    done: "Saved.",
  });
}

export default function ratedGamesPage() {
  const mayChange = may("manage_rule_sets");
  fillOnChange("#tools", true, () => mayChange && primary("Add a game", addGame));
  return report({
    title: "Games",
    path: "rated-games",
    columns: [
      prose("Game", (game) => [game.label, " ", !game.offered && badge("Withdrawn")]),
      brief("Key", "game"),
      figure("House edge", (game) => percent(game.edge_basis_points / 10_000, 2)),
      tally("Decisions an hour", "decisions_per_hour"),
      sum(`An hour at ${money(SAMPLE_BET)}`, hourly),
      tally("Seats", "seats"),
      actions(
        (game) =>
          mayChange &&
          button("Change", () => changeGame(game), { "aria-label": `Change ${game.label}` }),
      ),
    ],
    note: "Theoretical win = average bet × decisions an hour × hours × edge.",
  });
}
