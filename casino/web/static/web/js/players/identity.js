// Taking a player's identity, and showing how complete it is.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, muted } from "../ui/dom.js";
import { choice, day, text, tick } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { actions, brief, prose, report } from "../ui/sheets.js";

const OPTIONAL = { required: false };

const listOf = (parts) => parts.map((part) => words(part).toLowerCase()).join(", ");

export function completeness(identity, lacks, by) {
  if (identity === "refused") return badge(`✕ Refused, recorded by ${by}`, "bad");
  if (identity === "complete") return badge(`✓ Identified by ${by}`, "good");
  if (!identity) return badge("▲ Over the threshold: identify", "bad");
  return [badge(`▲ Identified by ${by}, incomplete`, "warn"), muted(`Lacks: ${listOf(lacks)}`)];
}

function outcome({ gaming_day, identity, identity_lacks }) {
  if (identity === "refused") return `The refusal is recorded for ${gaming_day}.`;
  const lacking = identity_lacks.length > 0 ? ` It lacks: ${listOf(identity_lacks)}.` : "";
  return `The check is recorded for ${gaming_day}.${lacking}`;
}

/** `days` are the gaming days that it may be for, the likeliest first. */
export async function checkIdentity({ id }, days) {
  const [player, earlier] = await Promise.all([
    get(`players/${id}`),
    get(`players/${id}/identity-checks`),
  ]);
  const onFile = earlier.results.find((each) => !each.withdrawn_by && each.identity !== "refused");
  const options = [...new Set(days.filter(Boolean))].map((each) => [each, each]);
  ask({
    title: `Identification of ${player.name ?? player.description ?? `player ${player.id}`}`,
    fields: [
      text("name", "Full name", { value: player.name, ...OPTIONAL }),
      day("date_of_birth", "Date of birth", { value: player.date_of_birth, ...OPTIONAL }),
      onFile &&
        tick(
          "on_file",
          `The rest is as on ${onFile.gaming_day} (${onFile.document}), unless typed`,
        ),
      text("address", "Home address", OPTIONAL),
      text("document", "Document seen", { placeholder: "Passport, driving licence", ...OPTIONAL }),
      text("document_issuer", "Issued by", { placeholder: "State or country", ...OPTIONAL }),
      text("document_number", "Document number", OPTIONAL),
      day("document_expires_on", "Expires on", OPTIONAL),
      text("tax_number", "Tax number", OPTIONAL),
      tick("has_no_tax_number", "A visitor from abroad, with no tax number"),
      text("occupation", "Occupation", OPTIONAL),
      tick("refused", "The player refused to give it all"),
      choice("gaming_day", "For gaming day", options),
    ].filter(Boolean),
    confirm: "Record check",
    submit: (body, intent) => post(`players/${player.id}/identity-checks`, body, intent),
    done: outcome,
  });
}

function withdraw(check) {
  ask({
    title: `Withdraw the check for ${check.gaming_day}`,
    intro: "It stays on record and stops counting. Record the right one afterwards.",
    fields: [text("reason", "Reason")],
    confirm: "Withdraw check",
    submit: (body, intent) => post(`identity-checks/${check.id}/withdraw`, body, intent),
    done: "The check is withdrawn.",
  });
}

export const identityChecks = (id) =>
  report({
    title: "Identity checks",
    path: `players/${id}/identity-checks`,
    query: { limit: 5 },
    columns: [
      brief("Gaming day", "gaming_day"),
      prose("Document", "document"),
      prose("Standing", (check) => completeness(check.identity, check.lacks, check.checked_by)),
      actions((check) =>
        check.withdrawn_by
          ? badge(`Withdrawn by ${check.withdrawn_by}`)
          : may("supervise") && button("Withdraw", () => withdraw(check)),
      ),
    ],
    none: "Nobody has checked their identity.",
  });
