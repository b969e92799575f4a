// What is sent by e-mail or chat, to which of the operator's channels.

import { get } from "../shell/api.js";
import { patch, post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, muted } from "../ui/dom.js";
import { text, tick, ticks } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { panel, resultsOf } from "../ui/panels.js";
import { actions, brief, prose, sheet, when } from "../ui/sheets.js";

const OFF = "off";
const LATEST = 50;

export const polled = true;

function chooseButton({ name, alert_kinds, report_at }, offered) {
  const title = `Choose for ${name}`;
  const choose = () =>
    ask({
      title,
      intro: "Notices name nobody. One of an alert gives only its kind, its table and its time.",
      fields: [
        text("report_at", "Send yesterday's report at", {
          type: "time",
          required: false,
          value: report_at === OFF ? null : report_at,
          hint: "Leave empty for no report.",
        }),
        ticks("alert_kinds", "Alerts", offered, alert_kinds),
      ],
      confirm: "Save",
      submit: (chosen, intent) =>
        patch(`notice-channels/${name}`, { ...chosen, report_at: chosen.report_at ?? OFF }, intent),
      done: "Saved.",
    });
  return button("Choose", choose, { "aria-label": title });
}

function testButton({ name }) {
  const title = `Test ${name}`;
  const test = () =>
    ask({
      title,
      fields: [tick("with_report", "Send yesterday's report as the test")],
      confirm: "Send",
      submit: (body, intent) => post(`notice-channels/${name}/test`, body, intent),
      done: "The result will be among the notices.",
    });
  return button("Test", test, { "aria-label": title });
}

function result({ sent_at, due_at, error }) {
  if (sent_at) return badge("✓ Sent", "good");
  return [due_at ? badge("Waiting", "warn") : badge("✕ Failed", "bad"), error && muted(error)];
}

const NOTICES = [
  when("Written", "written_at"),
  brief("Channel", "channel"),
  prose("Subject", "subject"),
  prose("Result", result),
];

export default async function notices() {
  const [{ results: channels, alert_kinds: offered }, latest] = await Promise.all([
    get("notice-channels"),
    resultsOf("notices", { limit: LATEST }),
  ]);
  const columns = [
    brief("Channel", "name"),
    brief("Service", "service"),
    brief("Report", ({ report_at }) => (report_at === OFF ? "None" : report_at)),
    prose("Alerts", ({ alert_kinds }) => alert_kinds.map(words).join(", ") || "None"),
    actions((channel) => [chooseButton(channel, offered), testButton(channel)]),
  ];
  const none = "There are none. The server's operator names them in CASINO_NOTICE_CHANNELS.";
  return [
    panel("Channels", sheet(columns, channels, none)),
    panel("Latest notices", sheet(NOTICES, latest, "None has been written.")),
  ];
}
