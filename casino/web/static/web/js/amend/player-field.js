// Choosing who someone was: search by name, number or card, or describe someone new.

import { refusal } from "../shell/api.js";
import { el, fill } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { complain } from "../ui/messages.js";
import { playerName, resultsOf } from "../ui/panels.js";

const TYPING_MS = 250;
const MOST_MATCHES = 10;
const NEW = "new";
const AS_IT_STANDS = "same";

const option = (value, label) => el("option", { value }, label);

export function describe({ id, name, description, date_of_birth, excluded }) {
  const details = [
    `player ${id}`,
    date_of_birth && `born ${date_of_birth}`,
    excluded && "excluded",
  ];
  return `${name ?? description ?? "Anonymous"} (${details.filter(Boolean).join(", ")})`;
}

export async function matches(typed) {
  const [holders, named] = await Promise.all([
    // Text that could not be a card number is refused as one.
    resultsOf("players", { card_number: typed }).catch((problem) =>
      problem.status === 422 ? [] : Promise.reject(problem),
    ),
    resultsOf("players", { search: typed, limit: MOST_MATCHES }),
  ]);
  return [...holders, ...named.filter(({ id }) => id !== holders[0]?.id)];
}

/** Reads as { player }, as { description }, or as {} for someone of whom nothing is known. */
export function playerField(name, { player } = {}) {
  const search = text(`${name}-search`, "Find by name, number or card", {
    required: false,
    maxlength: 100,
  });
  const who = choice(name, "Who", []);
  const standing = option(AS_IT_STANDS, player ? `Player ${player}` : "Someone unknown");
  if (player)
    playerName(player).then((found) => found && fill(standing, `${found} (player ${player})`));
  fill(who.control, standing);

  async function look(typed) {
    const found = await matches(typed);
    if (typed !== search.read()) return;
    fill(
      who.control,
      option("", found.length ? `Choose: ${found.length} found` : "Choose: nobody found"),
      found.map((each) => option(each.id, describe(each))),
      option(NEW, `Someone new, described as “${typed}”`),
    );
  }
  let timer;
  search.control.addEventListener("input", () => {
    const typed = search.read();
    clearTimeout(timer);
    fill(who.control, typed ? option("", "Searching…") : standing);
    if (typed) timer = setTimeout(() => look(typed).catch(complain), TYPING_MS);
  });

  function read() {
    const chosen = who.read();
    if (!chosen) throw refusal("nobody_chosen", "Choose who it was from the list.", name);
    if (chosen === AS_IT_STANDS) return player ? { player } : {};
    return chosen === NEW ? { description: search.read() } : { player: Number(chosen) };
  }
  return { name, node: el("div", { class: "pair wide" }, search.node, who.node), read };
}
