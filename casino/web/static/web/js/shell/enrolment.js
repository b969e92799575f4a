// Making this browser a table's terminal. It keeps the key, and sends it with each sign-in.

import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { fill } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { send } from "./api.js";

/** A key has 43 characters or more, and a code has nine. */
const KEY = /^[\w-]{40,}$/;

/** Stored until the terminal's key arrives, so a lost answer can be fetched even after a reload. */
function retryKey() {
  const random = () => crypto.getRandomValues(new Uint32Array(6)).join("-");
  localStorage.setItem("retry_key", localStorage.getItem("retry_key") ?? random());
  return localStorage.getItem("retry_key");
}

async function exchange(code) {
  try {
    return await send("POST", "terminal-keys", { code, retry_key: retryKey() });
  } catch (problem) {
    if (problem.unanswered) problem.message += " Send the same code again, from this screen.";
    throw problem;
  }
}

function keep({ key, name, table }) {
  for (const item of ["terminal_key", "terminal_label", "retry_key"]) localStorage.removeItem(item);
  if (key) localStorage.setItem("terminal_key", key);
  if (name) localStorage.setItem("terminal_label", `${name}, at ${table}`);
  showEnrolment();
}

const isEnrolled = () => localStorage.getItem("terminal_key") !== null;

function enrol() {
  const forget = isEnrolled() ? " Leave it empty to make this screen forget its key." : "";
  ask({
    title: "Enrol this terminal",
    intro: `A manager gets the code from the Terminals page. A terminal key works too.${forget}`,
    fields: [
      text("code", "Code", {
        required: !isEnrolled(),
        placeholder: "XXX-XXX-XXX",
        autocapitalize: "characters",
        spellcheck: "false",
      }),
    ],
    confirm: "Save",
    submit: async ({ code }) => keep(code && !KEY.test(code) ? await exchange(code) : { key: code }),
  });
}

export function showEnrolment() {
  const label = isEnrolled()
    ? `✓ ${localStorage.getItem("terminal_label") ?? "Terminal key saved"}`
    : "Enrol this terminal";
  fill("#enrolment", button(label, enrol, { class: "quiet" }));
}
