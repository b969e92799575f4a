// A gaming day's signed audit bundles.

import { download, runJob } from "../shell/api.js";
import { may } from "../shell/session.js";
import { button } from "../ui/buttons.js";
import { change } from "../ui/dialogs.js";
import { badge, el, listing, muted } from "../ui/dom.js";
import { count, dateTime, words } from "../ui/format.js";
import { panel, resultsOf } from "../ui/panels.js";

function line(bundle) {
  const contents =
    bundle.download && `${count(bundle.rounds)} rounds, ${count(bundle.size / 1000)} kB`;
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
  const build = change((key) => runJob("exports", { gaming_day }, key), "The export has finished.");
  return panel(
    "Signed bundles",
    listing(bundles, line, "This day has not been exported."),
    may("audit") && button("Export day", build),
  );
}
