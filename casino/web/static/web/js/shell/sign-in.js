import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { fill, notice } from "../ui/dom.js";
import { password, username } from "../ui/fields.js";
import { form } from "../ui/forms.js";
import { home, isSigningOut, signIn, signOut } from "./session.js";

const query = new URLSearchParams(location.search);

/** Back to where they were, if that is on this site. The next person starts at their own page. */
function destination(person) {
  const next = URL.parse(query.get("next") ?? "/", location.origin);
  const samePerson = [null, person.username].includes(sessionStorage.getItem("last_user"));
  const mayReturn = samePerson && next?.origin === location.origin && next.pathname !== "/";
  sessionStorage.setItem("just_signed_in", "yes");
  return mayReturn ? next.href : home(person.role);
}

function showEnrolment() {
  const enrolled = localStorage.getItem("terminal_key") !== null;
  const enrol = () =>
    ask({
      title: "Enrol this terminal",
      intro: "A manager gets the key from the Terminals page. Leave it empty to forget the key.",
      fields: [password("key", "Terminal key", { required: false })],
      confirm: "Save",
      submit({ key }) {
        if (key) localStorage.setItem("terminal_key", key.trim());
        else localStorage.removeItem("terminal_key");
        showEnrolment();
      },
    });
  const label = enrolled ? "✓ Terminal key saved" : "Enrol this terminal";
  fill("#enrolment", button(label, enrol, { class: "quiet" }));
}

fill(
  "#sign-in",
  form({
    intro:
      (query.has("ended") && notice("Your session has ended. Sign in to carry on.", "warn")) ||
      (query.has("changed") &&
        notice("Your password is changed. Sign in with the new one.", "good")),
    fields: [
      username("username", "Username", { autocomplete: "username" }),
      password("password", "Password", { autocomplete: "current-password" }),
    ],
    confirm: "Sign in",
    submit: async (credentials) => location.assign(destination(await signIn(credentials))),
  }),
);
if (isSigningOut()) signOut();
showEnrolment();
document.querySelector("input").focus();
