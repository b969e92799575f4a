// The screens at which dealers may sign in.

import { send } from "../shell/api.js";
import { may } from "../shell/session.js";
import { patch } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask, tell } from "../ui/dialogs.js";
import { badge, code, el, fill, muted, notice } from "../ui/dom.js";
import { choice, text } from "../ui/fields.js";
import { dateTime } from "../ui/format.js";
import { tableCodes } from "../ui/panels.js";
import { actions, brief, report } from "../ui/sheets.js";
import { activeBadge } from "./staff.js";

const asking = (answer) =>
  answer.catch((problem) => {
    // Keys and codes are not stored, so a lost answer cannot be asked for again.
    if (problem.unanswered) problem.message += " Find the terminal in the list, and use New code.";
    throw problem;
  });

const HOW = "On the terminal's sign-in page, choose Enrol this terminal and enter it.";

async function showCode(name) {
  const issued = await asking(send("POST", `terminals/${name}/code`));
  tell(
    `Code for ${name}`,
    notice(`This code is shown only now. ${HOW}`, "warn"),
    el("p", { class: "one-time" }, code(issued.code)),
    muted(`It works once, until ${dateTime(issued.expires_at)}.`),
  );
}

async function showKey(name) {
  const { key } = await asking(send("POST", `terminals/${name}/key`));
  const advice = notice(`This key is shown only now. ${HOW}`, "warn");
  tell(`Key of ${name}`, advice, el("p", {}, code(key)));
}

async function enrol() {
  ask({
    title: "Enrol a terminal",
    fields: [
      text("name", "Name", { placeholder: "c4-01-screen" }),
      choice("table", "Table", await tableCodes()),
    ],
    confirm: "Enrol",
    submit: async (body) => showCode((await asking(send("POST", "terminals", body))).name),
  });
}

function codeButton({ name, table }) {
  const issue = () =>
    ask({
      title: `New code for ${name}`,
      intro: `Any earlier code stops working. The screen that enters this one becomes ${name} at ${table}, in place of any that is now.`,
      confirm: "Make a code",
      submit: () => showCode(name),
    });
  return button("New code", issue, { "aria-label": `New code for ${name}` });
}

function keyButton({ name, table }) {
  const reissue = () =>
    ask({
      title: `New key for ${name}`,
      intro: `The old key and any code stop working at once, and whoever is signed in on it at ${table} is signed out.`,
      confirm: "Issue a new key",
      submit: () => showKey(name),
    });
  return button("New key", reissue, { "aria-label": `New key for ${name}`, class: "quiet" });
}

function codeStatus({ active, code_expires_at: until }) {
  if (!active || !until) return null;
  return Date.parse(until) > Date.now()
    ? badge(`Unused, until ${dateTime(until)}`, "info")
    : badge("▲ Expired unused", "warn");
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
      brief("Code", codeStatus),
      actions(
        (each) =>
          may("manage_staff") && [
            each.active && codeButton(each),
            keyButton(each),
            switchButton(each),
          ],
      ),
    ],
    none: "No terminal is enrolled yet.",
  });
}
