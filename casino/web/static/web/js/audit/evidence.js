// What a regulator takes away: signed checkpoints, the keys, and tests of the decks dealt.

import { download, get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { change } from "../ui/dialogs.js";
import { badge, code, muted, notice } from "../ui/dom.js";
import { dateTime, plural, words } from "../ui/format.js";
import { panel, periodFields, periodOf } from "../ui/panels.js";
import { actions, brief, figure, prose, report, sheet, tally, when } from "../ui/sheets.js";

const DAYS_TESTED = 7;

const verdictBadge = (verdict) => badge(words(verdict), { pass: "good", fail: "bad" }[verdict]);

const TESTS = [
  prose("Test", "description"),
  tally("Decks needed", "decks_needed"),
  figure("Corrected p", (test) => test.corrected_p_value?.toFixed(4)),
  figure("Verdict", (test) => verdictBadge(test.verdict)),
];

async function randomness(period) {
  const found = await get("reports/randomness", period);
  const selfTest = found.self_test_passes ? "passes" : "FAILS";
  return panel(
    "Randomness of the decks dealt",
    [
      muted(
        `${found.shuffle_version} ${selfTest} its self-test. Tested: ${plural(found.decks, "deck")}.`,
      ),
      found.not_from_seed.length > 0 &&
        notice(`Not dealt from their seeds: ${found.not_from_seed.join(", ")}`),
      sheet(TESTS, found.tests, "No deck was shuffled in this period."),
    ],
    verdictBadge(found.verdict),
  );
}

const checkpoints = () =>
  report({
    title: "Signed checkpoints",
    path: "checkpoints",
    query: { limit: 10 },
    columns: [
      brief("No.", "number"),
      when("Signed", "at"),
      brief("Reason", (each) => words(each.reason)),
      prose("Digest", (each) => code(each.digest)),
      actions(({ number }) =>
        button("Save", () => download(`checkpoints/${number}`, {}, `checkpoint-${number}.json`)),
      ),
    ],
    none: "No checkpoint has been signed yet.",
    tools:
      may("audit") &&
      button(
        "Sign one now",
        change((intent) => post("checkpoints", {}, intent), "The checkpoint is signed."),
      ),
  });

async function timestamps() {
  const { configured, checkpoints: waiting, since } = await get("timestamps/backlog");
  if (!configured)
    return panel("Outside timestamps", muted("No timestamp authority is set up."));
  return report({
    title: "Outside timestamps",
    path: "timestamps",
    query: { limit: 10 },
    columns: [
      brief("Checkpoint", "checkpoint"),
      when("Signed", "signed_at"),
      when("Stamped", "stamped_at"),
    ],
    none: "No checkpoint has been stamped yet.",
    tools: waiting
      ? badge(`▲ ${plural(waiting, "checkpoint")} waiting since ${dateTime(since)}`, "warn")
      : badge("✓ None waiting", "good"),
  });
}

const keys = () =>
  report({
    title: "Public keys",
    path: "public-keys",
    columns: [
      prose("Ed25519 key", (key) => code(key.public_key)),
      brief("Use", (key) => (key.current ? "Current" : "Retired")),
    ],
    none: "There is no signing key.",
  });

export const filters = (query) => periodFields(periodOf(query, DAYS_TESTED));

export default function evidence(query) {
  const period = periodOf(query, DAYS_TESTED);
  return Promise.all([randomness(period), checkpoints(), timestamps(), keys()]);
}
