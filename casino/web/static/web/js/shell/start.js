// The start of every page behind the sign-in.

import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { el, fill, link, notice, stack } from "../ui/dom.js";
import { password } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { toast } from "../ui/messages.js";
import { send, withQuery } from "./api.js";
import { home, isSigningOut, loadSession, may, session, signOut } from "./session.js";
import { resumeUnanswered } from "./writes.js";

const OVERLOADED = "The server is busy. This page will go on by itself.";
const HELD_BACK =
  "Too many requests in your name. This page will go on within a minute. Close tabs that you do not need.";

const PASSWORD_REFUSALS = {
  wrong_password: { field: "password", message: "That is not your current password." },
  weak_password: { field: "new_password" },
  no_answer: {
    message: "The server does not answer. If you are signed out, the password did change.",
  },
};

export function changePassword() {
  ask({
    title: "Change my password",
    intro: "You will be signed out everywhere.",
    fields: [password("password", "Current password"), password("new_password", "New password")],
    confirm: "Change password",
    async submit(body) {
      try {
        await send("POST", "session/password", { username: session.username, ...body });
      } catch (problem) {
        throw Object.assign(problem, PASSWORD_REFUSALS[problem.code]);
      }
      sessionStorage.removeItem("token");
      location.assign("/?changed=1");
    },
  });
}

/** Checks the session and the page's right, then runs the page. */
export async function start(run) {
  if (isSigningOut()) return signOut();
  if (!sessionStorage.getItem("token")) {
    location.replace(withQuery("/", { next: location.pathname + location.search }));
    return;
  }
  addEventListener("held-back", ({ detail }) =>
    toast(detail.overloaded ? OVERLOADED : HELD_BACK, "warn"),
  );
  try {
    await loadSession();
    for (const entry of document.querySelectorAll("[data-needs]"))
      entry.hidden = !may(entry.dataset.needs);
    fill(
      "#account",
      el("p", {}, el("b", {}, session.name), el("small", {}, words(session.role))),
      button("Sign out", signOut, { class: "quiet" }),
    );
    const justSignedIn = sessionStorage.getItem("just_signed_in");
    sessionStorage.removeItem("just_signed_in");
    await resumeUnanswered();
    if (may(document.body.dataset.right)) await run();
    else if (justSignedIn) location.replace(home(session.role));
    else
      fill(
        "#page",
        notice(["Your role cannot open this page. ", link("Go to yours", home(session.role))]),
      );
  } catch (problem) {
    const again = button("Try again", () => location.reload());
    fill(
      "#page",
      stack(
        notice(problem.message),
        el("p", {}, again, " ", link("Start again", location.pathname)),
      ),
    );
    if (!problem.code) throw problem;
  }
}
