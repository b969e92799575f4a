// Messages that float over the page, and over any dialog.

import { fill, notice } from "./dom.js";

const floating = document.querySelector("#messages");
let toastTimer;

/** Whatever was shown last is on top, so a dialog that has just opened calls this too. */
export function raiseMessages() {
  floating.togglePopover(false);
  floating.togglePopover(true);
}

function show(place, message, tone) {
  fill(place, message && notice(message, tone));
  raiseMessages();
}

/** Shows a message for a few seconds. Null clears it. */
export function toast(message, tone = "good") {
  show("#toast", message, tone);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill("#toast"), tone === "good" ? 4000 : 9000);
}

/** What became of an action. It stays until the next one, or until it is touched. */
export const announce = (message, tone) => show("#outcome", message, tone);

document.querySelector("#outcome").addEventListener("click", () => announce(null));

/** A Problem is for the person. Anything else is a fault of the page's as well. */
export function complain(problem) {
  toast(problem.message, "bad");
  if (!problem.code) throw problem;
}
