// The terminal's own part in each shuffle. It keeps the commitment, then adds its randomness to
// the deal, and checks the reveal. Its notes outlast a reload, a sign-out and a relief dealer.

import { get, refusal } from "../shell/api.js";
import { hasEnded } from "../table/felt.js";
import { compare, faultsOfSeed, firstSight, isRevealed } from "./shuffle-check.js";

/** These make 20 characters, which with a space and a phrase fit a client seed's 64. */
const RANDOM_BYTES = 15;
export const LONGEST_PHRASE = 43;

const randomText = () =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(RANDOM_BYTES))));

export class Witness {
  #checking = Promise.resolve();
  #latest = null;

  constructor(code, onChange) {
    Object.assign(this, { code, onChange, key: `shuffles ${code}` });
  }

  /** The notes by round, read afresh each time since another tab may have added to them. */
  get #notes() {
    return JSON.parse(localStorage.getItem(this.key)) ?? {};
  }

  #change(change) {
    const notes = this.#notes;
    const result = change(notes);
    localStorage.setItem(this.key, JSON.stringify(notes));
    return result;
  }

  #amend(number, change) {
    return this.#change((notes) => notes[number] && change(notes[number]));
  }

  #blame(number, faults) {
    this.#amend(number, (kept) => {
      if (faults.some((fault) => !kept.faults.includes(fault))) kept.reported = false;
      kept.faults = [...new Set([...kept.faults, ...faults])];
    });
  }

  /** Call it with each reading of the table, before any of it is drawn. */
  see({ round }, layout) {
    if (round?.shuffle.commitment)
      this.#change((notes) => (notes[round.number] ??= firstSight(round, layout.hand_size)));
    if (round) this.#compare(round.number, round);
    this.#latest = round;
    this.#checking = this.#checking.then(() => this.#checkAll()).catch(reportError);
  }

  #compare(number, round) {
    this.#blame(number, this.#amend(number, (kept) => compare(kept, round)) ?? []);
  }

  hasCommitment(number) {
    return number in this.#notes;
  }

  /** The random part is made once, or the server could refuse deals until it liked the deck. */
  seedFor(number, phrase) {
    if (!this.hasCommitment(number))
      throw refusal("no_commitment", "Not dealt: the shuffle's commitment has not been shown.");
    return this.#amend(number, (kept) => {
      const seed = [(kept.random ??= randomText()), phrase].filter(Boolean).join(" ");
      kept.sent = [...new Set([...kept.sent, seed])];
      return seed;
    });
  }

  async #checkAll() {
    for (const { number, ended, faults, reported } of Object.values(this.#notes)) {
      const current = this.#latest;
      if (number === current?.number) await this.#checkReveal(number, current);
      else if (!ended) await this.#catchUp(number, current);
      else if (reported || !faults.length) this.#change((notes) => delete notes[number]);
    }
    this.onChange();
  }

  /** Fetches and checks a round that ended while this terminal was not looking. */
  async #catchUp(number, current) {
    const round = await get(`tables/${this.code}/rounds/${number}`).catch((problem) => problem);
    if (round.shuffle) {
      this.#compare(number, round);
      await this.#checkReveal(number, round);
    }
    const isLeftOpen = round.shuffle && !hasEnded(round) && number < current?.number;
    if (isLeftOpen || round.status === 404) {
      this.#blame(number, ["The table has gone on without revealing it."]);
      this.#amend(number, (kept) => (kept.ended = true));
    } else if (!round.shuffle) this.#amend(number, (kept) => (kept.withheld = true));
  }

  async #checkReveal(number, round) {
    const [kept, { seed }] = [this.#notes[number], round.shuffle];
    if (!kept || !hasEnded(round)) return;
    if (crypto.subtle && isRevealed(round))
      this.#blame(number, await faultsOfSeed(this.code, kept, seed));
    this.#amend(number, (each) => (each.ended = true));
  }

  /** The rounds that failed, until the dealer has called the floor. */
  get alarms() {
    return Object.values(this.#notes).filter((kept) => kept.faults.length && !kept.reported);
  }

  reported(number) {
    this.#amend(number, (kept) => (kept.reported = true));
    this.onChange();
  }

  /** A few words on the round's shuffle and their tone, or null with real cards. */
  verdictOn(round) {
    const kept = this.#notes[round?.number];
    if (!kept) return null;
    const owed = Object.values(this.#notes).find((each) => each.withheld && !each.ended);
    if (kept.faults.length) return ["✕ The shuffle failed its check", "bad"];
    if (!crypto.subtle) return ["▲ Shuffles are not checked without HTTPS", "warn"];
    if (owed) return [`▲ Round ${owed.number} could not be checked yet`, "warn"];
    if (!kept.ended) return [`Shuffle commitment ${kept.commitment.slice(0, 16)}…`, "muted"];
    if (kept.deal && !kept.sent.length) return ["▲ Cards fit, but dealt from elsewhere", "warn"];
    return ["✓ Shuffle checked", "muted"];
  }
}
