// Building the page. A string always becomes a text node, never markup.

import { withQuery } from "../shell/api.js";

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name === "class") node.setAttribute(name, present([value]).join(" "));
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

export const el = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const find = (target) => (typeof target === "string" ? document.querySelector(target) : target);

const identity = (node) => node.dataset.id ?? node.ariaLabel ?? node.textContent;

const scrollers = (container) => [...container.querySelectorAll(".sheet, .scrolls")];

/** Replaces a container's content. Keyboard focus, the caret and scrolling stay where they were. */
export function fill(target, ...children) {
  const container = find(target);
  const focused = container.contains(document.activeElement) && document.activeElement;
  const scrolled = scrollers(container).map((each) => [each.scrollLeft, each.scrollTop]);
  container.replaceChildren(...present(children));
  scrollers(container).forEach(
    (each, index) => scrolled[index] && each.scrollTo(...scrolled[index]),
  );
  if (!focused) return;
  const controls = [...container.querySelectorAll("a, button, input")];
  const successor = controls.find((each) => identity(each) === identity(focused));
  successor?.focus({ preventScroll: true });
  if (successor?.type === "text")
    successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}

/** Like `fill`, but leaves the container alone, with anything typed in it, until `state` changes. */
export function fillOnChange(target, state, draw) {
  const container = find(target);
  const drawnFrom = JSON.stringify(state);
  if (container.drawnFrom === drawnFrom) return;
  container.drawnFrom = drawnFrom;
  fill(container, draw());
}

export const row = (...children) => el("div", { class: "row" }, children);
export const stack = (...children) => el("div", { class: "stack" }, children);
export const muted = (...children) => el("p", { class: "muted" }, children);
export const empty = (message) => el("p", { class: "empty" }, message);
export const code = (text) => el("code", {}, text);
export const badge = (text, tone = "muted") => el("span", { class: ["badge", tone] }, text);
export const notice = (message, tone = "bad") => el("p", { class: ["notice", tone] }, message);
export const link = (text, path, query) => el("a", { href: withQuery(path, query) }, text);

export function listing(items, draw, whenEmpty) {
  if (!items.length) return empty(whenEmpty);
  return el(
    "ul",
    { class: "listing" },
    items.map((item) => el("li", {}, draw(item))),
  );
}

export function setTitle(title) {
  fill("h1", title);
  document.title = `${title} · Crazy 4`;
}
