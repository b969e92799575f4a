// Who is signed in. The token lasts as long as the tab; a terminal's key stays with the browser.

import { get, post, remove } from "./api.js";

export const session = {};

export const may = (right) => session.rights.includes(right);

const HOMES = JSON.parse(document.getElementById("homes").textContent);

export const ROLES = Object.keys(HOMES);

export const home = (role) => HOMES[role];

export async function loadSession() {
  Object.assign(session, await get("session"));
}

export async function signIn(credentials) {
  sessionStorage.clear();
  const terminal_key = localStorage.getItem("terminal_key");
  const opened = await post("sessions", { ...credentials, terminal_key });
  sessionStorage.setItem("token", opened.token);
  return opened;
}

export async function signOut() {
  try {
    await remove("session");
  } finally {
    sessionStorage.clear();
    location.assign("/");
  }
}
