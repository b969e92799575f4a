// A table's terms: creating it, its limits, its options and its dealer.

import { hasProgressive, jackpotField, unlinking } from "../jackpots/linking.js";
import { getAll } from "../shell/api.js";
import { may } from "../shell/session.js";
import { patch, post } from "../shell/writes.js";
import { limitedSpots } from "../table/layout.js";
import { ask } from "../ui/dialogs.js";
import { el, fill } from "../ui/dom.js";
import { amount, choice, group, tableCode, text, tick, whole } from "../ui/fields.js";
import { gameName, shortMoney } from "../ui/format.js";
import { pitField } from "./placing.js";

/** An upload of the same name is a later version, which a table gets only when it is chosen. */
export const SHIPPED_RULES = "standard@1";
const USUAL_CHANGE = 5;

/** The limits that a rule set needs, each with the figure that a new table starts from. */
const limitsOf = (layout) => [
  ...limitedSpots(layout).flatMap(({ key, label }) => [
    { name: `${key}_min`, label: `${label} minimum`, usual: 500 },
    { name: `${key}_max`, label: `${label} maximum`, usual: 10_000 },
  ]),
  { name: "smallest_chip", label: "Smallest chip", usual: 50 },
];

/** Limits that follow the rule set chosen. One that two games share keeps what was typed. */
function newLimits(rules) {
  const node = el("div");
  const made = new Map();
  let shown;
  function field({ name, label, usual }) {
    if (!made.has(name)) made.set(name, amount(name, label, { value: usual }));
    return made.get(name);
  }
  function draw() {
    shown = group("limits", "Limits", limitsOf(rules.chosen().felt).map(field));
    fill(node, shown.node);
  }
  rules.control.addEventListener("input", draw);
  draw();
  return { name: "limits", node, read: () => shown.read() };
}

/** A field whose `chosen()` is the whole rule set. */
export function ruleSetChoice(name, ruleSets, value, remark = () => "") {
  const label = (each) => `${each.reference}, ${each.felt.label}${remark(each)}`;
  const options = ruleSets.map((each) => [each.reference, label(each)]);
  const field = choice(name, "Rule set", options, { value });
  return { ...field, chosen: () => ruleSets[field.control.selectedIndex] };
}

async function ruleSetFields(isCurrent, linked) {
  const ruleSets = await getAll("rule-sets");
  const remark = (each) => (each.objections.length ? " (needs a manager's override)" : "");
  const rules = ruleSetChoice(
    "rule_set",
    ruleSets,
    ruleSets.findLast(isCurrent)?.reference,
    remark,
  );
  return [
    rules,
    await jackpotField(rules, linked),
    may("manage_rule_sets") &&
      text("override_reason", "Reason for an override, if one is needed", { required: false }),
  ];
}

const pocketChips = (checked) =>
  tick("pocket_chips", "Pocket chips: players bet with no declared stack", checked);

export async function createTable(inPit) {
  const kinds = [
    ["rng", "Shuffled by the server"],
    ["live", "Real cards"],
  ];
  const [pit, [rules, jackpot, override]] = await Promise.all([
    pitField(inPit),
    ruleSetFields((each) => each.reference === SHIPPED_RULES),
  ]);
  const [kind, pocket] = [choice("kind", "Cards", kinds), pocketChips()];
  function offerPocketChips() {
    pocket.node.hidden = kind.read() !== "live";
    pocket.control.checked = false;
  }
  kind.control.addEventListener("input", offerPocketChips);
  offerPocketChips();
  const table = [
    tableCode("code", "Code", { placeholder: "C4-07" }),
    whole("seats", "Seats", { value: 6 }),
    kind,
    pit,
  ];
  ask({
    title: "New table",
    fields: [group("table", "Table", table), pocket, rules, jackpot, override, newLimits(rules)],
    confirm: "Create table",
    async submit({ table, ...terms }, intent) {
      const { code } = await post("tables", { ...table, ...terms }, intent);
      location.assign(`/pit/table?table=${code}`);
    },
  });
}

export const changeTable = (table, title, fields, checks) =>
  ask({
    title: `${title} of ${table.code}`,
    intro: "A round in progress keeps the terms that it opened with.",
    fields,
    confirm: "Save",
    submit: (body, intent) =>
      patch(`tables/${table.code}`, { ...body, seen_event: table.last_event }, intent),
    done: "Saved.",
    ...checks,
  });

export function checkingLimits(terms, before) {
  const changed = (limits) =>
    terms.filter(({ name }) => limits[name] && limits[name] !== before[name]);
  const said = (limits) => (term) =>
    `${term.label} goes from ${shortMoney(before[term.name])} to ${shortMoney(limits[term.name])}.`;
  const isFar = (one, other) => Math.max(one / other, other / one) > USUAL_CHANGE;
  return {
    summary: ({ limits }) => changed(limits).map(said(limits)).join(" "),
    doubt({ limits }) {
      const far = changed(limits).filter(({ name }) => isFar(limits[name], before[name]));
      return far.length > 0 && `${far.map(said(limits)).join(" ")} Is so large a change right?`;
    },
  };
}

export function changeLimits(table, layout) {
  const terms = limitsOf(layout);
  const fields = terms.map(({ name, label }) => amount(name, label, { value: table.limits[name] }));
  changeTable(
    table,
    "Limits",
    [
      group("limits", "Limits", fields),
      tick("spare_seated", "Seated players keep their old minimum", true),
    ],
    checkingLimits(terms, table.limits),
  );
}

/** A jackpot goes with a rule set that has a progressive bet, so one form changes both. */
export async function changeRules(table, title = "Rule set") {
  const [rules, jackpot, override] = await ruleSetFields(
    (each) => each.content_hash === table.rule_set_hash,
    table.jackpot,
  );
  function summary() {
    const { felt } = rules.chosen();
    const { game, label } = felt;
    if (game === table.game && title === "Jackpot" && !hasProgressive(felt))
      return "This rule set has no progressive bet. Choose one that has.";
    if (game === table.game) return null;
    return table.shift
      ? `This shift is dealing ${gameName(table.game)}. Close the table before it changes game.`
      : `${table.code} changes from ${gameName(table.game)} to ${label}. Check its limits before it opens.`;
  }
  const { field: signature, submit } = unlinking(table);
  changeTable(table, title, [rules, jackpot, override, signature], { summary, submit });
}

export const changeChips = (table) =>
  changeTable(table, "Chips", [pocketChips(table.pocket_chips)], {
    intro: "Settlement and the tray stay exact. Cash buy-ins are still keyed.",
  });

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
