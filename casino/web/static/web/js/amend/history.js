// A table's entries, each with its amendments under it and the way to put it right.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { chipCount, inOrderOfValue } from "../table/chips.js";
import { button } from "../ui/buttons.js";
import { el, muted } from "../ui/dom.js";
import { amount } from "../ui/fields.js";
import { betName, words } from "../ui/format.js";
import { resultsOf, roundLink } from "../ui/panels.js";
import { actions, prose, report, when } from "../ui/sheets.js";
import { changedFrom, putRight } from "./amending.js";
import { amendmentNote, valuesOf } from "./describing.js";
import { paperRecordForm, timeField } from "./paper-record.js";
import { playerField } from "./player-field.js";
import { roundForm } from "./round-form.js";

const AT_THE_TABLE = "the dealer or another supervisor";
const OR_THE_CAGE = "a cashier, the dealer or another supervisor";

const buyInForm = ({ stands }) => ({
  fields: [
    amount("buy_in", "Cash buy-in", { value: stands.buy_in }),
    amount("chips", "Chips brought", { value: stands.chips }),
    playerField("player", { player: stands.player }),
  ],
  shouldBe: ({ player: who, ...amounts }) => changedFrom(stands, { ...amounts, ...who }),
});

const figureForm =
  (name, label, options) =>
  ({ stands }) => ({
    fields: [amount(name, label, { value: stands[name], ...options })],
    shouldBe: (values) => changedFrom(stands, values),
  });

const chipsForm = ({ stands }, table) => ({
  intro: "Enter the chips that were really there.",
  fields: [chipCount("Chips", table.limits.smallest_chip, stands.chips)],
  shouldBe: (values) => changedFrom({ chips: inOrderOfValue(stands.chips) }, values),
});

const netForm = (entry) => ({
  ...figureForm("net", "The player's gain (negative if taken)", { inputmode: "text" })(entry),
  intro: "Enter what the player really gained on this bet.",
});

const paymentForm = ({ stands }) => ({
  fields: [
    amount("chips", "Chips", { value: stands.chips }),
    amount("cash", "Cash", { value: stands.cash }),
  ],
  shouldBe: (values) => changedFrom(stands, values),
});

const ratingForm = ({ stands }) => ({
  intro: "Enter the true average bet, or when the player really stopped. 0 is a pause.",
  fields: [
    amount("average_bet", "Average bet", { value: stands.average_bet }),
    timeField("until", "Stopped at", stands.until, { required: Boolean(stands.until) }),
  ],
  shouldBe: (values) => changedFrom(stands, values),
});

const ofMarker = (what) => (entry) => `${what} ${entry.marker}`;
const ofSeat = (what) => (entry) => `${what} at seat ${entry.seat}`;
const ofShift = (what) => (entry) => `${what} of shift ${entry.shift}`;
const ofBet = (what) => (entry) =>
  `${what} of seat ${entry.seat}'s ${betName(entry.bet_type)} in round ${entry.round}`;
const slipName = (entry) => `${words(entry.slip_kind)} ${entry.slip}`;
const settlingName = (entry) =>
  `Receivable of round ${entry.round} ${words(entry.how).toLowerCase()}`;

/** By event: [what such entries are called, one's title, its form, who co-signs]. */
export const KINDS = {
  player_seated: ["Buy-ins on sitting down", ofSeat("Buy-in"), buyInForm],
  stack_topped_up: ["Top-ups", ofSeat("Top-up"), buyInForm],
  tip_given: ["Tips", ofSeat("Tip"), figureForm("amount", "Tip")],
  rating_noted: ["Ratings", ofSeat("Rating"), ratingForm],
  marker_issued: ["Markers", ofMarker("Marker"), figureForm("amount", "Amount lent")],
  marker_paid: [
    "Payments on markers",
    ofMarker("Payment on marker"),
    paymentForm,
    "the dealer or another supervisor, or a cashier if it was paid at the cage",
  ],
  round_settled: ["Rounds with real cards", (entry) => `Round ${entry.round}`, roundForm],
  mispay_recorded: ["Mispays", ofBet("Mispay"), netForm],
  correction_recorded: ["Corrections", ofBet("Correction"), netForm],
  shift_opened: ["Opening counts", ofShift("Opening count"), chipsForm],
  shift_closed: ["Closing counts and rolls", ofShift("Closing count"), chipsForm],
  slip_requested: ["Fills and credits", slipName, chipsForm, OR_THE_CAGE],
  paper_slip_entered: ["Paper slips", slipName, chipsForm, OR_THE_CAGE],
  paper_record_entered: [
    "Paper records",
    (entry) => `Paper record ${entry.reference}`,
    paperRecordForm,
  ],
  receivable_settled: [
    "Settled receivables",
    settlingName,
    figureForm("amount", "Amount"),
    OR_THE_CAGE,
  ],
  drop_counted: ["Drop boxes", ofShift("Drop")],
};

const titleOf = (entry) => KINDS[entry.kind]?.[1](entry) ?? words(entry.kind);

function putRightButton(code, entry) {
  const [, , formOf, signer = AT_THE_TABLE] = KINDS[entry.kind] ?? [];
  if (!may("supervise")) return null;
  if (!formOf) return muted("In the count room");
  const title = titleOf(entry);
  async function open() {
    // Read again, since someone else may have put it right since this list was drawn.
    const [[latest], table] = await Promise.all([
      resultsOf(`tables/${code}/entries`, { number: entry.number }),
      get(`tables/${code}`),
    ]);
    const form = await formOf(latest, table);
    putRight({ table: code, event: entry.number, title, signer, ...form });
  }
  return button("Put right", open, {
    "aria-label": `Put right: ${title}`,
    "data-id": `entry-${entry.number}`,
  });
}

function story(code, entry) {
  const { kind, round, stands, amendments } = entry;
  const isRound = kind === "round_settled";
  return [
    el("b", {}, isRound ? roundLink(code, round) : titleOf(entry)),
    el("small", { class: "muted" }, !isRound && ` by ${entry.actor},`, ` event ${entry.number}`),
    valuesOf(amendments[0]?.was ?? stands),
    amendments.map(amendmentNote),
  ];
}

export const entriesPanel = (code, { title, query, none, tools }) =>
  report({
    title,
    path: `tables/${encodeURIComponent(code)}/entries`,
    query,
    columns: [
      when("Time", "at"),
      prose("Entry", (entry) => story(code, entry)),
      actions((entry) => putRightButton(code, entry)),
    ],
    none,
    tools,
  });
