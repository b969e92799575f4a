// Entering real cards: tap them, or type rank then suit. Nothing is sent until all are in.

import {
  HAND_SIZE,
  isRed,
  partHand,
  rankOf,
  RANKS,
  spoken,
  suitOf,
  SUITS,
} from "../table/cards.js";
import { isForPage, primary } from "../ui/buttons.js";
import { el, fillOnChange, muted, toast } from "../ui/dom.js";

const DEALER = "dealer";
const nameOf = (holder) => (holder === DEALER ? "Dealer" : `Seat ${holder}`);

export class CardPicker {
  #typedRank = null;
  #listening = new AbortController();

  constructor(terminal) {
    const { round } = terminal.table;
    this.terminal = terminal;
    this.seats = round.hands.filter((hand) => hand.action === "play").map((hand) => hand.seat);
    this.holders = [DEALER, ...this.seats];
    this.draft = `cards/${round.table}/${round.number}`;
    this.cards =
      JSON.parse(sessionStorage.getItem(this.draft)) ??
      Object.fromEntries(this.holders.map((holder) => [holder, []]));
    this.current = this.#firstShort() ?? DEALER;
    // Captured, so that D and C are suits here and not shortcuts.
    addEventListener("keydown", (event) => this.#onKey(event), {
      capture: true,
      signal: this.#listening.signal,
    });
    this.#draw();
  }

  close() {
    this.#listening.abort();
    sessionStorage.removeItem(this.draft);
  }

  #firstShort() {
    return this.holders.find((holder) => this.cards[holder].length < HAND_SIZE);
  }

  #holderOf(name) {
    return this.holders.find((holder) => this.cards[holder].includes(name));
  }

  #pick(name) {
    const holder = this.#holderOf(name);
    if (holder) return toast(`${nameOf(holder)} already has the ${spoken(name)}.`, "bad");
    const hand = this.cards[this.current];
    if (hand.length < HAND_SIZE) hand.push(name);
    if (hand.length === HAND_SIZE) this.current = this.#firstShort() ?? this.current;
    this.#draw();
  }

  #undo() {
    if (!this.cards[this.current].length) {
      this.current = this.holders[this.holders.indexOf(this.current) - 1] ?? DEALER;
    }
    this.cards[this.current].pop();
    this.#draw();
  }

  #turnTo(holder) {
    this.current = holder;
    this.#draw();
  }

  #confirm() {
    const hands = this.seats.map((seat) => ({ seat, cards: this.cards[seat] }));
    return this.terminal.play("cards", { dealer: this.cards[DEALER], hands });
  }

  #onKey(event) {
    if (!isForPage(event)) return;
    // "10" is typed as T, or as it reads.
    const rank = event.key.toUpperCase().replace(/^[10]$/, "T");
    const suit = event.key.toLowerCase();
    if (RANKS.includes(rank)) {
      this.#typedRank = rank;
    } else if (SUITS.includes(suit) && this.#typedRank) {
      this.#pick(this.#typedRank + suit);
      this.#typedRank = null;
      if (!this.#firstShort()) document.querySelector("[data-id=confirm]").focus();
    } else if (event.key === "Backspace") {
      this.#undo();
    } else {
      return;
    }
    event.preventDefault();
  }

  #draw() {
    sessionStorage.setItem(this.draft, JSON.stringify(this.cards));
    const state = [this.draft, this.cards, this.current];
    const holder = (each) =>
      el(
        "button",
        {
          class: "holder",
          "data-id": each,
          "aria-pressed": String(each === this.current),
          onclick: () => this.#turnTo(each),
        },
        nameOf(each),
        partHand(this.cards[each]),
      );
    const key = (name) =>
      el(
        "button",
        {
          class: isRed(name) && "red",
          "aria-label": spoken(name),
          disabled: Boolean(this.#holderOf(name)),
          onclick: () => this.#pick(name),
        },
        rankOf(name) + suitOf(name),
      );
    fillOnChange("#page", state, () =>
      el(
        "div",
        { class: "picker" },
        el("div", { class: "holders" }, this.holders.map(holder)),
        el(
          "div",
          { class: "deck" },
          SUITS.map((suit) => RANKS.map((rank) => key(rank + suit))),
        ),
      ),
    );
    fillOnChange("#seat-tools", this.draft, () =>
      muted("Tap each card, or type its rank and suit: AS is the ace of spades."),
    );
    fillOnChange("#seat-controls", state, () =>
      el(
        "div",
        { class: "row large" },
        el("button", { onclick: () => this.#undo() }, "Undo card"),
        primary("Confirm cards", () => this.#confirm(), {
          disabled: Boolean(this.#firstShort()),
          "data-id": "confirm",
        }),
      ),
    );
  }
}
