// The dealer terminal. It draws what GET /tables/{table} says, so a reload returns to the same hand.

import { get, pause, post } from "../shell/api.js";
import { follow } from "../shell/live.js";
import { loadSession, session } from "../shell/session.js";
import { start } from "../shell/start.js";
import { roundPath } from "../table/cosigned.js";
import { felt, handAt, hasEnded } from "../table/felt.js";
import { rulesOf } from "../table/rules.js";
import { listenForShortcuts } from "../ui/buttons.js";
import { empty, fill, fillOnChange, setTitle, toast } from "../ui/dom.js";
import { shortMoney } from "../ui/format.js";
import { CardPicker } from "./card-picker.js";
import { roundControls } from "./round-controls.js";
import { seatControls, seatTools } from "./seat-controls.js";
import { tableTools } from "./table-tools.js";

const ASSIGNMENT_POLL_MS = 2000;

class Terminal {
  selected = 1;
  peeking = false;
  actingFrom = null;

  constructor(code) {
    this.path = `tables/${code}`;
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

  allows(action) {
    return this.table.actions.includes(action);
  }

  async load() {
    const [table, slips] = await Promise.all([get(this.path), get("slips", { open: true })]).catch(
      (problem) => {
        // Relieved: start again, so that no hand stays on the screen.
        if (problem.code === "not_your_table") location.reload();
        throw problem;
      },
    );
    const rules = await rulesOf(table.round?.ended_at === null ? table.round : table);
    if (table.last_event < this.table?.last_event) return;
    const before = this.table;
    Object.assign(this, { table, rules, slips: slips.results });
    this.#followTheTurn(before);
    this.draw();
  }

  /** If this fails, the connection's badge says so and the stream catches up. */
  refresh() {
    return this.load().catch((problem) => problem.code ?? reportError(problem));
  }

  /** After the deal and after each decision, moves on to the first seat that must decide. */
  #followTheTurn(before) {
    const waiting = this.table.play_choices.map((choice) => choice.seat);
    if (waiting.length === before?.play_choices.length) return;
    this.peeking = false;
    this.selected = waiting[0] ?? this.selected;
  }

  select(seat) {
    this.peeking = false;
    this.selected = seat;
    this.draw();
  }

  togglePeek() {
    this.peeking = !this.peeking;
    this.draw();
  }

  /**
   * Runs a step of play: one at a time from each state of the table. The key comes from the event
   * number, so the same step from the same state has the same key, even after a reload.
   */
  async act(name, send) {
    const { code, last_event } = this.table;
    if (this.actingFrom === last_event) return;
    this.actingFrom = last_event;
    fill("#toast");
    try {
      await send(`${code}/${last_event}/${name}`);
    } catch (problem) {
      toast(problem.message, "bad");
      if (!problem.code) throw problem;
    } finally {
      await this.refresh();
      if (this.actingFrom === last_event) this.actingFrom = null;
    }
  }

  /** Posts to the current round. Between rounds, opens the next one first. */
  play(step, body) {
    return this.act(step, async (key) => {
      const opens = this.allows("open_round");
      const round = opens ? await post(`${this.path}/rounds`, {}, `${key}/open`) : this.table.round;
      await post(`${roundPath(round)}/${step}`, body, key);
    });
  }

  draw() {
    const { table, selected, peeking, slips } = this;
    const { limits, round } = table;
    const range = (bet) =>
      `${shortMoney(limits[`${bet}_min`])}–${shortMoney(limits[`${bet}_max`])}`;
    setTitle(table.code);
    fill("#terms", `Ante ${range("ante")} · Queens Up ${range("queens_up")}`);
    fillOnChange("#tools", [table.last_event, slips], () => tableTools(this));
    fillOnChange("#round-controls", table.last_event, () => roundControls(this));
    if (this.allows("enter_cards")) {
      this.picker ??= new CardPicker(this);
      return;
    }
    this.picker?.close();
    this.picker = null;
    fillOnChange("#page", [table.last_event, selected, peeking], () =>
      felt({
        ...table,
        rules: this.rules,
        selected,
        peek: peeking && selected,
        onSelect: (seat) => this.select(seat),
      }),
    );
    fillOnChange("#seat-tools", [table.last_event, selected], () => seatTools(this));
    // Not on every event: opening the round must not wipe a bet that is half typed.
    const liveHand = !hasEnded(round) && this.hand;
    const shown = [this.seat, liveHand || null, peeking, table.status, this.takesBets];
    fillOnChange("#seat-controls", shown, () => seatControls(this));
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
