// Runs a page that has the menu beside it.
//
// The page's module exports a default function from the URL's query to the page's content. It runs
// again after every change made here. It may also export `stream(query)`, the events that make it
// run again.

import { button } from "../ui/buttons.js";
import { fill, stack, toast } from "../ui/dom.js";
import { follow } from "./live.js";
import { changePassword, start } from "./start.js";

/** A busy floor has many events a second, and nobody reads that fast. */
const REST_MS = 1000;

// Redrawing a button between the press and the release would swallow the click.
let released = null;
addEventListener("pointerdown", () => {
  released = new Promise((resume) => {
    addEventListener("click", () => setTimeout(resume), { once: true });
    setTimeout(resume, REST_MS);
  });
});

const loading = import(`../${document.body.dataset.script}.js`);

start(async () => {
  document.querySelector("#account").append(button("Password", changePassword, { class: "quiet" }));
  const page = await loading;
  const query = Object.fromEntries(new URLSearchParams(location.search));
  let latest = 0;
  async function draw() {
    const turn = ++latest;
    const content = await page.default(query);
    await released;
    if (turn === latest) fill("#page", stack(content));
  }
  await draw();
  addEventListener("changed", () => draw().catch((problem) => toast(problem.message, "bad")));
  if (page.stream) follow(page.stream(query), draw, { restMs: REST_MS });
});
