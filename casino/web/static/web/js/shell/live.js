// Keeps a page current. An event only says that something changed; the page then reads the state.

import { badge, fill } from "../ui/dom.js";
import { pause, request } from "./api.js";

const RECONNECT_MS = 1000;
/** Longer than two of the server's heartbeats. */
const SILENCE_MS = 25_000;

function showConnection(live) {
  fill("#connection", live ? badge("● Live", "good") : badge("✕ Connection lost, retrying", "bad"));
}

/** Warns that the page is going stale. The next load that ends says "Live" again. */
const showHeldBack = () => fill("#connection", badge("▲ Too many requests, waiting", "warn"));

/** Calls made while `load` runs, or during the rest after it, become one more run. */
function coalesced(load, restMs) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await load();
      await pause(restMs);
    }
    running = false;
  };
}

/** EventSource cannot send a token, so the stream is read with fetch. */
async function listen(path, after, connection, onChange) {
  const drop = () => connection.abort();
  let watchdog = setTimeout(drop, SILENCE_MS);
  try {
    const response = await request(path, {
      signal: connection.signal,
      headers: { Accept: "text/event-stream", ...(after && { "Last-Event-ID": after }) },
    });
    onChange();
    const reader = response.body.getReader();
    while (!(await reader.read()).done) {
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, SILENCE_MS);
      onChange();
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** A browser allows six connections to a server, so a tab that nobody sees holds none. */
async function untilVisible() {
  if (!document.hidden) return;
  fill("#connection", badge("Paused"));
  while (document.hidden)
    await new Promise((resume) =>
      document.addEventListener("visibilitychange", resume, { once: true }),
    );
}

/** Runs `load` now, and after each event or heartbeat of the stream, until the page is left. */
export async function follow(path, load, { after = () => null, restMs = 0 } = {}) {
  let connection = new AbortController();
  let listening = false;
  const refresh = coalesced(
    () => load().then(() => listening && showConnection(true), lost),
    restMs,
  );
  function lost(problem) {
    showConnection(false);
    connection.abort();
    if (!problem.code) reportError(problem);
  }
  function heard() {
    listening = true;
    refresh();
  }
  addEventListener("held-back", showHeldBack);
  addEventListener("offline", () => connection.abort());
  document.addEventListener("visibilitychange", () => document.hidden && connection.abort());
  for (;;) {
    await untilVisible();
    connection = new AbortController();
    await listen(path, after(), connection, heard).catch(() => {});
    listening = false;
    if (document.hidden) continue;
    showConnection(false);
    await pause(RECONNECT_MS);
    // A refused stream does not say why on the page. Reading the state does.
    refresh();
  }
}

/** For roles that have no stream to read. The page has just been drawn. */
export async function poll(load, everyMs) {
  showConnection(true);
  addEventListener("held-back", showHeldBack);
  for (;;) {
    await pause(everyMs);
    await untilVisible();
    try {
      await load();
      showConnection(true);
    } catch (problem) {
      showConnection(false);
      if (!problem.code) reportError(problem);
    }
  }
}
