// Forms, and dialogs that hold them.

import { newKey } from "../shell/api.js";
import { button } from "./buttons.js";
import { el, muted, notice, stack, toast } from "./dom.js";
import { readAll } from "./fields.js";

function markField(node, path) {
  const control = path && node.elements[path.split(".").pop()];
  if (!(control instanceof Element)) return;
  control.ariaInvalid = "true";
  control.focus();
}

/** `submit(values, key)` always gets the same key, so one form has at most one effect. */
export function form({ intro, fields = [], confirm, submit, cancel }) {
  const key = newKey();
  const refusal = notice("");
  const send = el("button", { class: "primary" }, confirm);
  refusal.role = "alert";

  async function onsubmit(event) {
    event.preventDefault();
    if (send.ariaBusy === "true") return;
    send.ariaBusy = "true";
    refusal.textContent = "";
    for (const control of node.elements) control.ariaInvalid = null;
    try {
      await submit(readAll(fields.filter(Boolean)), key);
    } catch (problem) {
      refusal.textContent = problem.message;
      markField(node, problem.field);
      if (!problem.code) throw problem;
    } finally {
      send.ariaBusy = "false";
    }
  }

  const node = el(
    "form",
    { class: "stack", onsubmit },
    typeof intro === "string" ? muted(intro) : intro,
    fields.map((field) => field?.node),
    refusal,
    el("footer", {}, send, cancel && button("Cancel", cancel)),
  );
  return node;
}

function open(title, content) {
  const dialog = el("dialog", { "aria-label": title }, el("h2", {}, title), content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Pages that show what a dialog may have changed listen for this. */
export const announceChange = () => dispatchEvent(new Event("changed"));

/** A button's action that writes, says so, and has the page drawn again. */
export const change = (write, done) => async (key) => {
  await write(key);
  toast(done);
  announceChange();
};

/** A form in a dialog. `done` is the message for success, or makes it from the API's answer. */
export function ask({ title, submit, done, ...rest }) {
  const dialog = open(
    title,
    form({
      ...rest,
      cancel: () => dialog.close(),
      async submit(values, key) {
        const answer = await submit(values, key);
        dialog.close();
        if (done) toast(typeof done === "string" ? done : done(answer));
        announceChange();
      },
    }),
  );
}

export function tell(title, ...content) {
  const dialog = open(
    title,
    stack(
      content,
      button("Close", () => dialog.close()),
    ),
  );
  return dialog;
}

/** A dialog of choices, each [label, act]. */
export function offer(title, choices) {
  const choose = (act) => (key) => {
    dialog.close();
    return act(key);
  };
  const dialog = tell(
    title,
    choices.filter(Boolean).map(([label, act]) => button(label, choose(act))),
  );
}
