// Runs a page that has the menu beside it.
//
// The page's module exports a default function from the URL's query to the page's content. It runs
// again after every change made here. The module may also export:
//   filters(query)  the fields of a form above the content, which stays whatever the API says
//   stream(query)   the events that make the page run again
//   polled          true, for a page that must stay current and has no stream to read

import { button } from "../ui/buttons.js";
import { fill, fillOnChange, notice, stack } from "../ui/dom.js";
import { clearRefusal, showRefusal } from "../ui/forms.js";
import { complain } from "../ui/messages.js";
import { filterForm } from "../ui/panels.js";
import { betweenPresses } from "../ui/pressing.js";
import { follow, poll } from "./live.js";
import { loadSession, session } from "./session.js";
import { changePassword, start } from "./start.js";

/** A busy floor has many events a second, and nobody reads that fast. */
const REST_MS = 1000;
const POLL_MS = 3000;

const loading = import(`../${document.body.dataset.script}.js`);

const menuButton = document.querySelector("#menu-button");
menuButton.addEventListener("click", () => {
  menuButton.ariaExpanded = String(menuButton.ariaExpanded !== "true");
});

function readQuery() {
  const given = [...new URLSearchParams(location.search)].filter(([, value]) => value.trim());
  const query = Object.fromEntries(given);
  return query.table ? { ...query, table: query.table.trim().toUpperCase() } : query;
}

start(async () => {
  document.querySelector("#account").append(button("Password", changePassword, { class: "quiet" }));
  const page = await loading;
  const query = readQuery();
  let filtersFor;
  let latest = 0;
  let drawn;

  /** Redraws the filters only when the gaming day, and so their defaults, has changed. */
  async function drawFilters() {
    const today = session.house.gaming_day;
    if (!page.filters || filtersFor === today) return;
    const fields = await page.filters(query);
    fillOnChange("#filters", today, () => fields.length > 0 && filterForm(fields));
    filtersFor = today;
  }

  /** A filter that the API refuses is shown at its field. */
  async function contentOrRefusal() {
    const [content, filters] = await Promise.allSettled([
      (async () => page.default(query))(),
      drawFilters(),
    ]);
    if (filters.reason) throw filters.reason;
    const form = document.querySelector("#filters form");
    if (!content.reason) {
      if (form) clearRefusal(form);
      return content.value;
    }
    if (!form || ![404, 422].includes(content.reason.status)) throw content.reason;
    if (!form.querySelector(".refusal")) showRefusal(form, content.reason);
    return notice("Nothing is shown until that is put right.", "muted");
  }

  async function draw() {
    const turn = ++latest;
    const content = stack(await contentOrRefusal());
    // A poll that finds nothing new must not take away a selection of text.
    const same = page.polled && drawn?.isEqualNode(content);
    await betweenPresses(() => {
      if (turn !== latest || same) return;
      drawn = content.cloneNode(true);
      fill("#page", content);
    });
  }
  const drawToday = () => loadSession().then(draw);

  await draw();
  addEventListener("changed", () => drawToday().catch(complain));
  if (page.stream) follow(page.stream(query), draw, { restMs: REST_MS });
  if (page.polled) poll(drawToday, POLL_MS);
});
