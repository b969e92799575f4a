import { button } from "../ui/buttons.js";
import { ask, form } from "../ui/dialogs.js";
import { fill, notice } from "../ui/dom.js";
import { password, text } from "../ui/fields.js";
import { home, signIn } from "./session.js";

const query = new URLSearchParams(location.search);

/** Back to where the person was, if that is on this site. */
function destination(role) {
  const next = URL.parse(query.get("next") ?? "/", location.origin);
  return next?.origin === location.origin && next.pathname !== "/" ? next.href : home(role);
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
    intro: query.has("ended") && notice("Your session has ended. Sign in to carry on.", "warn"),
    fields: [
      text("username", "Username", { autocomplete: "username", autocapitalize: "none" }),
      password("password", "Password", { autocomplete: "current-password" }),
    ],
    confirm: "Sign in",
    submit: async (credentials) => location.assign(destination((await signIn(credentials)).role)),
  }),
);
showEnrolment();
document.querySelector("input").focus();
