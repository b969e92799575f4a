// How a person is shown as a list has them, and beside the player who resembles them.

import { el, muted } from "../ui/dom.js";
import { playerLink } from "../ui/panels.js";
import { brief, prose } from "../ui/sheets.js";

const born = (person) => person.date_of_birth ?? person.birth_year?.toString();

const withAliases = (entry) => [entry.name, entry.aliases && muted(`Also ${entry.aliases}`)];

export const LISTED = [
  prose("Name on the list", withAliases),
  brief("Born", born),
  brief("Until", (entry) => entry.ends_on ?? "No end"),
];

function particulars(name, person) {
  const known = [
    born(person) ? `Born ${born(person)}` : "No date of birth",
    person.card_number && `card ${person.card_number}`,
  ];
  return el("div", {}, name, muted(known.filter(Boolean).join(" · ")));
}

export const reasons = (why) => why.join(", ").replace(/^./, (first) => first.toUpperCase());

export const SIDE_BY_SIDE = [
  prose("Excluded", ({ listed }) => particulars(withAliases(listed), listed)),
  prose("Player", ({ player }) => particulars(playerLink(player.id, player.name), player)),
  prose("Why", ({ why }) => reasons(why)),
];
