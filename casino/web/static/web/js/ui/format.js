// Money, times and names, as the casino writes them. Amounts are whole cents throughout.

import { session } from "../shell/session.js";

const NOTHING = "—";

function currency(cents, options) {
  if (cents === null || cents === undefined) return NOTHING;
  const style = {
    style: "currency",
    currency: session.house.currency,
    currencyDisplay: "narrowSymbol",
  };
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return (cents / 100 + 0)
    .toLocaleString("en", { ...style, ...digits, ...options })
    .replace("-", "−");
}

export const money = (cents) => currency(cents);
export const shortMoney = (cents) => currency(cents, { trailingZeroDisplay: "stripIfInteger" });
export const signedMoney = (cents) =>
  currency(cents, { signDisplay: "exceptZero", trailingZeroDisplay: "stripIfInteger" });

/** An amount as it would be typed, with no currency or separators. */
export const plainAmount = (cents) => (cents / 100).toFixed(cents % 100 ? 2 : 0);

/** The house's own currency may stand before or after the figure. */
function withoutCurrency(text) {
  const symbol = money(0)
    .replace(/[\d.\s]/g, "")
    .toUpperCase();
  return text.toUpperCase().replace(session.house.currency, " ").replace(symbol, " ");
}

/** Null if the text is not an amount. "12,50" is refused: it could be read two ways. */
export function parseAmount(text) {
  const figure = /^\s*([-−+]?)\s*(\d{1,3}(?:,\d{3})+|\d+|(?=\.))(?:\.(\d{1,2}))?\s*$/;
  const parts = figure.exec(withoutCurrency(text));
  if (!parts) return null;
  const [, sign, whole, fraction = ""] = parts;
  const cents = Number(whole.replaceAll(",", "") + fraction.padEnd(2, "0"));
  return sign && sign !== "+" ? -cents : cents;
}

export const count = (number) =>
  number?.toLocaleString("en", { maximumFractionDigits: 0 }) ?? NOTHING;

export const plural = (number, one, many = `${one}s`) =>
  `${count(number)} ${number === 1 ? one : many}`;

export const percent = (fraction, digits = 1) =>
  fraction === null ? NOTHING : `${(fraction * 100).toFixed(digits)}%`.replace("-", "−");

// Swedish happens to write dates and times the ISO way.
const wallClock = (moment) =>
  new Date(moment).toLocaleString("sv", { timeZone: session.house.time_zone });

export const dateTime = (moment) => (moment ? wallClock(moment).slice(0, 16) : NOTHING);
export const time = (moment) => (moment ? wallClock(moment).slice(11, 16) : NOTHING);

/** The instant at which the casino's clocks show `local`, whatever zone the browser is in. */
export function instantOf(local) {
  const wanted = Date.parse(`${local}Z`);
  const offset = (at) => Date.parse(`${wallClock(at).replace(" ", "T")}Z`) - at;
  return new Date(wanted - offset(wanted - offset(wanted))).toISOString();
}

export const addDays = (day, days) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** "pit_boss" becomes "Pit boss". */
export const words = (key) => key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");

const LABELS = JSON.parse(document.getElementById("labels").textContent);

/** The house's names for its rated games, each { game, label }. A dealt game keeps its own. */
export function learnGameNames(games) {
  for (const { game, label } of games) LABELS.games[game] ??= label;
}

export const gameName = (key) => key && (LABELS.games[key] ?? words(key));

/** A key that is no game's bet is put in words. */
export const betName = (key) => key && (LABELS.bets[key] ?? words(key));
