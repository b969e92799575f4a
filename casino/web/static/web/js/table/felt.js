// The table, drawn from what the API says. The terminal, the pit and round recall all use it.

import { el } from "../ui/dom.js";
import { betName, money, shortMoney, signedMoney, words } from "../ui/format.js";
import { emptySlots, faceDown, faceUp, noHand } from "./cards.js";
import { chip, DENOMINATIONS } from "./chips.js";
import { payingSpots, spotsStaked, typedSpots } from "./layout.js";

const TONES = { win: "good", lose: "bad", push: "muted" };
const MARKS = { mispay: "Mispaid as", correction: "Corrected to", amendment: "Put right to" };
/** The rows of a seat's spots, from the dealer's side to the player's. */
const ROWS = [["optional"], ["required", "tied"], ["decision"]];

export const hasEnded = (round) => ["settled", "void"].includes(round?.status);
export const handAt = (round, seat) => round?.hands.find((hand) => hand.seat === seat);

const cardsAreOut = (round) => round && round.status !== "betting" && !hasEnded(round);

/** A finished hand is cleared away when its player leaves, and is not the next player's. */
function stillOnTheFelt(round, seats) {
  const cameLater = ({ sat_at }) => Date.parse(sat_at) > Date.parse(round.ended_at);
  const hands = round?.hands.filter((hand) =>
    seats.some((each) => each.seat === hand.seat && each.stack !== null && !cameLater(each)),
  );
  return hands?.length ? { ...round, hands } : null;
}

/**
 * `layout` is the rule set's: see layout.js.
 * `peek` is the one seat whose cards show before the round ends.
 * With `onSelect`, each seat's plate is a button. `unplaced` are seats with a bet only typed.
 * A settled round has its marks: see marks.js.
 */
export function felt(table) {
  const { seats, round: latest, layout, tray, selected, peek, unplaced, onSelect } = table;
  const round = stillOnTheFelt(latest, seats);
  const middle = (seats.length - 1) / 2;
  const places = seats.map((seat, index) => {
    const hand = handAt(round, seat.seat);
    const shown = hand?.cards && (hasEnded(round) || peek === seat.seat);
    return el(
      "section",
      {
        class: [
          "seat",
          !hand && seat.stack === null && "vacant",
          hand?.action === "fold" && "folded",
        ],
        "aria-label": `Seat ${seat.seat}`,
        "--rise": middle && ((index - middle) / middle) ** 2,
      },
      shown ? faceUp(hand) : hand && cardsAreOut(round) ? faceDown(layout.hand_size) : noHand(),
      unplaced?.includes(seat.seat)
        ? el("p", { class: "category warn" }, "▲ Bet not placed")
        : el("p", { class: "category" }, hand && caption(round, hand, shown)),
      hand && hand.net !== null
        ? outcomes(layout, hand)
        : spots(layout, round?.status === "void" ? null : hand),
      plate(seat, table.pocket_chips, selected, onSelect),
    );
  });
  return el(
    "div",
    { class: "felt-frame" },
    el(
      "div",
      { class: ["felt", typedSpots(layout).length > 3 && "many-bets"], "--seats": seats.length },
      payTables(layout),
      dealerPlace(layout, round, tray),
      el("div", { class: "seats" }, places),
    ),
  );
}

function caption(round, hand, shown) {
  const folded = hand.action === "fold" && (hand.by_timer ? "Timed out" : "Folded");
  if (hand.net !== null) return `${folded || words(hand.category)} ${signedMoney(hand.paid)}`;
  if (round.status === "void") return "Stakes returned";
  return folded || (shown && words(hand.category)) || (hand.action === "play" && "Plays");
}

/** The printed pay tables, half on each side of the dealer. */
function payTables(layout) {
  const line = ({ hand, odds }) => el("p", {}, el("span", {}, hand), odds);
  const tables = payingSpots(layout).map((spot) =>
    el(
      "div",
      { class: "pay-table" },
      el("b", {}, spot.pay_table_label),
      spot.pay_table.map(line),
      spot.envy.length > 0 && [el("b", {}, "Envy"), spot.envy.map(line)],
    ),
  );
  const half = Math.ceil(tables.length / 2);
  const sides = [tables.slice(0, half), tables.slice(half)].map((side) => el("div", {}, side));
  return el("div", { class: "pay-tables" }, sides);
}

function dealerPlace({ label, hand_size, qualifier, play_rule, bonus_cap }, round, tray) {
  const cap = bonus_cap ? [`Bonuses pay at most ${shortMoney(bonus_cap)} a hand`] : [];
  const dealer = round?.dealer;
  return el(
    "section",
    { class: "dealer-place", "aria-label": "Dealer" },
    el(
      "div",
      { class: "tray" },
      DENOMINATIONS.slice(1, 6).map((each) => chip(each, "span", { "aria-hidden": "true" })),
      el("b", {}, tray === undefined ? "Dealer" : `Tray ${money(tray)}`),
    ),
    dealer ? faceUp(dealer) : cardsAreOut(round) ? faceDown(hand_size) : emptySlots(hand_size),
    dealer
      ? el(
          "p",
          {},
          `${words(dealer.category)} · ${dealer.qualifies ? "qualifies" : "does not qualify"}`,
        )
      : el(
          "div",
          { class: "motto" },
          el("p", {}, label),
          [qualifier, play_rule, ...cap].map((rule) => el("small", {}, rule)),
        ),
  );
}

function spots(layout, hand) {
  const optional = spotsStaked(layout, "optional").length;
  const spot = ({ key, label, short_label, staking, in_side_bets }) => {
    const isTight = in_side_bets || (staking === "optional" && optional > 2);
    const stake = hand?.bets[key]?.stake;
    const named = stake && { role: "img", "aria-label": `${label} ${shortMoney(stake)}` };
    return el(
      "div",
      { class: ["spot", staking], title: label },
      stake ? chip(stake, "span", named) : el("small", {}, isTight ? short_label : label),
    );
  };
  const rows = ROWS.map((ways) => el("div", {}, spotsStaked(layout, ...ways).map(spot)));
  return el("div", { class: "spots", "--optional": optional }, rows);
}

const verdictOf = (net) =>
  net ? `${net > 0 ? "Pay" : "Take"} ${shortMoney(Math.abs(net))}` : "Push";

/** What to do about one bet, and the stake that is `taken` although it won. */
function payment({ stake, net, from_meter }, { fixed_stake }, slip) {
  const ofTray = net - (from_meter ?? 0);
  if (ofTray > 0 && slip?.from_tray) return { verdict: `Cage ${shortMoney(net)}`, taken: 0 };
  // A progressive's stake is taken even when it wins, so the whole award is paid.
  const taken = fixed_stake && net + stake > 0 ? stake : 0;
  const atTable = ofTray + taken;
  if (!from_meter) return { verdict: verdictOf(atTable), taken };
  const envy = atTable > 0 ? `, pay ${shortMoney(atTable)}` : "";
  return { verdict: `Cage ${shortMoney(from_meter)}${envy}`, taken };
}

function outcomes(layout, hand) {
  const { slip } = hand;
  function line([bet, outcome]) {
    const { result, net, reason, paid, mark, from_meter } = outcome;
    const spot = layout.spots.find(({ key }) => key === bet) ?? { label: betName(bet) };
    const { verdict, taken } = payment(outcome, spot, slip);
    return el(
      "li",
      { class: mark ? "warn" : TONES[from_meter ? "win" : result] },
      el("p", {}, el("span", {}, spot.label), el(paid === net ? "b" : "s", {}, verdict)),
      mark
        ? el("small", { class: "mark" }, `▲ ${MARKS[mark]} ${signedMoney(paid)}`)
        : el("small", {}, taken ? `${reason}; take the ${shortMoney(taken)}` : reason),
    );
  }
  const handBack =
    hand.returned && el("li", { class: "hand-back" }, `Hand back ${shortMoney(hand.returned)}`);
  const byHand = slip && el("li", { class: "hand-back" }, handPayNotice(slip));
  return el("ul", { class: "outcomes" }, handBack, byHand, Object.entries(hand.bets).map(line));
}

const handPayNotice = ({ hand_pay, from_tray, from_meter }) =>
  `Hand pay ${hand_pay}: the cage pays ${shortMoney(from_tray + from_meter)}`;

function plate(
  { seat, stack, player, display_name, second_hand_of },
  pocketChips,
  selected,
  onSelect,
) {
  const who = el("small", {}, display_name ?? `Player ${player}`);
  const own = stack === undefined || pocketChips ? `Seat ${seat}` : shortMoney(stack);
  const heading = el("b", {}, second_hand_of ? `With seat ${second_hand_of}` : own);
  const occupant = stack === null ? el("small", {}, "Empty") : [heading, who];
  const choosing = onSelect && {
    onclick: () => onSelect(seat),
    "data-id": `seat-${seat}`,
    "aria-keyshortcuts": seat,
    "aria-pressed": String(seat === selected),
  };
  return el(
    onSelect ? "button" : "div",
    { class: "plate", ...choosing },
    el("span", { class: "number" }, seat),
    el("span", {}, occupant),
  );
}
