// The screens at which dealers may sign in.

import { send } from "../shell/api.js";
import { may } from "../shell/session.js";
import { patch } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask, tell } from "../ui/dialogs.js";
import { code, el, fill, notice } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { tableCodes } from "../ui/panels.js";
import { actions, brief, report } from "../ui/sheets.js";
import { activeBadge } from "./staff.js";

/** A key is never stored, so a lost answer cannot be asked for again. */
async function showKey(path, body) {
  const { name, key } = await send("POST", path, body).catch((problem) => {
    if (problem.unanswered)
      problem.message +=
        " A key may have been made. Find the terminal in the list, and use New key.";
    throw problem;
  });
  const advice =
    "This key is shown only now. On the terminal's sign-in page, choose Enrol this terminal and enter it.";
  tell(`Key of ${name}`, notice(advice, "warn"), el("p", {}, code(key)));
}

async function enrol() {
  ask({
    title: "Enrol a terminal",
    fields: [
      text("name", "Name", { placeholder: "c4-01-screen" }),
      choice("table", "Table", await tableCodes()),
    ],
    confirm: "Enrol",
    submit: (body) => showKey("terminals", body),
  });
}

function keyButton({ name, table }) {
  const reissue = () =>
    ask({
      title: `New key for ${name}`,
      intro: `The old key stops working, and whoever is signed in on it at ${table} is signed out.`,
      confirm: "Issue a new key",
      submit: () => showKey(`terminals/${name}/key`),
    });
  return button("New key", reissue, { "aria-label": `New key for ${name}` });
}

function switchButton({ name, table, active }) {
  const verb = active ? "Disable" : "Enable";
  const confirm = () =>
    ask({
      title: `${verb} ${name}`,
      intro: active
        ? `Whoever is signed in on it at ${table} is signed out at once, even in mid-round.`
        : `Dealers can sign in on it at ${table} again.`,
      confirm: verb,
      submit: (_, intent) => patch(`terminals/${name}`, { active: !active }, intent),
      done: `${name} is ${active ? "disabled" : "enabled"}.`,
    });
  return button(verb, confirm, { "aria-label": `${verb} ${name}` });
}

export default function terminals() {
  fill("#tools", may("manage_staff") && primary("Enrol a terminal", enrol));
  return report({
    title: "Enrolled terminals",
    path: "terminals",
    columns: [
      brief("Name", "name"),
      brief("Table", "table"),
      brief("Status", activeBadge),
      actions((terminal) => may("manage_staff") && [keyButton(terminal), switchButton(terminal)]),
    ],
    none: "No terminal is enrolled yet.",
  });
}
