// Players who may be an excluded person, for the pit to confirm or clear.

import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, danger } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, muted, stack } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { actions, prose, report, sheet } from "../ui/sheets.js";
import { SIDE_BY_SIDE } from "./listed.js";

export const polled = true;

const STEPS = {
  confirm: {
    title: "This player is the excluded person",
    effect: "They cannot be seated or bet from now on. Only a manager can take it back.",
    confirm: "Confirm match",
    done: "The player is excluded.",
  },
  clear: {
    title: "This player is someone else",
    effect: "They may play, and this is not asked again.",
    confirm: "Clear match",
    done: "The player is cleared.",
  },
  reopen: {
    title: "Take back the verdict",
    effect: "The match waits to be decided again. Until then the player may play.",
    confirm: "Reopen match",
    done: "The match is open again.",
  },
};

function take(step, match) {
  const { effect, ...wording } = STEPS[step];
  ask({
    ...wording,
    intro: stack(sheet(SIDE_BY_SIDE, [match]), muted(effect)),
    fields: [text("reason", step === "reopen" ? "Reason" : "How you know")],
    submit: (body, intent) => post(`possible-matches/${match.id}/${step}`, body, intent),
  });
}

function verdictOf({ verdict, decided_by, reason, reopened_by }) {
  if (!verdict) return badge("▲ Undecided", "warn");
  if (verdict === "lapsed") return badge("Lapsed");
  if (reopened_by) return badge(`Was ${verdict}; reopened by ${reopened_by}`);
  const said =
    verdict === "confirmed"
      ? badge(`✕ Confirmed by ${decided_by}`, "bad")
      : badge(`✓ Cleared by ${decided_by}`, "good");
  return [said, muted(reason)];
}

function deciding(match) {
  if (!may("supervise") || match.reopened_by) return null;
  const named = (step) => ({ "data-id": `${step}-${match.id}` });
  if (!match.verdict)
    return [
      danger("Confirm", () => take("confirm", match), named("confirm")),
      button("Clear", () => take("clear", match), named("clear")),
    ];
  const mayReopen =
    match.verdict === "cleared" || (match.verdict === "confirmed" && may("lift_exclusions"));
  return mayReopen && button("Reopen", () => take("reopen", match), named("reopen"));
}

export const matches = (title, query) =>
  report({
    title,
    path: "possible-matches",
    query,
    columns: [...SIDE_BY_SIDE, prose("Verdict", verdictOf), actions(deciding)],
    none: query.undecided ? "No match waits to be decided." : "Nobody has been queried.",
  });

export const filters = ({ show, player }) =>
  player ? [] : [choice("show", "Which", [["", "Undecided"], "all"], { value: show })];

export default function possibleMatches({ show, player }) {
  if (player) return matches(`Matches of player ${player}`, { player });
  return show ? matches("All matches", {}) : matches("Undecided matches", { undecided: true });
}
