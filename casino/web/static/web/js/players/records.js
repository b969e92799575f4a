// Changes to what is known of a player.

import { get, refusal } from "../shell/api.js";
import { patch, post } from "../shell/writes.js";
import { ask } from "../ui/dialogs.js";
import { el, muted, stack } from "../ui/dom.js";
import { choice, cosigner, day, text, tick, whole } from "../ui/fields.js";

export { checkIdentity } from "./identity.js";

const OPTIONAL = { required: false };

const details = (player = {}) => [
  text("name", "Name", { value: player.name, required: !player.id }),
  day("date_of_birth", "Date of birth", { value: player.date_of_birth, ...OPTIONAL }),
  text("card_number", "Card number", {
    value: player.card_number,
    placeholder: !player.card_number && "A new one",
    ...OPTIONAL,
  }),
  text("description", "Description", { value: player.description, ...OPTIONAL }),
  tick("namesake", "Not the player who has the same name and date of birth"),
];

/** Asks if a newcomer is already enrolled: a second record would split their cash total. */
async function doubtNewcomer({ name, date_of_birth, namesake }) {
  if (namesake || !name) return null;
  const [other] = (await get("player-lookalikes", { name, date_of_birth })).results;
  const born = other?.date_of_birth ? `, born ${other.date_of_birth}` : "";
  return (
    other &&
    `This may be player ${other.id}, ${other.name}${born}: ${other.why.join(", ")}. Is this someone else?`
  );
}

export function enrolPlayer() {
  ask({
    title: "Enrol a player",
    fields: details(),
    doubt: doubtNewcomer,
    confirm: "Enrol",
    async submit(body, intent) {
      location.assign(`/players/player?id=${(await post("players", body, intent)).id}`);
    },
  });
}

export function amendPlayer(player) {
  ask({
    title: `Details of player ${player.id}`,
    fields: details(player),
    confirm: "Save",
    submit(body, intent) {
      // The API leaves an empty detail as it is, so "Saved" would be untrue.
      const cleared = Object.keys(body).find((name) => body[name] === null && player[name]);
      if (cleared)
        throw refusal(
          "detail_cleared",
          "Not saved: this can be changed, but not removed.",
          cleared,
        );
      return patch(`players/${player.id}`, body, intent);
    },
    done: "Saved.",
  });
}

const nameOf = (player) => player.name ?? player.description ?? `player ${player.id}`;

function identified(role, player) {
  const known = [
    `Player ${player.id}`,
    player.date_of_birth && `born ${player.date_of_birth}`,
    player.card_number && `card ${player.card_number}`,
    player.excluded && "excluded",
  ];
  return el(
    "div",
    {},
    `${role}: `,
    el("b", {}, nameOf(player)),
    muted(known.filter(Boolean).join(" · ")),
  );
}

function confirmMerge(player, kept) {
  ask({
    title: `Merge ${nameOf(player)} into ${nameOf(kept)}`,
    intro: stack(
      identified("Goes", player),
      identified("Stays", kept),
      el("p", {}, "Their play, cash and exclusions become one person's."),
    ),
    doubt: () =>
      player.name &&
      kept.name &&
      player.name !== kept.name &&
      "The names differ. Are these really one person?",
    confirm: "Merge",
    submit: (_, intent) => post(`players/${player.id}/merge`, { into: kept.id }, intent),
    done: "The records are merged.",
  });
}

export function mergePlayer(player) {
  ask({
    title: `Merge player ${player.id} into another record`,
    fields: [whole("into", "Number of the player to keep", { min: 1, max: 999_999_999 })],
    confirm: "Compare",
    async submit({ into }) {
      const kept = await get(`players/${into}`).catch((problem) =>
        Promise.reject(Object.assign(problem, { field: "into" })),
      );
      if (kept.id === player.id) throw refusal("same_player", "That is this player.", "into");
      confirmMerge(player, kept);
    },
  });
}

export function undoMerge(player) {
  const merged = player.ids.filter((id) => id !== player.id).map((id) => [id, `Player ${id}`]);
  ask({
    title: `Undo a merge into ${nameOf(player)}`,
    intro:
      "The record takes back its own play, cash and exclusions. What was entered since the merge stays here until its seating is put right.",
    fields: [
      choice("record", "Record to part", merged),
      text("reason", "Reason"),
      cosigner("another supervisor"),
    ],
    confirm: "Undo merge",
    submit: ({ record, ...body }, intent) => post(`players/${record}/unmerge`, body, intent),
    done: (parted) => `Player ${parted.id}, ${nameOf(parted)}, is a record of its own again.`,
  });
}

export function excludePlayer(player) {
  ask({
    title: `Exclude ${player.name ?? `player ${player.id}`}`,
    intro: "They cannot be seated or bet from now on. Only a manager can lift it.",
    fields: [
      choice("kind", "Kind", ["self_excluded", "barred"]),
      day("ends_on", "Last day (empty: until lifted)", OPTIONAL),
      text("note", "Note", OPTIONAL),
    ],
    confirm: "Exclude player",
    submit: (body, intent) => post("exclusions", { player: player.id, ...body }, intent),
    done: "The player is excluded.",
  });
}
