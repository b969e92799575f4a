// The steps of play. Each is bound to its seat and round when it is pressed, and sent in order.

import { refusal } from "../shell/api.js";
import { post, remove, requireNoDoubt } from "../shell/writes.js";
import { wagerOf } from "../table/layout.js";
import { shortMoney } from "../ui/format.js";
import { announce, toast } from "../ui/messages.js";

export class Steps {
  #queue = Promise.resolve();
  #pending = [];
  /** Counts what the dealer must see before a deal that was pressed ahead may go. */
  #surprises = 0;

  constructor(terminal) {
    this.terminal = terminal;
  }

  get saving() {
    return this.#pending.length > 0;
  }

  /** The round that a press means: between rounds, the next one. */
  get #meant() {
    const last = this.terminal.table.round?.number ?? 0;
    return this.terminal.allows("open_round") ? last + 1 : last;
  }

  #path(number, step) {
    return `${this.terminal.path}/rounds/${number}/${step}`;
  }

  /** Resolves once the table has been read again. The same step twice running is a double tap. */
  async #run(what, send) {
    requireNoDoubt();
    if (this.#pending.at(-1) === what) return null;
    if (!this.saving) toast(null);
    this.#pending.push(what);
    this.terminal.draw();
    const intent = { what };
    const turn = this.#queue.then(async () => {
      try {
        await send(intent);
        if (intent.doubted) this.#surprises++;
      } catch (problem) {
        this.#surprises++;
        throw problem;
      } finally {
        await this.terminal.refresh();
        this.#pending.shift();
        this.terminal.draw();
      }
      return intent;
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** A round's first bets open it in the same request, so a refusal leaves the showdown up. */
  #bet(number, step, body, opening, intent) {
    const isOpen = this.terminal.table.round?.number >= number;
    return isOpen
      ? post(this.#path(number, step), body, intent)
      : post(`${this.terminal.path}/rounds`, opening, intent);
  }

  open() {
    return this.#run("New round", (intent) => post(`${this.terminal.path}/rounds`, {}, intent));
  }

  place(seat, stakes) {
    const wagers = [{ seat, ...wagerOf(this.terminal.layout, stakes) }];
    const [number, body] = [this.#meant, { wagers }];
    const draft = this.terminal.drafts.of(seat);
    const amounts = Object.values(stakes).filter(Boolean).map(shortMoney).join(" + ");
    return this.#run(`Seat ${seat} bets ${amounts}`, async (intent) => {
      await this.#bet(number, "wagers", body, body, intent);
      this.terminal.drafts.placed(seat, draft);
    });
  }

  withdraw(seat) {
    const path = this.#path(this.#meant, `wagers/${seat}`);
    return this.#run(`Withdraw the bets of seat ${seat}`, async (intent) => {
      await remove(path, intent);
      this.terminal.drafts.discard(seat);
    });
  }

  repeat() {
    const [number, body] = [this.#meant, { skip_refused: true }];
    return this.#run("Repeat bets", async (intent) => {
      const { skipped } = await this.#bet(number, "repeat-wagers", body, { repeat: body }, intent);
      if (!skipped.length) return;
      this.#surprises++;
      const reasons = skipped.map((each) => each.detail).join(" ");
      announce(`▲ ${reasons} The other bets are repeated.`, "warn");
    });
  }

  deal(phrase) {
    const [number, surprises] = [this.#meant, this.#surprises];
    return this.#run("Deal", (intent) => {
      const [seat] = this.terminal.drafts.unplaced;
      if (seat) {
        this.terminal.select(seat);
        throw refusal(
          "bet_not_placed",
          `Not dealt: the bet typed for seat ${seat} is not placed. Place it or discard it.`,
        );
      }
      if (surprises !== this.#surprises)
        throw refusal("check_first", "Not dealt: check the bets, then deal again.");
      const { table, witness } = this.terminal;
      const isShuffled = table.kind === "rng" || witness.hasCommitment(number);
      const body = isShuffled ? { client_seed: witness.seedFor(number, phrase) } : {};
      return post(this.#path(number, "deal"), body, intent);
    });
  }

  /** Moves on only after a prompt answer. Otherwise a retry would land on the next seat. */
  async decide(seat, decision) {
    const [path, body] = [
      this.#path(this.#meant, "decisions"),
      { decisions: [{ seat, ...decision }] },
    ];
    const what = decision.amount ? `plays ${shortMoney(decision.amount)}` : "folds";
    const sent = await this.#run(`Seat ${seat} ${what}`, (intent) => post(path, body, intent));
    if (sent && !sent.doubted) this.terminal.moveOnFrom(seat, decision.action);
  }

  enterCards(body) {
    const path = this.#path(this.#meant, "cards");
    return this.#run("Confirm cards", (intent) => post(path, body, intent));
  }

  cancel(number) {
    const path = this.#path(number, "cancel");
    return this.#run(`Cancel round ${number}`, (intent) => post(path, {}, intent));
  }
}
