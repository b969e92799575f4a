// A table's terms: creating it, its limits, its options and its dealer.

import { getAll, patch, post } from "../shell/api.js";
import { may } from "../shell/session.js";
import { ask } from "../ui/dialogs.js";
import { amount, choice, group, text, tick, whole } from "../ui/fields.js";

const LIMITS = {
  ante_min: "Ante minimum",
  ante_max: "Ante maximum",
  queens_up_min: "Queens Up minimum",
  queens_up_max: "Queens Up maximum",
  smallest_chip: "Smallest chip",
};
const USUAL_LIMITS = {
  ante_min: 500,
  ante_max: 10_000,
  queens_up_min: 500,
  queens_up_max: 10_000,
  smallest_chip: 50,
};

const limitFields = (limits) =>
  group(
    "limits",
    "Limits",
    Object.entries(LIMITS).map(([name, label]) => amount(name, label, { value: limits[name] })),
  );

async function ruleSetFields(isCurrent) {
  const ruleSets = await getAll("rule-sets");
  const label = (each) =>
    each.reference + (each.objections.length ? " (needs a manager's override)" : "");
  const options = ruleSets.map((each) => [each.reference, label(each)]);
  return [
    choice("rule_set", "Rule set", options, { value: ruleSets.findLast(isCurrent)?.reference }),
    may("manage_rule_sets") &&
      text("override_reason", "Reason for an override, if one is needed", { required: false }),
  ];
}

export async function createTable() {
  const kinds = [
    ["rng", "Shuffled by the server"],
    ["live", "Real cards"],
  ];
  const table = [
    text("code", "Code", { placeholder: "C4-07" }),
    whole("seats", "Seats", { value: 6 }),
    choice("kind", "Cards", kinds),
  ];
  ask({
    title: "New table",
    fields: [
      group("table", "Table", table),
      limitFields(USUAL_LIMITS),
      ...(await ruleSetFields((each) => each.name === "standard")),
    ],
    confirm: "Create table",
    async submit({ table, ...terms }, key) {
      const { code } = await post("tables", { ...table, ...terms }, key);
      location.assign(`/pit/table?table=${code}`);
    },
  });
}

const changeTable = (table, title, fields) =>
  ask({
    title: `${title} of ${table.code}`,
    intro: "A round in progress keeps the terms that it opened with.",
    fields,
    confirm: "Save",
    submit: (body, key) => patch(`tables/${table.code}`, body, key),
    done: "Saved.",
  });

export const changeLimits = (table) =>
  changeTable(table, "Limits", [
    limitFields(table.limits),
    tick("spare_seated", "Seated players keep their old minimum", true),
  ]);

export const changeRules = async (table) =>
  changeTable(
    table,
    "Rule set",
    await ruleSetFields((each) => each.content_hash === table.rule_set_hash),
  );

export function changeOptions(table) {
  const option = (make, name, label) =>
    make(name, label, { value: table[name], required: false, placeholder: "off" });
  changeTable(table, "Options", [
    option(whole, "decision_seconds", "Seconds to decide"),
    option(amount, "hold_awards_above", "Hold awards above"),
    option(amount, "low_tray", "Warn when the tray is below"),
  ]);
}

export async function assignDealer(table) {
  const dealers = (await getAll("staff", { role: "dealer" })).filter((each) => each.active);
  const options = dealers.map((each) => [each.username, `${each.name} (${each.username})`]);
  ask({
    title: `Dealer of ${table.code}`,
    intro: "A relief dealer takes over the table as it stands.",
    fields: [choice("dealer", "Dealer", [["", "Nobody"], ...options], { value: table.dealer })],
    confirm: "Assign",
    submit: (body, key) => post(`tables/${table.code}/dealer`, body, key),
    done: ({ dealer }) => `${dealer ?? "Nobody"} is dealing at ${table.code}.`,
  });
}
