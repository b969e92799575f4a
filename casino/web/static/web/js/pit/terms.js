// A table's terms: creating it, its limits, its options and its dealer.

import { getAll } from "../shell/api.js";
import { may } from "../shell/session.js";
import { patch, post } from "../shell/writes.js";
import { ask } from "../ui/dialogs.js";
import { amount, choice, group, tableCode, text, tick, whole } from "../ui/fields.js";
import { shortMoney } from "../ui/format.js";

/** An upload of the same name is a later version, which a table gets only when it is chosen. */
export const SHIPPED_RULES = "standard@1";
const USUAL_CHANGE = 5;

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
    tableCode("code", "Code", { placeholder: "C4-07" }),
    whole("seats", "Seats", { value: 6 }),
    choice("kind", "Cards", kinds),
  ];
  ask({
    title: "New table",
    fields: [
      group("table", "Table", table),
      limitFields(USUAL_LIMITS),
      ...(await ruleSetFields((each) => each.reference === SHIPPED_RULES)),
    ],
    confirm: "Create table",
    async submit({ table, ...terms }, intent) {
      const { code } = await post("tables", { ...table, ...terms }, intent);
      location.assign(`/pit/table?table=${code}`);
    },
  });
}

const changeTable = (table, title, fields, checks) =>
  ask({
    title: `${title} of ${table.code}`,
    intro: "A round in progress keeps the terms that it opened with.",
    fields,
    ...checks,
    confirm: "Save",
    submit: (body, intent) =>
      patch(`tables/${table.code}`, { ...body, seen_event: table.last_event }, intent),
    done: "Saved.",
  });

function checkingLimits(before) {
  const changed = (limits) =>
    Object.keys(LIMITS).filter((name) => limits[name] && limits[name] !== before[name]);
  const said = (limits) => (name) =>
    `${LIMITS[name]} goes from ${shortMoney(before[name])} to ${shortMoney(limits[name])}.`;
  const isFar = (limits) => (name) =>
    Math.max(limits[name] / before[name], before[name] / limits[name]) > USUAL_CHANGE;
  return {
    summary: ({ limits }) => changed(limits).map(said(limits)).join(" "),
    doubt({ limits }) {
      const far = changed(limits).filter(isFar(limits));
      return far.length > 0 && `${far.map(said(limits)).join(" ")} Is so large a change right?`;
    },
  };
}

export const changeLimits = (table) =>
  changeTable(
    table,
    "Limits",
    [
      limitFields(table.limits),
      tick("spare_seated", "Seated players keep their old minimum", true),
    ],
    checkingLimits(table.limits),
  );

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
    submit: (body, intent) => post(`tables/${table.code}/dealer`, body, intent),
    done: ({ dealer }) => `${dealer ?? "Nobody"} is dealing at ${table.code}.`,
  });
}
