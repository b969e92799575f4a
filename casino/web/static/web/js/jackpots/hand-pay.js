// One hand pay, laid out for the printer.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { button } from "../ui/buttons.js";
import { el, empty, fillOnChange, link, setTitle } from "../ui/dom.js";
import { whole } from "../ui/fields.js";
import { dateTime, money } from "../ui/format.js";
import { facts, panel, roundLink } from "../ui/panels.js";
import { handPayButtons, standing, winnerOf } from "./paying.js";

export const polled = true;

const SIGNERS = ["Player", "Supervisor", "Cashier"];

export const filters = ({ number }) => [whole("number", "Number", { value: number, min: 1 })];

export default async function handPayPage({ number }) {
  if (!number) return empty(["Choose one in ", link("Hand pays", "/cage/hand-pays"), "."]);
  const slip = await get(`hand-pays/${encodeURIComponent(number)}`);
  const { table, seat, round_number, from_tray, from_meter, reportable } = slip;
  const isVoid = ["void", "overpaid"].includes(slip.status);
  const signed = (at, by) => at && `${dateTime(at)}, by ${by}`;
  setTitle(`Hand pay ${slip.number}${isVoid ? ": VOID" : ""}`);
  fillOnChange("#tools", slip, () => [handPayButtons(slip), button("Print", () => print())]);
  return [
    panel(
      `${isVoid ? "It was written for" : "An award of"} ${money(slip.amount)}`,
      facts({
        Winner: [winnerOf(slip), slip.display_name && `, player ${slip.player}`],
        Won: `${dateTime(slip.written_at)} at ${table}, seat ${seat}`,
        Round: may("view_floor") ? roundLink(table, round_number) : String(round_number),
        "Gaming day": slip.gaming_day,
        "The hand's winnings": from_tray > 0 && money(from_tray),
        [`From jackpot ${slip.jackpot}`]: from_meter > 0 && money(from_meter),
        "Reported for tax": !isVoid && reportable > 0 && money(reportable),
        Standing: standing(slip),
        Verified: signed(slip.verified_at, slip.verified_by),
        [slip.method === "withheld" ? "Withheld" : "Paid"]: signed(slip.paid_at, slip.paid_by),
      }),
    ),
    !isVoid &&
      el(
        "p",
        { class: "on-paper" },
        SIGNERS.map((label) => el("span", {}, label)),
      ),
  ];
}
