// Who works here, and what each may do.

import { may, ROLES } from "../shell/session.js";
import { patch, post, remove } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask, change, offer, tell } from "../ui/dialogs.js";
import { badge, fill, muted, row } from "../ui/dom.js";
import { choice, password, text, tick, username } from "../ui/fields.js";
import { time, words } from "../ui/format.js";
import { panel, resultsOf } from "../ui/panels.js";
import { actions, brief, prose, report, sheet } from "../ui/sheets.js";

const newPassword = () => [
  password("password", "Password", { autocomplete: "new-password" }),
  tick("must_change_password", "They must choose their own when they sign in", true),
];

function hire() {
  ask({
    title: "Add a person",
    fields: [
      text("name", "Name"),
      username("username", "Username"),
      choice("role", "Role", ROLES),
      ...newPassword(),
    ],
    confirm: "Add person",
    submit: (body, intent) => post("staff", body, intent),
    done: ({ name, must_change_password }) =>
      `${name} can sign in now${must_change_password ? ", and will choose a password" : ""}.`,
  });
}

function manage(member) {
  const path = `staff/${member.username}`;
  const edit = (title, ...fields) => [
    title,
    () =>
      ask({
        title: `${title}: ${member.name}`,
        fields,
        confirm: "Save",
        submit: (body, intent) => patch(path, body, intent),
        done: "Saved.",
      }),
  ];
  const confirmed = (verb, title, intro, submit, done) => [
    verb,
    () => ask({ title, intro, confirm: verb, submit: (_, intent) => submit(intent), done }),
  ];
  const who = `${member.name} (${member.username})`;
  offer(member.name, [
    edit("Change name", text("name", "Name", { value: member.name })),
    edit("Change role", choice("role", "Role", ROLES, { value: member.role })),
    edit("Set a new password", ...newPassword()),
    confirmed(
      "Sign out everywhere",
      `Sign out ${who}`,
      "Every screen that they are at goes back to the sign-in, even in mid-round.",
      (intent) => remove(`${path}/sessions`, intent),
      `${member.name} is signed out.`,
    ),
    member.active
      ? confirmed(
          "Disable",
          `Disable ${who}`,
          "They are signed out at once, leave any table that they deal at, and cannot sign in or co-sign.",
          (intent) => patch(path, { active: false }, intent),
          `${member.name} is disabled.`,
        )
      : confirmed(
          "Enable",
          `Enable ${who}`,
          "They can sign in again, with the password that they had.",
          (intent) => patch(path, { active: true }, intent),
          `${member.name} is enabled.`,
        ),
  ]);
}

const showRights = (member) =>
  tell(`${member.name} may`, row(member.rights.map((right) => badge(words(right), "info"))));

export const activeBadge = ({ active }) =>
  active ? badge("✓ Active", "good") : badge("✕ Disabled", "bad");

const status = (member) =>
  member.active && member.must_change_password
    ? badge("▲ Must choose a password", "warn")
    : activeBadge(member);

const LOCKED = {
  name: "Username",
  address: "Address",
  cosigner: "Co-signer",
  terminal_code: "Terminal codes from",
};

async function lockOuts() {
  const locked = await resultsOf("lock-outs");
  const lift = ({ source, who }) =>
    button(
      "Lift",
      change((intent) => post("lock-outs/lift", { source }, intent), "The lock-out is lifted."),
      { "aria-label": `Lift the lock-out of ${who}` },
    );
  const columns = [
    brief("Kind", ({ kind }) => LOCKED[kind]),
    prose("Who", "who"),
    brief("Until", ({ until }) => time(until)),
    actions(lift),
  ];
  return panel(
    "Locked out by wrong passwords or codes",
    locked.length ? sheet(columns, locked) : muted("Nobody."),
  );
}

export default function staff() {
  fill("#tools", may("manage_staff") && primary("Add a person", hire));
  const people = report({
    title: "People",
    path: "staff",
    columns: [
      prose("Name", "name"),
      brief("Username", "username"),
      brief("Role", (member) => words(member.role)),
      brief("Status", status),
      actions((member) => [
        button("Rights", () => showRights(member), { class: "quiet" }),
        may("manage_staff") &&
          button("Manage", () => manage(member), { "aria-label": `Manage ${member.username}` }),
      ]),
    ],
  });
  return Promise.all([may("manage_staff") && lockOuts(), people]);
}
