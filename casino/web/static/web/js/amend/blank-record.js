// The blank paper record to keep at a table, laid out for the printer.

import { get } from "../shell/api.js";
import { session } from "../shell/session.js";
import { DENOMINATIONS, realChip } from "../table/chips.js";
import { primary } from "../ui/buttons.js";
import { el, empty, fill, link, muted, setTitle } from "../ui/dom.js";
import { shortMoney } from "../ui/format.js";

const LINES = 14;

const heading = (text) => el("th", {}, text);
const blank = () => el("td");
const grid = (...rows) =>
  el(
    "table",
    { class: "blank" },
    rows.map((cells) => el("tr", {}, cells)),
  );
const boxes = (...labels) => grid(labels.map((label) => [heading(label), blank()]));

export default async function blankRecord({ table: code }) {
  if (!code) return empty(["Choose a table on the ", link("pit board", "/pit"), "."]);
  const { limits } = await get(`tables/${encodeURIComponent(code)}`);
  const smallest = realChip(limits.smallest_chip);
  const chips = [smallest, ...DENOMINATIONS.filter((each) => each > smallest)];
  const columns = [
    "Time",
    "Seat",
    "Sat, bought or left",
    "Card number, name or description",
    `Cash (${session.house.currency})`,
  ];
  setTitle(`Paper record for ${code}`);
  fill(
    "#tools",
    primary("Print", () => print()),
  );
  const sheet = [
    muted("Use this sheet while the system is away. Fills and credits go on paper slips."),
    boxes("Date", "Sheet number"),
    grid(columns.map(heading), ...Array.from({ length: LINES }, () => columns.map(blank))),
    muted("When the system is back, stop play and count the tray. A supervisor enters this sheet."),
    grid(["Chip", ...chips.map(shortMoney)].map(heading), [heading("Count"), chips.map(blank)]),
    boxes("Counted at", "Dealer", "Supervisor"),
  ];
  return el("div", { class: "stack blank-form" }, sheet);
}
