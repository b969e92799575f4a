// The dealer terminal. It draws what GET /tables/{table} says, so a reload returns to the same hand.

import { MeterBadge } from "../jackpots/meter.js";
import { get, pause } from "../shell/api.js";
import { follow } from "../shell/live.js";
import { loadSession, session } from "../shell/session.js";
import { start } from "../shell/start.js";
import { felt, handAt, hasEnded } from "../table/felt.js";
import { isRated, nameRatedGames } from "../table/kinds.js";
import { layoutInPlay, layoutOf, ranges } from "../table/layout.js";
import { markTable } from "../table/marks.js";
import { slipList } from "../table/slips.js";
import { listenForShortcuts } from "../ui/buttons.js";
import { el, empty, fill, fillOnChange, setTitle } from "../ui/dom.js";
import { betweenPresses } from "../ui/pressing.js";
import { CardPicker } from "./card-picker.js";
import { Drafts } from "./drafts.js";
import { ratedTerms, ratedView } from "./rated-view.js";
import { roundControls } from "./round-controls.js";
import { seatControls, seatTools } from "./seat-controls.js";
import { shuffleAlarms } from "./shuffle-alarm.js";
import { Steps } from "./steps.js";
import { tableTools } from "./table-tools.js";
import { Witness } from "./witness.js";

const ASSIGNMENT_POLL_MS = 2000;
/** Longer than a slow double tap, and shorter than it takes to hear the next player. */
const ECHO_MS = 900;

/** The table with what else it takes to draw it. */
async function furnish(read) {
  if (isRated(read)) {
    await nameRatedGames();
    return { table: read, terms: ratedTerms(read) };
  }
  const [table, layout] = await Promise.all([markTable(read), layoutInPlay(read)]);
  const dealtFrom = table.round && (await layoutOf(table.round));
  return { table, layout, dealtFrom, terms: ranges(await layoutOf(table), table.limits, "–") };
}

class Terminal {
  selected = 1;
  peeking = false;
  /** The decision just made at the last seat. For a moment, the same again is a double tap. */
  echo = null;
  steps = new Steps(this);
  drafts = new Drafts(this);
  /** Kept current, since it may be open in a dialog. */
  slipList = el("div");
  meter = new MeterBadge(document.querySelector("h1"));
  #echoTimer;
  #loads = 0;
  #shownLoad = 0;

  constructor(code) {
    this.path = `tables/${code}`;
    this.witness = new Witness(code, () => this.draw());
  }

  get seat() {
    return this.table.seats[this.selected - 1];
  }

  get hand() {
    return handAt(this.table.round, this.selected);
  }

  get takesBets() {
    return this.allows("wager") || this.allows("open_round");
  }

  get undecided() {
    return this.table.play_choices.map((choice) => choice.seat).sort();
  }

  allows(action) {
    return this.table.actions.includes(action);
  }

  /** A seat's stake on a bet, or 0 if the round is not taking bets. */
  staked(seat, bet) {
    return (this.allows("wager") && handAt(this.table.round, seat)?.bets[bet]?.stake) || 0;
  }

  async load() {
    const turn = ++this.#loads;
    const [read, slips] = await Promise.all([get(this.path), get("slips", { open: true })]).catch(
      (problem) => {
        // Relieved: start again, so that no hand stays on the screen.
        if (problem.code === "not_your_table") location.reload();
        throw problem;
      },
    );
    const readAt = performance.now();
    const { table, layout, dealtFrom, terms } = await furnish(read);
    if (turn < this.#shownLoad) return;
    this.#shownLoad = turn;
    const before = this.table;
    this.witness.see(table, dealtFrom);
    Object.assign(this, { table, layout, terms, readAt, slips: slips.results });
    this.drafts.dropStale(before);
    this.meter.follow(table);
    const justDealt = !before?.play_choices.length || before.round.number !== table.round.number;
    if (justDealt && this.undecided.length) this.select(this.undecided[0]);
    this.draw();
  }

  /** If this fails, the connection's badge says so and the stream catches up. */
  refresh() {
    return this.load().catch((problem) => problem.code ?? reportError(problem));
  }

  /** Selects the next seat that must decide, unless the dealer has chosen one meanwhile. */
  moveOnFrom(seat, action) {
    const others = this.undecided.filter((each) => each !== seat);
    if (this.selected !== seat || !others.length) return;
    this.select(others.find((each) => each > seat) ?? others[0], action);
  }

  select(seat, echo = null) {
    Object.assign(this, { selected: seat, peeking: false, echo });
    clearTimeout(this.#echoTimer);
    this.#echoTimer = setTimeout(() => {
      this.echo = null;
      this.draw();
    }, ECHO_MS);
    this.draw();
  }

  togglePeek() {
    this.peeking = !this.peeking;
    this.draw();
  }

  draw() {
    betweenPresses(() => this.#draw());
  }

  #draw() {
    const { table, selected, peeking, slips } = this;
    const { round, last_event } = table;
    const { unplaced, discarded } = this.drafts;
    const { saving } = this.steps;
    setTitle(table.code);
    fill("#terms", this.terms.map((range) => range.join(" ")).join(" · "));
    fillOnChange(this.slipList, slips, () => slipList(slips));
    fillOnChange("#tools", slips.length, () => tableTools(this));
    fillOnChange("#shuffle-alarms", this.witness.alarms, () => shuffleAlarms(this));
    if (isRated(table)) {
      document.querySelector(".terminal").classList.add("rated");
      return fillOnChange("#page", last_event, () => ratedView(table));
    }
    const verdict = this.witness.verdictOn(round);
    fillOnChange("#round-controls", [last_event, saving, verdict], () => roundControls(this));
    if (this.picker && !this.picker.isFor(table)) {
      this.picker.close();
      this.picker = null;
    }
    if (this.allows("enter_cards")) {
      this.picker ??= new CardPicker(this);
      return;
    }
    fillOnChange("#page", [last_event, selected, peeking, unplaced], () =>
      felt({
        ...table,
        layout: this.layout,
        selected,
        unplaced,
        peek: peeking && selected,
        onSelect: (seat) => this.select(seat),
      }),
    );
    fillOnChange("#seat-tools", [last_event, selected, unplaced], () => seatTools(this));
    const liveHand = !hasEnded(round) && this.hand;
    const spots = this.layout.spots.map(({ key }) => key);
    const shown = [this.seat, liveHand || null, peeking, table.status, this.takesBets];
    fillOnChange("#seat-controls", [shown, spots, this.undecided, this.echo, discarded], () =>
      seatControls(this),
    );
  }
}

start(async () => {
  while (!session.table) {
    fill(
      "#page",
      empty("You are not assigned to a table. It opens here as soon as the pit boss assigns you."),
    );
    await pause(ASSIGNMENT_POLL_MS);
    await loadSession().catch(() => {});
  }
  const terminal = new Terminal(session.table);
  await terminal.load();
  listenForShortcuts();
  addEventListener("changed", () => terminal.refresh());
  follow(`${terminal.path}/events`, () => terminal.load(), {
    after: () => terminal.table.last_event,
  });
});
