// Who works here, and what each may do.

import { patch, post, remove } from "../shell/api.js";
import { may, ROLES } from "../shell/session.js";
import { button, primary } from "../ui/buttons.js";
import { ask, change, offer, tell } from "../ui/dialogs.js";
import { badge, fill, row } from "../ui/dom.js";
import { choice, password, text } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { actions, brief, prose, report } from "../ui/sheets.js";

const newPassword = () => password("password", "Password", { autocomplete: "new-password" });

function hire() {
  ask({
    title: "Add a person",
    fields: [
      text("name", "Name"),
      text("username", "Username", { autocapitalize: "none" }),
      choice("role", "Role", ROLES),
      newPassword(),
    ],
    confirm: "Add person",
    submit: (body, key) => post("staff", body, key),
    done: ({ name }) => `${name} can sign in now.`,
  });
}

function manage(member) {
  const path = `staff/${member.username}`;
  const edit = (title, field) => [
    title,
    () =>
      ask({
        title,
        fields: [field],
        confirm: "Save",
        submit: (body, key) => patch(path, body, key),
        done: "Saved.",
      }),
  ];
  offer(member.name, [
    edit("Change name", text("name", "Name", { value: member.name })),
    edit("Change role", choice("role", "Role", ROLES, { value: member.role })),
    edit("Set a new password", newPassword()),
    [
      "Sign out everywhere",
      change((key) => remove(`${path}/sessions`, key), "They are signed out."),
    ],
    [
      member.active ? "Disable" : "Enable",
      change((key) => patch(path, { active: !member.active }, key), "Saved."),
    ],
  ]);
}

const showRights = (member) =>
  tell(`${member.name} may`, row(member.rights.map((right) => badge(words(right), "info"))));

export const activeBadge = ({ active }) =>
  active ? badge("✓ Active", "good") : badge("✕ Disabled", "bad");

export default function staff() {
  fill("#tools", may("manage_staff") && primary("Add a person", hire));
  return report({
    title: "People",
    path: "staff",
    columns: [
      prose("Name", "name"),
      brief("Username", "username"),
      brief("Role", (member) => words(member.role)),
      brief("Status", activeBadge),
      actions((member) => [
        button("Rights", () => showRights(member), { class: "quiet" }),
        may("manage_staff") &&
          button("Manage", () => manage(member), { "aria-label": `Manage ${member.username}` }),
      ]),
    ],
  });
}
