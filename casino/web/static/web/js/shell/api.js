// The only place that talks to the API.

const TIMEOUT_MS = 15_000;

export class Problem extends Error {
  constructor({ status = 0, code, detail, field = null }) {
    super(detail);
    Object.assign(this, { status, code, field });
  }

  /** The person is over their limit on requests. `waitMs` is then how long the server asks for. */
  get overLimit() {
    return this.code === "too_many_requests";
  }

  /** The server had no room for the request, and did nothing. */
  get overloaded() {
    return this.code === "overloaded";
  }

  /** No verdict came back, so a write may or may not have been applied. */
  get unanswered() {
    return this.status === 0 || this.status > 500;
  }
}

/** The page's own refusal, shown as the API's are. */
export const refusal = (code, detail, field) => new Problem({ status: 422, code, detail, field });

const NO_ANSWER = { code: "no_answer", detail: "The server does not answer." };

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** Empty values are left out of the query. */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/**
 * The response, or a thrown Problem. A read that is over the limit waits for its turn, and so does
 * anything that the server had no room for.
 */
export async function request(path, options = {}) {
  for (;;) {
    try {
      return await tryOnce(path, options);
    } catch (problem) {
      if (!problem.overloaded && (!problem.overLimit || options.method)) throw problem;
      dispatchEvent(new CustomEvent("held-back", { detail: problem }));
      await pause(problem.waitMs);
    }
  }
}

async function tryOnce(path, { headers, ...options }) {
  const token = sessionStorage.getItem("token");
  const response = await fetch(`/api/v1/${path}`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...options,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  }).catch(() => Promise.reject(new Problem(NO_ANSWER)));
  if (response.ok) return response;
  const { status } = response;
  const problem = new Problem(await response.json().catch(() => ({ ...NO_ANSWER, status })));
  problem.waitMs = 1000 * response.headers.get("Retry-After");
  // A mistyped password is a 401 as well, but says nothing about the token.
  if (status === 401 && token && problem.code !== "wrong_password") {
    sessionStorage.removeItem("token");
    if (!sessionStorage.getItem("signing_out"))
      location.assign(withQuery("/", { ended: 1, next: location.pathname + location.search }));
  }
  throw problem;
}

async function json(path, options) {
  const response = await request(path, options);
  return response.json().catch(() => Promise.reject(new Problem(NO_ANSWER)));
}

export const get = (path, query) => json(withQuery(path, query));

/** The page that a list's `next` names. Only its query is used: a proxy may hide the host. */
export const following = (path, next) => get(path + new URL(next).search);

export async function getAll(path, query) {
  let page = await get(path, query);
  const rows = page.results;
  while (page.next) {
    page = await following(path, page.next);
    rows.push(...page.results);
  }
  return rows;
}

/** One try. It is for previews, and for answers that hold a credential. All else is in writes.js. */
export function send(method, path, body, key) {
  const isFile = body instanceof Blob;
  return json(path, {
    method,
    body: isFile ? body : JSON.stringify(body ?? {}),
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      ...(key && { "Idempotency-Key": key }),
    },
  });
}

/** A plain link cannot send the token, so the file is fetched and then handed to the browser. */
export async function download(path, query, fallbackName = "download") {
  const response = await request(withQuery(path, query), { signal: null });
  const named = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = named?.[1] ?? fallbackName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
