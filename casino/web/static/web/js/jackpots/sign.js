// A table's sign: the live meter, the pay table and the envy. Nobody signs in to it.
//
// Its address is /sign#jackpot=NAME&key=KEY, with &table=CODE for that table's own pay table.
// A browser never sends the part after the #, so the key is in no server's log.

import { pause, withQuery } from "../shell/api.js";
import { session } from "../shell/session.js";
import { el, fill, fillOnChange } from "../ui/dom.js";
import { money, shortMoney, words } from "../ui/format.js";

const POLL_MS = 2000;
/** A reading that was asked for longer ago than this is not shown. */
const FRESH_MS = 8000;

const TROUBLES = {
  lost: ["Meter not available", "This sign has lost the server, and keeps trying. Ask the dealer."],
  key: ["Out of service", "This sign's key is wrong or was replaced. Ask a manager."],
  link: ["Not set up", "Open the link that a manager gets from the Jackpots page."],
  unlinked: ["Not in play", "No table here is linked to this jackpot."],
};

/** The last answer, as { sign, askedAt }. */
let reading = null;
let trouble = null;

/** Not through api.js, which would send or end the session of whoever opened the link. */
async function read() {
  const { jackpot, key, table } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!jackpot || !key) return "link";
  const askedAt = Date.now();
  const path = withQuery(`/api/v1/jackpots/${encodeURIComponent(jackpot)}/sign`, { table });
  const response = await fetch(path, {
    headers: { Authorization: `Bearer ${encodeURIComponent(key)}` },
    cache: "no-store",
    signal: AbortSignal.timeout(FRESH_MS),
  });
  if (!response.ok) return { 401: "key", 404: "link", 422: "link" }[response.status] ?? "lost";
  reading = { sign: await response.json(), askedAt };
  session.house = { currency: reading.sign.currency };
  return reading.sign.stake === null ? "unlinked" : null;
}

const pays = ({ share, amount }) =>
  share ? `${Number((share * 100).toFixed(4))}% of the meter` : shortMoney(amount);

const total = (numbers) => numbers.reduce((sum, each) => sum + each);

/** The stylesheet sizes the type by how many lines and letters there are. */
function payTables({ awards, envy }) {
  const tables = Object.entries({ "Your hand": awards, "Envy: another's hand": envy }).filter(
    ([, lines]) => lines.length > 0,
  );
  const heights = tables.map(([, lines]) => lines.length + 1);
  const widths = tables.map(
    ([title, lines]) =>
      2 + Math.max(title.length + 2, ...lines.map((each) => (each.hand + pays(each)).length)),
  );
  const line = (each) => el("p", {}, words(each.hand), el("b", {}, pays(each)));
  return el(
    "div",
    {
      "--longest": Math.max(...heights),
      "--lines": total(heights),
      "--widest": Math.max(...widths),
      "--across": total(widths),
    },
    tables.map(([title, lines]) => el("section", {}, el("h2", {}, title), lines.map(line))),
  );
}

function draw() {
  // By the wall clock, which goes on while a display sleeps.
  const isFresh = reading && Math.abs(Date.now() - reading.askedAt) < FRESH_MS;
  const fault = trouble ?? (isFresh ? null : "lost");
  const sign = fault && fault !== "lost" ? null : reading?.sign;
  fillOnChange("#meter", fault ?? sign.meter, () => {
    if (fault) return [el("b", {}, TROUBLES[fault][0]), el("p", {}, TROUBLES[fault][1])];
    const shown = money(sign.meter);
    return el("p", { class: "amount", "--characters": shown.length }, shown);
  });
  fill("#stake", sign?.stake && `For a bet of ${shortMoney(sign.stake)}`);
  fillOnChange("#pay-tables", sign ?? null, () => sign?.stake && payTables(sign));
}

addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", draw);
// A request that hangs must not keep the last meter up.
setInterval(() => reading && draw(), 500);
for (;;) {
  trouble = await read().catch(() => "lost");
  draw();
  await pause(POLL_MS);
}
