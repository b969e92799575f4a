// What reconciliation found. One person explains a variance and another approves.

import { getAll } from "../shell/api.js";
import { may, session } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask, change } from "../ui/dialogs.js";
import { badge, el, link, listing, muted, row } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { money, words } from "../ui/format.js";
import { panel, roundLink } from "../ui/panels.js";

function explain(finding) {
  ask({
    title: `Explain finding ${finding.id}`,
    intro: finding.detail,
    fields: [text("text", "Explanation", { maxlength: 500 })],
    confirm: "Save explanation",
    submit: (body, intent) => post(`findings/${finding.id}/explain`, body, intent),
    done: "Saved. Someone else must approve it.",
  });
}

function standing({ explanation }) {
  if (!explanation) return badge("▲ Unexplained", "bad");
  if (!explanation.approved_by) return badge("Awaits approval", "warn");
  return badge(`✓ Approved by ${explanation.approved_by}`, "good");
}

function line(finding) {
  const { id, explanation, table, shift, gaming_day } = finding;
  const settled = explanation?.approved_by;
  const mayApprove =
    may("audit") && explanation && !settled && explanation.explained_by !== session.username;
  const approve = change(
    (intent) => post(`findings/${id}/approve`, { explanation: explanation.id }, intent),
    "Approved.",
  );
  return [
    el(
      "div",
      {},
      el("b", {}, `${table} · ${words(finding.kind)} · ${money(finding.amount)}`),
      muted(finding.detail),
      explanation && el("p", {}, `${explanation.explained_by}: ${explanation.text}`),
      row(
        standing(finding),
        roundLink(table, finding.round_number),
        shift &&
          link("Transfers", "/audit/ledger", { table, shift, from: gaming_day, to: gaming_day }),
      ),
    ),
    row(
      may("reconcile") && !settled && button("Explain", () => explain(finding)),
      mayApprove && primary("Approve", approve),
    ),
  ];
}

export const findingsPanel = async (gaming_day) =>
  panel(
    "Variances",
    listing(await getAll("findings", { gaming_day }), line, "No variance has been found."),
  );
