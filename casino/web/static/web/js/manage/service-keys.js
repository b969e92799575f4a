// The keys with which other systems read.

import { refusal, send } from "../shell/api.js";
import { may } from "../shell/session.js";
import { remove } from "../shell/writes.js";
import { button, danger, primary } from "../ui/buttons.js";
import { ask, tell } from "../ui/dialogs.js";
import { badge, code, el, fill, muted, notice } from "../ui/dom.js";
import { choice, group, moment, tick, username } from "../ui/fields.js";
import { dateTime, words } from "../ui/format.js";
import { actions, brief, prose, report } from "../ui/sheets.js";

/** What each right that a key may have lets it read. */
const READS = {
  view_table: "A table's state and rounds",
  view_floor: "The floor, alerts and every table's events",
  view_reports: "Reports, ratings and the books",
  view_rule_sets: "Rule sets and jackpots",
  view_slips: "Fills and credits",
  view_drop_boxes: "Drop boxes",
  view_markers: "Markers and credit lines",
  view_receivables: "Receivables",
  view_hand_pays: "Hand pays",
  view_cash_log: "The cash log",
  view_exclusions: "Exclusions",
  view_card_numbers: "Players' card numbers",
  view_players: "Players' names and dates of birth",
  view_staff: "Staff and terminals",
  view_audit: "The casino's log and audit bundles",
};

const OVERLAPS = [
  ["0", "No time: it stops at once"],
  ["1", "An hour"],
  ["24", "A day"],
  ["168", "A week"],
];

/** A secret is never stored, so a lost answer cannot be asked for again. */
async function showSecret(path, body) {
  const { name, key } = await send("POST", path, body).catch((problem) => {
    if (problem.unanswered)
      problem.message += " A secret may have been made. Find the key in the list, and rotate it.";
    throw problem;
  });
  const advice = "This is shown only now. The other system sends it as a bearer token.";
  tell(`Secret of ${name}`, notice(advice, "warn"), el("p", {}, code(key)));
}

function issue() {
  const ticks = Object.entries(READS).map(([right, label]) => tick(right, label));
  ask({
    title: "Issue a key",
    fields: [
      username("name", "Name", { placeholder: "crm" }),
      moment("expires_at", "Expires", { required: false, hint: "Leave empty for never." }),
      group("rights", "May read", ticks),
    ],
    confirm: "Issue",
    submit({ rights: ticked, ...terms }) {
      const rights = Object.keys(ticked).filter((right) => ticked[right]);
      if (!rights.length) throw refusal("no_rights", "Tick what the key may read.", "rights");
      return showSecret("service-keys", { ...terms, rights });
    },
  });
}

function rotateButton({ name, status, expires_at }) {
  const hasExpired = status === "expired";
  const expiry = { required: hasExpired, hint: !hasExpired && "Leave empty to keep it." };
  const rotate = () =>
    ask({
      title: `Rotate ${name}`,
      intro: "The key gets a new secret. If the old one may have been seen, stop it at once.",
      fields: [
        !hasExpired && choice("overlap", "The old secret works for", OVERLAPS, { value: "24" }),
        expires_at && moment("expires_at", "New expiry", expiry),
      ],
      confirm: "Rotate",
      submit: ({ overlap = 0, ...terms }) =>
        showSecret(`service-keys/${name}/rotate`, { ...terms, overlap_hours: Number(overlap) }),
    });
  return button("Rotate", rotate, { "aria-label": `Rotate ${name}` });
}

function revokeButton({ name, last_used_at }) {
  const used = last_used_at ? `It was last used at ${dateTime(last_used_at)}.` : "It is unused.";
  const revoke = () =>
    ask({
      title: `Revoke ${name}`,
      intro: `The other system is cut off at once, and this cannot be undone. ${used}`,
      confirm: "Revoke",
      submit: (_, intent) => remove(`service-keys/${name}`, intent),
      done: `${name} is revoked.`,
    });
  return danger("Revoke", revoke, { "aria-label": `Revoke ${name}` });
}

function standing({ status, overlap_ends_at, old_secret_used_at }) {
  const used = old_secret_used_at ? `last used ${dateTime(old_secret_used_at)}` : "unused";
  return [
    badge(words(status), status === "active" ? "good" : "bad"),
    overlap_ends_at && muted(`Old secret: until ${dateTime(overlap_ends_at)}, ${used}`),
  ];
}

const orNever = (field) => (key) => (key[field] ? dateTime(key[field]) : "Never");

export default function serviceKeys() {
  const manages = may("manage_staff");
  fill("#tools", manages && primary("Issue a key", issue));
  return report({
    title: "Keys of other systems",
    path: "service-keys",
    columns: [
      brief("Name", "name"),
      prose("Status", standing),
      prose("May read", ({ rights }) => rights.map((right) => READS[right] ?? right).join("; ")),
      brief("Last used", orNever("last_used_at")),
      brief("Expires", orNever("expires_at")),
      actions((key) => manages && !key.revoked_at && [rotateButton(key), revokeButton(key)]),
    ],
    none: "No other system has a key.",
  });
}
