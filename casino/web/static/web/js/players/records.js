// Changes to what is known of a player.

import { patch, post } from "../shell/api.js";
import { ask } from "../ui/dialogs.js";
import { choice, day, text, tick, whole } from "../ui/fields.js";

const OPTIONAL = { required: false };

const details = (player = {}) => [
  text("name", "Name", { value: player.name, required: !player.id }),
  day("date_of_birth", "Date of birth", { value: player.date_of_birth, ...OPTIONAL }),
  text("card_number", "Card number", {
    value: player.card_number,
    placeholder: "A new one",
    ...OPTIONAL,
  }),
  text("description", "Description", { value: player.description, ...OPTIONAL }),
  tick("namesake", "Not the player who has the same name and date of birth"),
];

export function enrolPlayer() {
  ask({
    title: "Enrol a player",
    fields: details(),
    confirm: "Enrol",
    async submit(body, key) {
      location.assign(`/players/player?id=${(await post("players", body, key)).id}`);
    },
  });
}

export function amendPlayer(player) {
  ask({
    title: `Details of player ${player.id}`,
    fields: details(player),
    confirm: "Save",
    submit: (body, key) => patch(`players/${player.id}`, body, key),
    done: "Saved.",
  });
}

export function mergePlayer(player) {
  ask({
    title: `Merge player ${player.id} into another record`,
    intro: "Their play, cash and exclusions become one person's. This cannot be undone.",
    fields: [whole("into", "Number of the player to keep")],
    confirm: "Merge",
    submit: (body, key) => post(`players/${player.id}/merge`, body, key),
    done: "The records are merged.",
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
    submit: (body, key) => post("exclusions", { player: player.id, ...body }, key),
    done: "The player is excluded.",
  });
}

export function checkIdentity(id, gaming_day) {
  ask({
    title: `Identification of player ${id}`,
    fields: [text("document", "Document seen", { placeholder: "Kind, issuer and number" })],
    confirm: "Record check",
    submit: (body, key) => post(`players/${id}/identity-checks`, { gaming_day, ...body }, key),
    done: "The check is recorded.",
  });
}
