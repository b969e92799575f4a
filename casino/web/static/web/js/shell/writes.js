// Writes, one at a time. Each is seen through to a verdict before the page takes another.
//
// A write that gets no answer is sent again with the same key, so it acts once. The caller's
// `intent` is { what }, the action in the person's words. It gains `doubted` if the answer was
// lost or slow, and the caller sets `abandoned` if the person stopped waiting.

import { announce } from "../ui/messages.js";
import { pause, Problem, refusal, send } from "./api.js";
import { session } from "./session.js";

const RETRY_AFTER_MS = [300, 1200, 2000];
const SLOW_MS = 4000;
/** After this, a write left over from before a reload may not be what anyone still wants. */
const RESEND_WITHIN_MS = 5 * 60_000;
/** These refusals come before the server looks at the key, so they say nothing of earlier tries. */
const BEFORE_THE_KEY = [401, 403, 429];
const UNANSWERED = "unanswered";

let waitingFor = null;
let recovered = null;

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const fingerprint = ({ method, path, body }) => JSON.stringify([method, path, body]);
const unknown = (what) =>
  `It is not known whether “${what}” went through. Check before you do it again.`;

const stillWaiting = () =>
  refusal("still_waiting", `Not sent: “${waitingFor.what}” is still waiting for its answer.`);

export function requireNoDoubt() {
  if (waitingFor?.doubted) throw stillWaiting();
}

/** Stores a write to resend after a reload, but never a password, a player's papers or a file. */
function remember(attempt, { what }) {
  const isSecret = /"(password|tax_number)"/.test(fingerprint(attempt));
  const storable = !(attempt.body instanceof Blob || isSecret);
  const note = { what, by: session.username, at: Date.now(), attempt: storable && attempt };
  sessionStorage.setItem(UNANSWERED, JSON.stringify(note));
}

/** Resends until there is a verdict. After a lost answer, a rate-limit refusal is not one. */
async function untilAnswered(attempt, wasLost, onLoss) {
  for (let tries = 0; ; tries++) {
    try {
      return await send(attempt.method, attempt.path, attempt.body, attempt.key);
    } catch (problem) {
      if (problem.overLimit && (wasLost || tries > 0)) {
        await pause(problem.waitMs);
        continue;
      }
      if (!problem.unanswered) throw problem;
      onLoss();
      await pause(RETRY_AFTER_MS[tries] ?? RETRY_AFTER_MS.at(-1));
    }
  }
}

async function seeThrough(attempt, intent, lost = false) {
  const { what } = intent;
  function doubt() {
    intent.doubted = true;
    announce(`No answer yet to “${what}”. Finding out what became of it…`, "warn");
  }
  waitingFor = intent;
  if (lost) doubt();
  const slow = setTimeout(doubt, SLOW_MS);
  let settled = true;
  try {
    const answer = await untilAnswered(attempt, lost, () => {
      lost = true;
      doubt();
    });
    if (intent.doubted || intent.abandoned) {
      recovered = fingerprint(attempt);
      announce(`✓ “${what}” went through, once.`, "good");
    }
    return answer;
  } catch (problem) {
    if (lost && BEFORE_THE_KEY.includes(problem.status)) {
      // The session may have ended. Then the question is asked again after the sign-in.
      settled = problem.status !== 401;
      announce(unknown(what), "warn");
    } else if (intent.doubted || intent.abandoned) {
      announce(`✕ “${what}” did not go through. ${problem.message}`, "bad");
    }
    throw problem;
  } finally {
    clearTimeout(slow);
    waitingFor = null;
    if (settled) sessionStorage.removeItem(UNANSWERED);
  }
}

/** A copy, since a file that changes on disk between tries could never be sent. */
const copyOf = (file) =>
  file.arrayBuffer().then(
    (bytes) => new Blob([bytes]),
    () => Promise.reject(refusal("file_changed", "The file has changed. Choose it again.", "file")),
  );

async function write(method, path, given, intent) {
  const body = given instanceof Blob ? await copyOf(given) : given;
  if (waitingFor) throw stillWaiting();
  const attempt = { method, path, body, key: newKey() };
  const repeats = recovered === fingerprint(attempt);
  recovered = null;
  if (repeats) {
    throw refusal(
      "already_done",
      "This has just gone through. To do it a second time, press again.",
    );
  }
  announce(null);
  intent.doubted = false;
  remember(attempt, intent);
  return seeThrough(attempt, intent);
}

export const post = (path, body, intent) => write("POST", path, body, intent);
export const patch = (path, body, intent) => write("PATCH", path, body, intent);
export const remove = (path, intent) => write("DELETE", path, null, intent);

/** Finds out what became of a write that was unanswered when this tab last left a page. */
export async function resumeUnanswered() {
  const left = JSON.parse(sessionStorage.getItem(UNANSWERED));
  if (!left) return;
  if (left.attempt && left.by === session.username && Date.now() - left.at < RESEND_WITHIN_MS) {
    await seeThrough(left.attempt, { what: left.what }, true).catch((problem) => {
      if (!(problem instanceof Problem)) throw problem;
    });
  } else {
    sessionStorage.removeItem(UNANSWERED);
    announce(unknown(left.what), "warn");
  }
}
