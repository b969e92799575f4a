// What needs a supervisor, each with the way to deal with it.

import { handPayLink } from "../jackpots/paying.js";
import { markerLink } from "../markers/handling.js";
import { may, session } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { el, link, listing, row } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { dateTime, time, words } from "../ui/format.js";
import { panel, playerLink, roundLink } from "../ui/panels.js";

export function reviewButton(id, alert) {
  const review = () =>
    ask({
      title: "Review alert",
      intro: el("div", {}, whoAndWhere(alert), el("p", {}, alert.detail)),
      fields: [text("note", "Note (optional)", { required: false })],
      confirm: "Mark as reviewed",
      submit: (body, intent) => post(`alerts/${id}/review`, body, intent),
    });
  return may("reconcile") && button("Review", review, { "data-id": `alert-${id}` });
}

/** An alert's text names nobody, since more roles read alerts than may see names. */
export function whoAndWhere({ player, table, seat }) {
  if (!player) return null;
  return el("p", {}, playerLink(player), table && ` at ${table}`, seat && `, seat ${seat}`);
}

/** Where an alert is dealt with. The cash log is that of its own gaming day, which may not be today. */
export function followUp(kind, day) {
  if (kind === "possible_match") return may("view_players") && link("Compare", "/players/matches");
  if (kind === "list_changed") return link("Exclusions", "/players/exclusions");
  if (kind === "hand_pay_undone") return link("Hand pays", "/cage/hand-pays");
  if (["jackpot_changed", "meter_above_break_even"].includes(kind))
    return link("Jackpots", "/pit/jackpots");
  const isOfCash = ["cash_threshold", "identity_lacking", "withholding"].includes(kind);
  return isOfCash && link("Cash log", "/players/cash", { from: day, to: day });
}

function concern(item) {
  const { kind, alert_kind, table, detail, since, round_number, slip, alert, gaming_day } = item;
  const today = !gaming_day || gaming_day === session.house.gaming_day;
  return [
    el(
      "div",
      {},
      el("b", { class: "warn" }, `▲ ${words(alert_kind ?? kind)}`),
      since && el("small", { class: "muted" }, ` ${(today ? time : dateTime)(since)}`),
      whoAndWhere(item),
      el("p", {}, detail),
    ),
    row(
      alert && reviewButton(alert, item),
      table && link(table, "/pit/table", { table }),
      roundLink(table, round_number),
      slip && link(`Slip ${slip}`, "/cage"),
      followUp(alert_kind, gaming_day),
      markerLink(item.marker),
      handPayLink(item.hand_pay),
    ),
  ];
}

export const attentionPanel = (concerns) =>
  el(
    "div",
    { class: "attention" },
    panel(
      "Needs attention",
      el("div", { class: "scrolls" }, listing(concerns, concern, "✓ Nothing needs attention.")),
    ),
  );
