// Events as a person reads them: each field in words, and amounts as money.

import { changesOf, valuesOf } from "../amend/describing.js";
import { getAll } from "../shell/api.js";
import { button } from "../ui/buttons.js";
import { tell } from "../ui/dialogs.js";
import { code } from "../ui/dom.js";
import { betName, dateTime, shortMoney, words } from "../ui/format.js";
import { facts } from "../ui/panels.js";
import { actions, brief, prose, when } from "../ui/sheets.js";

/** Numbers in these fields, however deep, are cents, but for a `seat` or a `count`. */
const MONEY = new Set([
  ...["amount", "amounts", "buy_in", "chips", "net", "nets", "win", "returned", "difference"],
  ...["drop", "tolerance", "limits", "wagers", "hold_awards_above", "low_tray"],
  ...["average_bet", "cash", "limit", "owed", "rest"],
  ...["stakes", "from_tray", "from_meter", "reportable", "held"],
]);
/** Text in these is one of the API's own words. Anything else may be a person's, and stays. */
const KEYWORDS = new Set([
  "action",
  "alert_kind",
  "bet_type",
  "capacity",
  "code",
  "fields",
  "held_in",
  "how",
  "method",
  "role",
  "slip_kind",
  "status",
  "table_kind",
]);
/** Too long for a line. Details has them. */
const BULKY = /^(seed|commitment|cards|entries|would_be|shuffle_version)$|_hash$|_sha256$/;
const OFF_WHEN_NULL = new Set([
  "decision_seconds",
  "hold_awards_above",
  "low_tray",
  "dealer",
  "pit",
]);

function arranged({ rated, pocket_chips, second_hands = {} }) {
  const shared = Object.entries(second_hands).map(
    ([seat, first]) => `seat ${seat} is seat ${first}'s second hand`,
  );
  return [rated ? "rated" : pocket_chips ? "pocket chips" : "stacks", ...shared].join(", ");
}

const papersOf = ({ marker, owed, new_marker, rest }) =>
  `marker ${marker} for ${shortMoney(owed)}` +
  (new_marker ? `, replaced by marker ${new_marker} for ${shortMoney(rest)}` : "");

/** Fields that read badly part by part. */
const PHRASES = { arrangement: arranged, papers: papersOf, since: dateTime };

const share = (basisPoints) => `${basisPoints / 100}%`;

/** Events that read badly field by field. Details has the rest. */
const SENTENCES = {
  jackpot_fed: ({ jackpot, stakes, contribution_basis_points: toMeter, reserve_basis_points }) =>
    `Stakes of ${shortMoney(stakes)} for jackpot ${jackpot}: ${share(toMeter)} to the meter` +
    (reserve_basis_points ? `, ${share(reserve_basis_points)} to the reserve` : ""),
  jackpot_linked: ({ jackpot, approved_by }) =>
    (jackpot ? `Plays for jackpot ${jackpot}` : "Plays for no jackpot") +
    (approved_by ? ` · Approved by: ${approved_by}` : ""),
};

const label = (key) => (Number(key) ? `Seat ${key}` : betName(key));

function written(value, key, inMoney = false) {
  const isMoney = (inMoney || MONEY.has(key)) && !["seat", "count"].includes(key);
  if (value === null) return "none";
  if (Object.hasOwn(PHRASES, key)) return PHRASES[key](value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return isMoney ? shortMoney(value) : String(value);
  if (typeof value === "string") return KEYWORDS.has(key) && value ? label(value) : value;
  if (Array.isArray(value))
    return value
      .filter((each) => each?.count !== 0)
      .map((each) => written(each, key, isMoney))
      .join(typeof value[0] === "object" ? "; " : ", ");
  if ("denomination" in value) return `${value.count} × ${shortMoney(value.denomination)}`;
  return Object.entries(value)
    .map(([name, part]) => `${label(name)} ${written(part, name, isMoney)}`)
    .join(", ");
}

function changedLimits({ limits }, before) {
  const changes = Object.entries(limits)
    .filter(([name, cents]) => cents !== before[name])
    .map(([name, cents]) => `${words(name)} ${shortMoney(before[name])} → ${shortMoney(cents)}`);
  return changes.join(", ") || "No limit differs";
}

/** An amendment or a paper record. What it holds only for the books is left to Details. */
function lateGist({ event, day, was, now, reason, reference, record, approved_by }) {
  return record
    ? [`Sheet ${reference} · Approved by: ${approved_by}`, valuesOf(record)]
    : [
        `Event ${event} of ${day} · Reason: ${reason} · Approved by: ${approved_by}`,
        changesOf({ was, now }),
      ];
}

function gist({ kind, data }, limitsBefore) {
  if (Object.hasOwn(SENTENCES, kind)) return SENTENCES[kind](data);
  if ("day_is_open" in data) return lateGist(data);
  const matters = ([key, value]) =>
    !BULKY.test(key) &&
    value !== "" &&
    (value !== null || OFF_WHEN_NULL.has(key)) &&
    !(kind === "round_opened" && key === "limits");
  const said = ([key, value]) =>
    key === "limits" && limitsBefore
      ? changedLimits(data, limitsBefore)
      : `${words(key)}: ${written(value, key)}`;
  return Object.entries(data).filter(matters).map(said).join(" · ");
}

function showEvent({ number, kind, data, previous, digest }) {
  const raw = ([key, value]) => [
    words(key),
    code(typeof value === "string" ? value : JSON.stringify(value)),
  ];
  const entries = Object.entries({ ...data, previous, digest }).map(raw);
  tell(`Event ${number}: ${words(kind)}`, facts(Object.fromEntries(entries)));
}

/** An event holds only the new limits. By event number, these are the ones that it replaced. */
export async function earlierLimits(logPath) {
  const read = (kind) => getAll(logPath, { kind, limit: 1000 });
  const settings = (await Promise.all(["table_created", "limits_changed"].map(read))).flat();
  return new Map(
    settings.slice(1).map((event, index) => [event.number, settings[index].data.limits]),
  );
}

export const eventColumns = (limitsBefore = new Map()) => [
  brief("No.", "number"),
  when("Time", "at"),
  brief("Event", (event) => words(event.kind)),
  prose("By", (event) => event.actor + (event.terminal ? ` at ${event.terminal}` : "")),
  prose("About", (event) => gist(event, limitsBefore.get(event.number))),
  actions((event) => button("Details", () => showEvent(event), { class: "quiet" })),
];
