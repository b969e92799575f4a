// The house's own settings: its calendar, its clock and its controls.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, listing, muted, notice } from "../ui/dom.js";
import { choice, day, text } from "../ui/fields.js";
import { dateTime, words } from "../ui/format.js";
import { columns, facts, panel } from "../ui/panels.js";
import { brief, prose, sheet } from "../ui/sheets.js";

const cutOff = (terms) => terms.day_cutoff.slice(0, 5);

const CHANGES = [
  brief("From", "from_day"),
  brief("Time zone", "time_zone"),
  brief("Cut-off", cutOff),
  prose("Reason", "reason"),
  brief("By", "changed_by"),
];

function changeCalendar(house) {
  const zones = new Set([house.time_zone, ...Intl.supportedValuesOf("timeZone")]);
  ask({
    title: "Change the gaming day",
    intro: "Earlier days keep the time zone and cut-off that they had.",
    fields: [
      day("from_day", "First gaming day on the new terms"),
      choice(
        "time_zone",
        "Time zone",
        [...zones].map((zone) => [zone, zone]),
      ),
      text("day_cutoff", "Cut-off", { type: "time", value: cutOff(house) }),
      text("reason", "Reason"),
    ],
    summary: ({ from_day, time_zone, day_cutoff }) =>
      from_day &&
      day_cutoff &&
      `From ${from_day}, a gaming day ends at ${day_cutoff} in ${time_zone}.`,
    confirm: "Change the gaming day",
    submit: (body, intent) => post("house/calendar", body, intent),
    done: "The change is recorded.",
  });
}

function confirmClock() {
  ask({
    title: "Confirm the clock",
    intro:
      "Take the date from a calendar, and not from this system. It must agree with the server's.",
    fields: [day("gaming_day", "Today's gaming day"), text("reason", "Why nothing was entered")],
    confirm: "Confirm the clock",
    submit: (body, intent) => post("house/clock", body, intent),
    done: "The clock is confirmed. Shifts may open.",
  });
}

function clockPanel({ held, last_entry_day, now }) {
  return panel(
    "Clock",
    [
      held
        ? notice(
            "▲ The clock is far from the last entry. No shift opens until a manager confirms it.",
            "warn",
          )
        : muted("✓ The clock agrees with the last entry."),
      facts({ "The server's time": dateTime(now), "Last entry": last_entry_day }),
    ],
    held && may("manage_house") && primary("Confirm the clock", confirmClock),
  );
}

export default async function housePage() {
  const house = await get("house");
  const control = ([name, on]) => [words(name), on ? badge("✓ On", "good") : badge("Off")];
  return [
    columns(
      clockPanel(house.clock),
      panel("Controls", listing(Object.entries(house.controls), control, "There are none.")),
    ),
    panel(
      "Gaming day",
      [
        facts({ Currency: house.currency, "Time zone": house.time_zone, "Cut-off": cutOff(house) }),
        sheet(CHANGES, house.changes, "No change is recorded."),
      ],
      may("manage_house") && button("Change", () => changeCalendar(house)),
    ),
  ];
}
