// The exact worth of each way to play a hand. It reads no round.

import { get, getAll } from "../shell/api.js";
import { inOrder } from "../table/cards.js";
import { badge, empty, muted } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { panel } from "../ui/panels.js";
import { brief, figure, sheet } from "../ui/sheets.js";
import { SHIPPED_RULES } from "./terms.js";

export async function filters({ rules = SHIPPED_RULES, cards }) {
  const references = (await getAll("rule-sets")).map(({ reference }) => [reference, reference]);
  return [
    choice("rules", "Rule set", references, { value: rules }),
    text("cards", "Cards", { value: cards, placeholder: "Ks Qd 8h 4c 2s" }),
  ];
}

export default async function advice({ rules = SHIPPED_RULES, cards }) {
  if (!cards) return empty("Type a hand's cards, each as rank and suit: Ks is the king of spades.");
  const advised = await get(`rule-sets/${encodeURIComponent(rules)}/advice`, { cards });
  const columns = [
    brief("Choice", ([name]) => words(name)),
    figure("Expected net", ([, value]) => value?.toFixed(4).replace("-", "−") ?? "Not allowed"),
    figure("", ([name]) => name === advised.best && badge("✓ Best", "good")),
  ];
  return panel(`${words(advised.category)}: ${words(advised.best).toLowerCase()}`, [
    inOrder(advised.cards),
    sheet(columns, Object.entries(advised.values)),
    muted(
      "The player's expected net, in units of the opening bet. Optional side bets are left out.",
    ),
  ]);
}
