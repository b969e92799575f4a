// Forms. They say what will happen, ask again about the unusual, and put a refusal at its field.

import { button } from "./buttons.js";
import { el, fill, muted, notice } from "./dom.js";
import { readAll } from "./fields.js";

/** A second press sooner than this is a bounce of the first, and no answer to a question. */
const TIME_TO_READ_MS = 700;

export function clearRefusal(node) {
  node.querySelector(".refusal")?.remove();
  for (const control of node.elements) control.ariaInvalid = null;
}

/** Shows a Problem under the field that it names, or else at the foot of the form. */
export function showRefusal(node, { message, field }) {
  clearRefusal(node);
  const said = el("p", { class: "notice bad refusal", role: "alert" }, message);
  const named = field && node.elements.namedItem(field.split(".").pop());
  if (named instanceof HTMLFieldSetElement) {
    named.append(said);
    named.querySelector("input")?.focus();
  } else if (named instanceof Element) {
    named.closest(".field").append(said);
    named.ariaInvalid = "true";
    named.focus();
  } else {
    node.insertBefore(said, node.querySelector("footer"));
  }
  said.scrollIntoView({ block: "nearest" });
}

/**
 * `submit(values, intent)` does it, and `what` names it if its answer is lost.
 * `summary(values)` says what will happen, as the person types.
 * `doubt(values)` gives a question if the values are far from the usual. It takes a second press.
 */
export function form({ what, intro, fields = [], summary, doubt, confirm, submit, cancel }) {
  const read = () => readAll(fields.filter(Boolean));
  const foreseen = el("div", { class: "summary", role: "status" });
  const question = el("div");
  const send = el("button", { class: "primary" }, confirm);
  let asked = null;

  function oninput() {
    asked = null;
    fill(question);
    fill(send, confirm);
    try {
      fill(foreseen, summary?.(read()));
    } catch (problem) {
      // Half-typed. It is refused, with the reason, if it is sent like that.
      if (!problem.code) throw problem;
      fill(foreseen);
    }
  }

  async function mayGoOn(values) {
    const worry = await doubt?.(values);
    if (!worry) return true;
    if (asked?.worry === worry) return performance.now() - asked.at >= TIME_TO_READ_MS;
    asked = { worry, at: performance.now() };
    fill(question, Object.assign(notice(`▲ ${worry}`, "warn"), { role: "alert" }));
    fill(send, "Yes, that is right");
    send.ariaDisabled = "true";
    setTimeout(() => (send.ariaDisabled = null), TIME_TO_READ_MS);
    send.scrollIntoView({ block: "nearest" });
    return false;
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (send.ariaBusy === "true") return;
    send.ariaBusy = "true";
    clearRefusal(node);
    const intent = {
      what,
      get abandoned() {
        return !node.isConnected;
      },
    };
    try {
      const values = read();
      if ((await mayGoOn(values)) && !intent.abandoned) await submit(values, intent);
    } catch (problem) {
      showRefusal(node, problem);
      if (!problem.code) throw problem;
    } finally {
      send.ariaBusy = "false";
    }
  }

  // An Enter that is held down must not answer the question that it raised.
  const onkeydown = (event) => event.repeat && event.key === "Enter" && event.preventDefault();

  const node = el(
    "form",
    { class: "stack", onsubmit, oninput, onkeydown },
    typeof intro === "string" ? muted(intro) : intro,
    fields.map((field) => field?.node),
    foreseen,
    question,
    el("footer", {}, send, cancel && button("Cancel", cancel)),
  );
  oninput();
  return node;
}
