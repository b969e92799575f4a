// Dialogs: a form, some news, or a choice.

import { button } from "./buttons.js";
import { el, muted, stack } from "./dom.js";
import { form } from "./forms.js";
import { raiseMessages, toast } from "./messages.js";

function open(title, content) {
  const dialog = el("dialog", { "aria-label": title }, el("h2", {}, title), content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  raiseMessages();
  return dialog;
}

/** Pages that show what a dialog may have changed listen for this. */
export const announceChange = () => dispatchEvent(new Event("changed"));

/** `done` is the message for success, or makes it from the API's answer. */
function sayDone(done, answer) {
  if (done) toast(typeof done === "string" ? done : done(answer));
}

/** A button's action that writes, says so, and has the page drawn again. */
export const change = (write, done) => async (intent) => {
  try {
    sayDone(done, await write(intent));
  } finally {
    // A refusal often means that the page was out of date.
    announceChange();
  }
};

/** A form in a dialog. */
export function ask({ title, submit, done, ...rest }) {
  const dialog = open(
    title,
    form({
      what: title,
      ...rest,
      cancel: () => dialog.close(),
      async submit(values, intent) {
        try {
          const answer = await submit(values, intent);
          dialog.close();
          sayDone(done, answer);
        } finally {
          announceChange();
        }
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

/** A dialog of choices, each [label, act] or [label, act, why it cannot be chosen now]. */
export function offer(title, choices) {
  function choice([label, act, whyNot]) {
    const choose = (intent) => {
      dialog.close();
      return act(intent);
    };
    return [button(label, choose, { disabled: Boolean(whyNot) }), whyNot && muted(whyNot)];
  }
  const dialog = tell(title, choices.filter(Boolean).map(choice));
}
