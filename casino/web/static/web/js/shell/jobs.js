// Work that a worker does.

import { get, pause, refusal } from "./api.js";
import { post } from "./writes.js";

const POLL_MS = 400;

/** Asks for it and waits. The finished job, or a thrown Problem if it failed. */
export async function runJob(path, body, intent) {
  let job = await post(path, body, intent);
  while (!job.finished_at) {
    await pause(POLL_MS);
    job = await get(`${path}/${job.id}`);
  }
  if (job.failure) throw refusal("job_failed", `“${intent.what}” failed. ${job.failure}`);
  return job;
}
