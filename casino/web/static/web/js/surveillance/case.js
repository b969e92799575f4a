// One case: what the evidence is, what it is not, and the notes made on it.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { el, fill, link, listing, muted, notice, row, setTitle } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { addDays, count, dateTime, plural, signedMoney, words } from "../ui/format.js";
import { columns, facts, figures, panel } from "../ui/panels.js";
import { evidenceChart } from "./chart.js";
import { keyRounds } from "./key-rounds.js";
import { evidence, KINDS, OUTCOMES, status, subject } from "./words.js";

const ACTIONS = {
  notes: { label: "Add a note", done: "The note is kept." },
  close: {
    label: "Close the case",
    intro: "The watch goes on. Only hands played from now on can open another case.",
    done: "The case is closed.",
  },
  reopen: { label: "Reopen the case", done: "The case is open again." },
};

function actionButton(id, action) {
  const { label, ...wording } = ACTIONS[action];
  const act = () =>
    ask({
      title: label,
      ...wording,
      fields: [
        action === "close" && choice("outcome", "Outcome", Object.entries(OUTCOMES)),
        text("note", "Note", { maxlength: 500 }),
      ],
      confirm: label,
      submit: (body, intent) => post(`surveillance/cases/${id}/${action}`, body, intent),
    });
  return (action === "close" ? primary : button)(label, act);
}

function cost({ kind, cost: { hands, net, expected, by_decisions, by_changes }, dealers }) {
  const dealt = Object.entries(dealers).map(([name, many]) => `${name} (${count(many)})`);
  return [
    facts({
      [kind === "deck" ? "The players' result" : "The player's result"]: signedMoney(net),
      "Expected at best play": signedMoney(expected),
      "Beyond expectation": signedMoney(net - expected),
      "Gained by unusual decisions": kind === "hole_cards" && signedMoney(by_decisions),
      "Gained by mispays, voids and changes": by_changes !== 0 && signedMoney(by_changes),
      "Hands dealt by": dealt.join(", "),
    }),
    muted(
      `Over the ${plural(hands, "hand")} that took the evidence to its peak. Luck is in it too.`,
    ),
  ];
}

const headlineCost = ({ kind, cost: { net, expected, by_changes } }) =>
  kind === "favours"
    ? ["Gained by them", signedMoney(by_changes), "Mispays, voids and changes"]
    : ["Beyond expectation", signedMoney(net - expected), "Above zero is the house's loss"];

function further({ player, points, kind, table, gaming_day: day }) {
  if (kind === "deck")
    return link("That day's players", "/pit/winners", { table, from: day, to: day });
  const from = points[0] && addDays(points[0].at.slice(0, 10), -1);
  return row(
    link("All their rounds", "/pit/rounds", { player }),
    link("Their mistakes", "/pit/mistakes", { player, from }),
    link("Their results by dealer", "/pit/pairs", { player, from }),
  );
}

const note = ({ action, text: said, by, at, outcome }) =>
  el(
    "div",
    {},
    el("b", {}, `${words(action)} by ${by}, ${dateTime(at)}`, outcome && `: ${OUTCOMES[outcome]}`),
    el("p", {}, said),
  );

const points = (lines) =>
  el(
    "ul",
    { class: "points" },
    lines.map((line) => el("li", {}, line)),
  );

export default async function showCase({ id }) {
  if (!/^\d{1,9}$/.test(id ?? ""))
    return notice(["No case is named. ", link("See the cases", "/surveillance")]);
  const found = await get(`surveillance/cases/${id}`);
  setTitle(`Case ${found.id}: ${KINDS[found.kind].toLowerCase()}`);
  const actions = may("work_cases") ? ["notes", found.status === "open" ? "close" : "reopen"] : [];
  fill(
    "#tools",
    actions.map((action) => actionButton(found.id, action)),
  );
  return [
    el("p", { class: "row" }, el("span", {}, subject(found)), status(found)),
    figures(
      ["Evidence at its peak", evidence(found.peak), `A flag takes ${evidence(found.level)}`],
      [
        "Flagged after",
        found.flagged_at ? plural(found.flagged_at, "hand") : "—",
        `of ${count(found.hands)}`,
      ],
      headlineCost(found),
      ["Opened", dateTime(found.opened_at)],
    ),
    columns(
      panel("What it shows", points(found.shows)),
      panel("What it does not show", points(found.does_not_show)),
    ),
    columns(
      panel("The evidence over time", evidenceChart(found)),
      panel("What it has cost", [cost(found), further(found)]),
    ),
    panel("The rounds that carry it", keyRounds(found)),
    panel("Notes", listing(found.notes, note, "There are none yet.")),
  ];
}
