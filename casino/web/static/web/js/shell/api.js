// The only place that talks to the API.

const TIMEOUT_MS = 15_000;
const JOB_POLL_MS = 400;
const RETRY_AFTER_MS = [300, 1200];

const ALREADY_APPLIED = "Your earlier attempt went through after all. Check the result first.";

export class Problem extends Error {
  constructor({ status = 0, code, detail, field = null }) {
    super(code === "idempotency_key_reused" ? ALREADY_APPLIED : detail);
    Object.assign(this, { status, code, field });
  }

  /** No verdict came back, so a write may or may not have been applied. */
  get unanswered() {
    return this.status === 0 || this.status > 500;
  }
}

const NO_ANSWER = {
  code: "no_answer",
  detail: "The server does not answer. Try again: nothing will be done twice.",
};

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Empty values are left out of the query. */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** The response, or a thrown Problem. */
export async function request(path, { headers, ...options } = {}) {
  const token = sessionStorage.getItem("token");
  const response = await fetch(`/api/v1/${path}`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...options,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  }).catch(() => Promise.reject(new Problem(NO_ANSWER)));
  if (response.ok) return response;
  if (response.status === 401 && token) {
    sessionStorage.removeItem("token");
    location.assign(withQuery("/", { ended: 1, next: location.pathname + location.search }));
  }
  throw new Problem(await response.json().catch(() => NO_ANSWER));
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

/** Every attempt carries the caller's key, so the write acts once however often it is sent. */
async function write(method, path, body, key) {
  const isFile = body instanceof Blob;
  const options = {
    method,
    body: isFile ? body : JSON.stringify(body ?? {}),
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      ...(key && { "Idempotency-Key": key }),
    },
  };
  for (const wait of key ? RETRY_AFTER_MS : []) {
    try {
      return await json(path, options);
    } catch (problem) {
      if (!problem.unanswered) throw problem;
      await pause(wait);
    }
  }
  return json(path, options);
}

export const post = (path, body, key) => write("POST", path, body, key);
export const patch = (path, body, key) => write("PATCH", path, body, key);
export const remove = (path, key) => write("DELETE", path, null, key);

/** Asks for work that a worker does, and waits until it has finished. */
export async function runJob(path, body, key) {
  let job = await post(path, body, key);
  while (!job.finished_at) {
    await pause(JOB_POLL_MS);
    job = await get(`${path}/${job.id}`);
  }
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
