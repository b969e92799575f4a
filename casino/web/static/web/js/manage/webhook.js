// One webhook: how it is doing, what it has delivered, and all that a manager can do to it.

import { get, refusal } from "../shell/api.js";
import { session } from "../shell/session.js";
import { patch, post, remove } from "../shell/writes.js";
import { button, danger } from "../ui/buttons.js";
import { ask, change } from "../ui/dialogs.js";
import { badge, el, muted, row, setTitle } from "../ui/dom.js";
import { day } from "../ui/fields.js";
import { count, dateTime, words } from "../ui/format.js";
import { anyOf, facts, panel, resultsOf } from "../ui/panels.js";
import { actions, brief, prose, sheet, tally, when } from "../ui/sheets.js";
import { askTerms, showSecret, standing } from "./webhook-terms.js";

const LATEST = 50;
const OUTCOMES = [
  ["true", "Delivered"],
  ["false", "Failed"],
];

export const polled = true;

export const filters = (query) => [
  { node: el("input", { type: "hidden", name: "id", value: query.id }) },
  anyOf("delivered", "Deliveries", OUTCOMES, query),
];

const eventOf = ({ chain, number }) => (chain ? `${chain} ${number}` : "Test");

function replay(path) {
  ask({
    title: "Replay",
    intro: "Events are sent again, in order and under their first ids. None is skipped.",
    fields: [day("gaming_day", "From gaming day", { value: session.house.gaming_day })],
    confirm: "Replay",
    submit: (body, intent) => post(`${path}/replay`, body, intent),
    done: "The events are being sent again.",
  });
}

function renewSecret(path) {
  ask({
    title: "New secret",
    intro: "For a day, deliveries are signed with the present secret too.",
    confirm: "Make a new secret",
    submit: (_, intent) => post(`${path}/secret`, {}, intent).then(showSecret),
  });
}

function removeWebhook(path) {
  ask({
    title: "Remove the webhook",
    intro: "Its secret, its position and its history go with it. To keep them, pause it.",
    confirm: "Remove",
    submit: (_, intent) => remove(path, intent).then(() => location.assign("/manage/webhooks")),
  });
}

function tools(path, webhook) {
  const { status, failing } = webhook;
  const setActive = (label, active, done) =>
    button(
      label,
      change((intent) => patch(path, { active }, intent), done),
    );
  const save = (terms, intent) => patch(path, terms, intent);
  const test = (intent) => post(`${path}/test`, {}, intent);
  return row(
    button("Send a test", change(test, "The result will be among the deliveries.")),
    status === "active" && failing.length > 0 && setActive("Retry now", true, "It is being tried."),
    status === "active"
      ? setActive("Pause", false, "It is paused, and keeps its place.")
      : setActive("Resume", true, "It goes on from where it was."),
    button("Change", () =>
      askTerms({ title: "Change the webhook", confirm: "Save", save, done: "Saved." }, webhook),
    ),
    button("Replay", () => replay(path)),
    button("New secret", () => renewSecret(path)),
    danger("Remove", () => removeWebhook(path)),
  );
}

function skipButton(path, setback) {
  const { chain, number } = setback;
  const title = `Skip ${eventOf(setback)}`;
  async function submit(_, intent) {
    const { failing } = await get(path);
    // Going on after an event that has since been delivered would repeat all that followed it.
    if (!failing.some((each) => each.chain === chain && each.number === number))
      throw refusal("not_failing", "That event no longer holds anything up.");
    return post(`${path}/replay`, { chain, after: String(number) }, intent);
  }
  const intro = "The receiver does not get this event, and those behind it go on.";
  const skip = () => ask({ title, intro, confirm: "Skip", submit, done: "It is skipped." });
  return button("Skip", skip, { "aria-label": title });
}

const setbackColumns = (path) => [
  brief("Event", eventOf),
  prose("Error", "error"),
  tally("Tries", "failures"),
  when("Since", "since"),
  actions((setback) => skipButton(path, setback)),
];

const DELIVERIES = [
  when("At", "at"),
  brief("Event", eventOf),
  brief("Kind", ({ kind }) => words(kind)),
  prose("Result", ({ error }) => error ?? badge("✓ Delivered", "good")),
  tally("Milliseconds", "milliseconds"),
];

export default async function webhookPage({ id, delivered }) {
  const path = `webhooks/${encodeURIComponent(id)}`;
  const [webhook, deliveries] = await Promise.all([
    get(path),
    resultsOf(`${path}/deliveries`, { delivered, limit: LATEST }),
  ]);
  setTitle(`Webhook ${webhook.id}`);
  const terms = facts({
    Status: standing(webhook),
    Address: webhook.url,
    Events: webhook.kinds.map(words).join(", "),
    Rights: webhook.rights.join(", "),
    "Events yet to be looked at": count(webhook.behind),
    Added: `${dateTime(webhook.added_at)}, by ${webhook.added_by}`,
  });
  return [
    panel("Receiver", [terms, tools(path, webhook)]),
    webhook.failing.length > 0 && panel("Held up", sheet(setbackColumns(path), webhook.failing)),
    panel("Latest deliveries", [
      webhook.test_waiting && muted("A test is waiting to be sent."),
      sheet(DELIVERIES, deliveries, "There are none."),
    ]),
  ];
}
