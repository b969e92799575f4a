// Buttons that act once, and their keyboard shortcuts.

import { el } from "./dom.js";
import { complain } from "./messages.js";

/** `act` gets an intent, to hand on to its write. */
export function button(label, act, { shortcut, ...attributes } = {}) {
  async function onclick(event) {
    // The second tap of a double tap may land on a button that has only just been drawn.
    if (node.ariaBusy === "true" || event.detail > 1) return;
    node.ariaBusy = "true";
    try {
      await act({ what: node.ariaLabel ?? label });
    } catch (problem) {
      complain(problem);
    } finally {
      node.ariaBusy = "false";
    }
  }
  const node = el(
    "button",
    { type: "button", onclick, "aria-keyshortcuts": shortcut, ...attributes },
    label,
    shortcut && el("kbd", { "aria-hidden": "true" }, shortcut),
  );
  return node;
}

export const primary = (label, act, options) =>
  button(label, act, { class: "primary", ...options });
export const danger = (label, act, options) => button(label, act, { class: "danger", ...options });

/** A held key, a browser's own shortcut and anything typed into a dialog are not for the page. */
export const isForPage = (event) =>
  !(event.repeat || event.ctrlKey || event.metaKey || event.altKey) &&
  !document.querySelector("dialog[open], .locked");

export function listenForShortcuts() {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !isForPage(event)) return;
    if (event.target.matches("input") && !/^[a-z]$/i.test(event.key)) return;
    const target = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
    if (!target) return;
    event.preventDefault();
    if (target.matches("input")) target.select();
    else target.click();
  });
}
