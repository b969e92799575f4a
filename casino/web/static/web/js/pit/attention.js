// What needs a supervisor, each with the way to deal with it.

import { post } from "../shell/api.js";
import { may } from "../shell/session.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { el, link, listing, row } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { time, words } from "../ui/format.js";
import { panel, roundLink } from "../ui/panels.js";

export function reviewButton(id, detail) {
  const review = () =>
    ask({
      title: "Review alert",
      intro: detail,
      fields: [text("note", "Note (optional)", { required: false })],
      confirm: "Mark as reviewed",
      submit: (body, key) => post(`alerts/${id}/review`, body, key),
    });
  return may("reconcile") && button("Review", review, { "data-id": `alert-${id}` });
}

function concern({ kind, alert_kind, table, detail, since, round_number, slip, alert }) {
  return [
    el(
      "div",
      {},
      el("b", { class: "warn" }, `▲ ${words(alert_kind ?? kind)}`),
      since && el("small", { class: "muted" }, ` ${time(since)}`),
      el("p", {}, detail),
    ),
    row(
      alert && reviewButton(alert, detail),
      table && link(table, "/pit/table", { table }),
      roundLink(table, round_number),
      slip && link(`Slip ${slip}`, "/cage"),
      alert_kind === "cash_threshold" && link("Cash log", "/players/cash"),
    ),
  ];
}

export const attentionPanel = (concerns) =>
  el(
    "div",
    { class: "attention" },
    panel("Needs attention", listing(concerns, concern, "✓ Nothing needs attention.")),
  );
