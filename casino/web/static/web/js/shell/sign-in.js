import { fill, notice } from "../ui/dom.js";
import { password, username } from "../ui/fields.js";
import { form } from "../ui/forms.js";
import { refusal } from "./api.js";
import { showEnrolment } from "./enrolment.js";
import { home, isSigningOut, signIn, signOut } from "./session.js";

const CHOOSE_MS = 5 * 60_000;

const query = new URLSearchParams(location.search);

/** Back to where they were, if that is on this site. The next person starts at their own page. */
function destination(person) {
  const next = URL.parse(query.get("next") ?? "/", location.origin);
  const samePerson = [null, person.username].includes(sessionStorage.getItem("last_user"));
  const mayReturn = samePerson && next?.origin === location.origin && next.pathname !== "/";
  sessionStorage.setItem("just_signed_in", "yes");
  return mayReturn ? next.href : home(person.role);
}

const enter = async (credentials) => location.assign(destination(await signIn(credentials)));

function show(options) {
  fill("#sign-in", form(options));
  document.querySelector("input").focus();
}

function askWho(intro) {
  show({
    intro,
    fields: [
      username("username", "Username", { autocomplete: "username" }),
      password("password", "Password", { autocomplete: "current-password" }),
    ],
    confirm: "Sign in",
    async submit(credentials) {
      try {
        await enter(credentials);
      } catch (problem) {
        if (problem.code !== "password_change_required") throw problem;
        askForOwnPassword(credentials);
      }
    },
  });
}

function askForOwnPassword(credentials) {
  const choosing = { autocomplete: "new-password" };
  let unanswered = null;

  /** Signs in with a new password. If an earlier answer was lost, that change may have held. */
  async function changeAndEnter(new_password) {
    try {
      await enter({ ...credentials, new_password });
    } catch (problem) {
      if (problem.unanswered) {
        unanswered = new_password;
        problem.message += " Try again. If you come back later, try your new password first.";
      }
      if (problem.code !== "wrong_password" || unanswered === null) throw problem;
      await enter({
        ...credentials,
        password: unanswered,
        ...(new_password !== unanswered && { new_password }),
      });
    }
  }

  // Whoever walks away must not leave the next person a way to choose their password.
  const tooLate = () => askWho(notice("That took a while. Sign in again.", "warn"));
  const giveUp = setTimeout(tooLate, CHOOSE_MS);
  const cancel = () => {
    clearTimeout(giveUp);
    askWho();
  };
  show({
    intro: notice(`${credentials.username}, choose a password that only you know.`, "warn"),
    fields: [
      password("new_password", "New password", { ...choosing, hint: "Ten characters or more." }),
      password("again", "New password again", choosing),
    ],
    confirm: "Save and sign in",
    cancel,
    submit({ new_password, again }) {
      if (new_password !== again)
        throw refusal("passwords_differ", "The two passwords differ.", "again");
      return changeAndEnter(new_password);
    },
  });
}

askWho(
  (query.has("ended") && notice("Your session has ended. Sign in to carry on.", "warn")) ||
    (query.has("changed") && notice("Your password is changed. Sign in with the new one.", "good")),
);
if (isSigningOut()) signOut();
showEnrolment();
