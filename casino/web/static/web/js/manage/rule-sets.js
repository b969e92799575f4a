// Every version of every rule set, with its edge.

import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, code, el, fillOnChange, link, muted } from "../ui/dom.js";
import { file } from "../ui/fields.js";
import { percent } from "../ui/format.js";
import { brief, figure, prose, report } from "../ui/sheets.js";

export const polled = true;

function upload() {
  ask({
    title: "Upload a rule set",
    intro: "A changed file becomes a new version. No table uses it until a supervisor chooses it.",
    fields: [file("file", "TOML or JSON file", { accept: ".toml,.json" })],
    confirm: "Upload",
    submit: (values, intent) => post("rule-sets", values.file, intent),
    done: ({ reference }) => `${reference} is stored. Its par sheet follows shortly.`,
  });
}

function standing({ house_edge, objections }) {
  if (house_edge === null) return badge("Awaits its par sheet");
  return objections.length
    ? [badge("▲ Refused", "warn"), objections.map((each) => muted(each))]
    : badge("✓ Playable", "good");
}

const sideBetEdges = ({ side_bets, felt }) =>
  felt.spots
    .filter(({ key }) => key in side_bets)
    .map(({ key, label, fixed_stake }) => {
      const edge = `${label} ${percent(side_bets[key].edge, 4)}`;
      return el("p", {}, fixed_stake ? `${edge} before the meter` : edge);
    });

export default function ruleSets() {
  fillOnChange(
    "#tools",
    true,
    () => may("manage_rule_sets") && primary("Upload a rule set", upload),
  );
  return report({
    title: "Versions",
    path: "rule-sets",
    columns: [
      brief("Par sheet", (each) =>
        link(each.reference, "/manage/par-sheet", { rules: each.content_hash }),
      ),
      brief("Game", (each) => each.felt.label),
      figure("House edge per Ante", (each) => percent(each.house_edge, 4)),
      figure("Side bet edge", sideBetEdges),
      prose("Standing", standing),
      brief("Hash", (each) => code(each.content_hash.slice(0, 12))),
    ],
  });
}
