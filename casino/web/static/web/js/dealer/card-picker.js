// Entering real cards: tap them, or type rank then suit. Nothing is sent until all are in.

import { card, isRed, rankOf, RANKS, spoken, suitOf, SUITS } from "../table/cards.js";
import { isForPage, primary } from "../ui/buttons.js";
import { el, fillOnChange, muted } from "../ui/dom.js";
import { toast } from "../ui/messages.js";

const DEALER = "dealer";
const nameOf = (holder) => (holder === DEALER ? "Dealer" : `Seat ${holder}`);

/** In the browser's storage, so that the cards outlast a reload, a sign-in and the tab. */
const DRAFT = "cards";
const roundId = ({ table, number, opened_at }) => `${table}/${number}/${opened_at}`;

export class CardPicker {
  #typedRank = null;
  #listening = new AbortController();

  constructor(terminal) {
    const { round } = terminal.table;
    const handSize = terminal.layout.hand_size;
    this.terminal = terminal;
    this.round = roundId(round);
    this.seats = round.hands.filter((hand) => hand.action === "play").map((hand) => hand.seat);
    /** Every place for a card, in the order of entry. */
    this.places = [DEALER, ...this.seats].flatMap((holder) => Array(handSize).fill(holder));
    const draft = JSON.parse(localStorage.getItem(DRAFT));
    this.cards = draft?.round === this.round ? draft.cards : this.places.map(() => null);
    /** The place that the next card goes to, or -1. */
    this.cursor = this.cards.indexOf(null);
    // Captured, so that D and C are suits here and not shortcuts.
    addEventListener("keydown", (event) => this.#onKey(event), {
      capture: true,
      signal: this.#listening.signal,
    });
    this.#draw();
  }

  isFor({ round }) {
    return round.status === "showdown" && roundId(round) === this.round;
  }

  close() {
    this.#listening.abort();
    localStorage.removeItem(DRAFT);
  }

  get #isComplete() {
    return !this.cards.includes(null);
  }

  #handOf(holder) {
    return this.cards.filter((_, place) => this.places[place] === holder);
  }

  #pick(name) {
    const held = this.cards.indexOf(name);
    if (held >= 0 && held !== this.cursor)
      return toast(`${nameOf(this.places[held])} already has the ${spoken(name)}.`, "bad");
    if (this.cursor < 0) return toast("Every card is in. Touch one to change it.", "bad");
    this.cards[this.cursor] = name;
    const next = this.cards.indexOf(null, this.cursor);
    this.#moveTo(next >= 0 ? next : this.cards.indexOf(null));
  }

  /** Takes out the chosen card or, at an empty place, the one before it. */
  #undo() {
    const upTo = this.cursor < 0 ? this.cards : this.cards.slice(0, this.cursor + 1);
    const place = upTo.findLastIndex(Boolean);
    if (place < 0) return;
    this.cards[place] = null;
    this.#moveTo(place);
  }

  #moveTo(place) {
    this.cursor = place;
    this.#draw();
  }

  #confirm() {
    const hands = this.seats.map((seat) => ({ seat, cards: this.#handOf(seat) }));
    return this.terminal.steps.enterCards({ dealer: this.#handOf(DEALER), hands });
  }

  #onKey(event) {
    if (!isForPage(event)) return;
    // "10" is typed as T, or as it reads.
    const rank = event.key.toUpperCase().replace(/^[10]$/, "T");
    const suit = event.key.toLowerCase();
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (RANKS.includes(rank)) {
      this.#typedRank = rank;
    } else if (SUITS.includes(suit) && this.#typedRank) {
      this.#pick(this.#typedRank + suit);
      this.#typedRank = null;
      if (this.#isComplete) document.querySelector("[data-id=confirm]").focus();
    } else if (event.key === "Backspace") {
      this.#undo();
    } else if (step) {
      const { length } = this.cards;
      this.#moveTo((Math.max(this.cursor, step < 0 ? 0 : -1) + step + length) % length);
    } else {
      return;
    }
    event.preventDefault();
  }

  #holder(holder) {
    const first = this.places.indexOf(holder);
    const slot = (name, index) =>
      el(
        "button",
        {
          "aria-label": `${nameOf(holder)}, card ${index + 1}: ${name ? spoken(name) : "empty"}`,
          "data-id": `place-${first + index}`,
          "aria-pressed": String(first + index === this.cursor),
          onclick: () => this.#moveTo(first + index),
        },
        name ? card(name) : el("span", { class: "card slot" }),
      );
    return el(
      "div",
      { class: ["holder", this.places[this.cursor] === holder && "current"] },
      el("b", {}, nameOf(holder)),
      el("span", { class: "hand" }, this.#handOf(holder).map(slot)),
    );
  }

  #key(name) {
    return el(
      "button",
      {
        class: isRed(name) && "red",
        "aria-label": spoken(name),
        disabled: this.cards.includes(name),
        onclick: () => this.#pick(name),
      },
      rankOf(name) + suitOf(name),
    );
  }

  #draw() {
    localStorage.setItem(DRAFT, JSON.stringify({ round: this.round, cards: this.cards }));
    const state = [this.round, this.cards, this.cursor];
    const holders = () => [DEALER, ...this.seats].map((each) => this.#holder(each));
    const deck = () => SUITS.map((suit) => RANKS.map((rank) => this.#key(rank + suit)));
    fillOnChange("#page", state, () =>
      el(
        "div",
        { class: "picker" },
        el("div", { class: "holders scrolls" }, holders()),
        el("div", { class: "deck" }, deck()),
      ),
    );
    document
      .querySelector(".holder.current")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
    fillOnChange("#seat-tools", this.round, () =>
      muted(
        "Tap each card, or type it: AS is the ace of spades. To change one, touch it in its hand.",
      ),
    );
    fillOnChange("#seat-controls", state, () =>
      el(
        "div",
        { class: "row large" },
        el("button", { onclick: () => this.#undo() }, "Undo card"),
        primary("Confirm cards", () => this.#confirm(), {
          disabled: !this.#isComplete,
          "data-id": "confirm",
        }),
      ),
    );
  }
}
