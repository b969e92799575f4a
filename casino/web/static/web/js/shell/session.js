// Who is signed in. The token lasts as long as the tab; a terminal's key stays with the browser.

import { el, notice } from "../ui/dom.js";
import { get, pause, send } from "./api.js";

const SIGN_OUT_RETRY_MS = 1000;

export const session = {};

export const may = (right) => session.rights.includes(right);

const HOMES = JSON.parse(document.getElementById("homes").textContent);

export const ROLES = Object.keys(HOMES);

export const home = (role) => HOMES[role];

/** Also brings `session.house.gaming_day` up to date, on a page left open over the cut-off. */
export async function loadSession() {
  Object.assign(session, await get("session"));
  sessionStorage.setItem("last_user", session.username);
}

export async function signIn(credentials) {
  sessionStorage.removeItem("token");
  const terminal_key = localStorage.getItem("terminal_key");
  const opened = await send("POST", "sessions", { ...credentials, terminal_key });
  sessionStorage.setItem("token", opened.token);
  return opened;
}

export const isSigningOut = () => sessionStorage.getItem("signing_out") !== null;

/** The screen locks at once. The token is forgotten only when the server has revoked it. */
export async function signOut() {
  sessionStorage.setItem("signing_out", "yes");
  const status = notice("Signing out…", "warn");
  document.body.append(el("div", { class: "locked", role: "status" }, status));
  while (sessionStorage.getItem("token")) {
    try {
      await send("DELETE", "session");
      sessionStorage.removeItem("token");
    } catch (problem) {
      if (problem.status === 401) break;
      status.textContent =
        "You are not signed out yet: the server does not answer. Leave this tab open. " +
        "It stays locked, and signs you out as soon as it can.";
      await pause(SIGN_OUT_RETRY_MS);
    }
  }
  sessionStorage.removeItem("signing_out");
  location.assign("/");
}
