// A gaming day's signed audit bundles.

import { download } from "../shell/api.js";
import { runJob } from "../shell/jobs.js";
import { may } from "../shell/session.js";
import { button } from "../ui/buttons.js";
import { change } from "../ui/dialogs.js";
import { badge, el, listing, muted } from "../ui/dom.js";
import { count, dateTime, plural, words } from "../ui/format.js";
import { panel, resultsOf } from "../ui/panels.js";

function line(bundle) {
  const contents =
    bundle.download && `${plural(bundle.rounds, "round")}, ${count(bundle.size / 1000)} kB`;
  return [
    el(
      "div",
      {},
      `${dateTime(bundle.requested_at)}, by ${bundle.requested_by} `,
      bundle.provisional && badge("Provisional", "warn"),
      muted(bundle.failure ?? contents),
    ),
    bundle.download
      ? button("Download", () => download(`exports/${bundle.id}/download`))
      : badge(words(bundle.status), bundle.failure ? "bad" : "muted"),
  ];
}

export async function bundlesPanel(gaming_day) {
  const bundles = await resultsOf("exports", { gaming_day, limit: 5 });
  const build = change(
    (intent) => runJob("exports", { gaming_day }, intent),
    "The bundle is ready.",
  );
  return panel(
    "Signed bundles",
    listing(bundles, line, "This day has not been exported."),
    may("audit") && button("Export day", build),
  );
}
