// One marker, laid out for the printer.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { button } from "../ui/buttons.js";
import { el, empty, fillOnChange, link, setTitle } from "../ui/dom.js";
import { dateTime, money, words } from "../ui/format.js";
import { facts, panel, playerLink } from "../ui/panels.js";
import { markerButtons, markerLink } from "./handling.js";
import { standing } from "./series.js";

export const polled = true;

const SIGNERS = ["Player", "Written by", "Co-signed by"];

export default async function markerPage({ number }) {
  if (!number) return empty(["Choose one in ", link("Markers", "/cage/markers"), "."]);
  const marker = await get(`markers/${encodeURIComponent(number)}`);
  const { table, seat, player, display_name, written_by, approved_by, ended_at } = marker;
  const isOwed = marker.status === "open";
  setTitle(`Marker ${marker.number}${isOwed ? "" : `: ${words(marker.status).toUpperCase()}`}`);
  fillOnChange("#tools", marker, () => [
    isOwed && markerButtons(marker),
    button("Print", () => print()),
  ]);
  const lentAt = may("view_floor")
    ? link(table, "/pit/entries", { table, gaming_day: marker.lent_on })
    : table;
  const signers = [written_by, approved_by].filter(Boolean).join(" and ");
  return [
    panel(
      `${isOwed ? "The player owes the house" : "It was written for"} ${money(marker.amount)}`,
      facts({
        Player: [playerLink(player, display_name), display_name && `, player ${player}`],
        Lent: [`${dateTime(marker.lent_at)} at `, lentAt, `, seat ${seat}`],
        "Gaming day": marker.lent_on,
        Written: `${dateTime(marker.written_at)}, by ${signers}`,
        Replaces: markerLink(marker.replaces),
        Standing: standing(marker),
        Ended: ended_at && `${dateTime(ended_at)}, by ${marker.ended_by}`,
      }),
    ),
    isOwed &&
      el(
        "p",
        { class: "on-paper" },
        SIGNERS.map((label) => el("span", {}, label)),
      ),
  ];
}
