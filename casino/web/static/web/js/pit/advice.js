// The exact worth of each way to play a hand. It reads no round.

import { get, getAll } from "../shell/api.js";
import { inOrder } from "../table/cards.js";
import { badge, empty, muted } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { betName, words } from "../ui/format.js";
import { panel } from "../ui/panels.js";
import { brief, figure, sheet } from "../ui/sheets.js";
import { ruleSetChoice, SHIPPED_RULES } from "./terms.js";

const EXAMPLE_CARDS = ["Ks", "Qd", "8h", "4c", "2s", "Th", "6d"];

export async function filters({ rules = SHIPPED_RULES, cards }) {
  const ruleSet = ruleSetChoice("rules", await getAll("rule-sets"), rules);
  const hand = text("cards", "Cards", { value: cards });
  function showExample() {
    hand.control.placeholder = EXAMPLE_CARDS.slice(0, ruleSet.chosen().felt.hand_size).join(" ");
  }
  ruleSet.control.addEventListener("input", showExample);
  showExample();
  return [ruleSet, hand];
}

const forfeit = ([bet, stakes]) =>
  stakes > 0 && muted(`A fold also gives up ${stakes} times any ${betName(bet)} stake.`);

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
    Object.entries(advised.forfeits).map(forfeit),
  ]);
}
