// What both pages of webhooks share: the form for one's terms, its secret, and how it is doing.

import { get, refusal } from "../shell/api.js";
import { ask, tell } from "../ui/dialogs.js";
import { badge, code, el, notice } from "../ui/dom.js";
import { text, tick, ticks } from "../ui/fields.js";

const AS_A_DEALER = "view_table";
/** The kinds of event are listed under the right that shows them whole. */
const HEADINGS = {
  view_reports: "Ratings, for a loyalty system",
  view_floor: "Tables and jackpots",
  view_audit: "The casino's log",
};

export function standing({ status, failing }) {
  if (status === "stopped") return badge("✕ Stopped", "bad");
  if (status === "paused") return badge("Paused");
  return failing.length ? badge("▲ Failing", "warn") : badge("✓ Active", "good");
}

export function showSecret({ id, secret }) {
  const advice = "This is shown only now. The receiver checks each delivery's signature with it.";
  tell(`Secret of webhook ${id}`, notice(advice, "warn"), el("p", {}, code(secret)));
}

/** `save(terms, intent)` is given the address, the kinds, and the rights that those need. */
export async function askTerms({ title, confirm, save, done }, webhook = {}) {
  const { hosts, kinds: offered } = await get("webhook-choices");
  const hint = hosts.length
    ? `It may go to ${hosts.join(", ")}.`
    : "No host is allowed yet. The server's operator lists them in CASINO_WEBHOOK_HOSTS.";
  const under = (right) => offered.filter((each) => each.right === right).map(({ kind }) => kind);
  const isLimited = webhook.rights?.includes(AS_A_DEALER) && !webhook.rights.includes("view_floor");
  ask({
    title,
    confirm,
    done,
    fields: [
      text("url", "Address", { value: webhook.url, inputmode: "url", hint }),
      tick("limited", "Of a table, send only what its dealer sees", isLimited),
      ...Object.entries(HEADINGS).map(([right, heading]) =>
        ticks(right, heading, under(right), webhook.kinds),
      ),
    ],
    submit({ url, limited, ...ticked }, intent) {
      const kinds = Object.values(ticked).flat();
      if (!kinds.length) throw refusal("no_kinds", "Tick the events to send.");
      const rights = Object.keys(ticked)
        .filter((right) => ticked[right].length)
        .map((right) => (limited && right === "view_floor" ? AS_A_DEALER : right));
      // An address that stays is left out, since its host may have left the operator's list.
      return save({ url: url === webhook.url ? null : url, kinds, rights }, intent);
    },
  });
}
