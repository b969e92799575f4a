// A jackpot's meter, beside the play at a linked table.

import { get } from "../shell/api.js";
import { badge, el, fill, link } from "../ui/dom.js";
import { money } from "../ui/format.js";

/** Other tables feed it, and their play is not in this table's stream. */
const POLL_MS = 10_000;

const meterOf = async (name) => money((await get(`jackpots/${name}`)).meter);

/** For a table or a round. Nothing if it plays for no jackpot. */
export const jackpotLink = async ({ jackpot }) =>
  jackpot && [link(jackpot, "/pit/jackpots"), `, now at ${await meterOf(jackpot)}`];

/** The meter on a dealer's terminal. It polls by itself, so that no step of play waits for it. */
export class MeterBadge {
  #shownFor;
  #turn = 0;
  #timer;

  constructor(heading) {
    this.node = el("span", { hidden: true });
    heading.after(this.node);
  }

  follow({ jackpot, round }) {
    const state = JSON.stringify([jackpot, round?.ended_at]);
    if (state !== this.#shownFor) this.#read(jackpot);
    this.#shownFor = state;
  }

  async #read(name) {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    const meter = name && (await meterOf(name).catch(() => "not known"));
    if (turn !== this.#turn) return;
    this.node.hidden = !name;
    fill(this.node, name && badge(`Jackpot ${meter}`, "warn"));
    if (name) this.#timer = setTimeout(() => this.#read(name), POLL_MS);
  }
}
