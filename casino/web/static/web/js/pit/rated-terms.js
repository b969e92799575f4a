// A rated table's terms: creating it, its game, and the limits that it posts.

import { refusal } from "../shell/api.js";
import { post } from "../shell/writes.js";
import { postedBets, ratedGames } from "../table/kinds.js";
import { ask } from "../ui/dialogs.js";
import { amount, choice, group, tableCode, whole } from "../ui/fields.js";
import { pitField } from "./placing.js";
import { changeTable, checkingLimits } from "./terms.js";

const MOST_SEATS = 20;
const LIMITS = [
  { name: "ante_min", label: "Minimum bet" },
  { name: "ante_max", label: "Maximum bet" },
  { name: "smallest_chip", label: "Smallest chip" },
];

async function gameField(current) {
  const games = (await ratedGames()).filter(({ game, offered }) => offered || game === current);
  const options = games.map(({ game, label }) => [game, label]);
  const field = choice("game", "Game", options, { value: current });
  return { ...field, chosen: () => games[field.control.selectedIndex] };
}

/** The limits, or null if all are blank. The API takes all three or none. */
function postedOrNone(limits) {
  const lacking = LIMITS.filter(({ name }) => limits[name] === null);
  if (lacking.length === LIMITS.length) return null;
  if (!lacking.length) return limits;
  throw refusal("missing_field", "Give all three limits, or none.", lacking[0].name);
}

export async function createRatedTable(inPit) {
  const [game, pit] = await Promise.all([gameField(), pitField(inPit)]);
  const seats = whole("seats", "Seats", { min: 1, max: MOST_SEATS });
  const fitSeats = () => (seats.control.value = game.chosen()?.seats ?? "");
  game.control.addEventListener("input", fitSeats);
  fitSeats();
  const limits = LIMITS.map(({ name, label }) => amount(name, label, { required: false }));
  ask({
    title: "New rated table",
    intro: "For a game whose bets nobody keys. Its win is known from the counts.",
    fields: [
      group("table", "Table", [
        tableCode("code", "Code", { placeholder: "BJ-02" }),
        game,
        seats,
        pit,
      ]),
      group("limits", "Limits (optional)", limits),
    ],
    confirm: "Create table",
    async submit({ table, limits }, intent) {
      const body = { ...table, kind: "rated", limits: postedOrNone(limits) };
      const { code } = await post("tables", body, intent);
      location.assign(`/pit/table?table=${code}`);
    },
  });
}

export const changeGame = async (table) =>
  changeTable(table, "Game", [await gameField(table.game)], {
    intro: `The table keeps its ${table.seats.length} seats and its limits.`,
  });

export function changePostedLimits(table) {
  const isPosted = Boolean(postedBets(table));
  const fields = LIMITS.map(({ name, label }) =>
    amount(name, label, { value: isPosted ? table.limits[name] : null }),
  );
  changeTable(table, "Limits", [group("limits", "Limits", fields)], {
    intro: "The bets are for the pit to go by. Buy-ins and markers must be in whole chips.",
    ...(isPosted && checkingLimits(LIMITS, table.limits)),
  });
}
