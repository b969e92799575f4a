// The other systems that events are posted to.

import { post } from "../shell/writes.js";
import { primary } from "../ui/buttons.js";
import { fill, link } from "../ui/dom.js";
import { plural, words } from "../ui/format.js";
import { panel, resultsOf } from "../ui/panels.js";
import { brief, prose, sheet } from "../ui/sheets.js";
import { askTerms, showSecret, standing } from "./webhook-terms.js";

const MOST_KINDS_NAMED = 3;

export const polled = true;

const add = () =>
  askTerms({
    title: "Add a webhook",
    confirm: "Add",
    save: (terms, intent) => post("webhooks", terms, intent).then(showSecret),
  });

const sent = ({ kinds }) =>
  kinds.length > MOST_KINDS_NAMED ? plural(kinds.length, "kind") : kinds.map(words).join(", ");

const COLUMNS = [
  brief("Webhook", ({ id }) => link(`Webhook ${id}`, "/manage/webhook", { id })),
  brief("Status", standing),
  prose("Address", "url"),
  prose("Events", sent),
];

const addButton = primary("Add a webhook", add);

export default async function webhooks() {
  if (!addButton.isConnected) fill("#tools", addButton);
  return panel("Receivers", sheet(COLUMNS, await resultsOf("webhooks"), "No event is posted."));
}
