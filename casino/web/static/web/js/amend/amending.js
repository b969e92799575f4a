// Putting an entry right: say what it should have been, see what that moves, then sign.

import { refusal, send } from "../shell/api.js";
import { post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { el, fill, muted, notice, row, stack } from "../ui/dom.js";
import { cosigner, text } from "../ui/fields.js";
import { playerLink } from "../ui/panels.js";
import { changesOf, movesOf } from "./describing.js";

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Those of `values` that are not as in `before`. */
export const changedFrom = (before, values) =>
  Object.fromEntries(Object.entries(values).filter(([name, each]) => !same(each, before[name])));

/** A preview keeps nothing, so someone who is new in it has no record to link to. */
function naming({ now }, asked) {
  const describedAs = ({ at, seat, what }) =>
    asked.lines?.find(
      (line) => line.seat === seat && line.what === what && Date.parse(line.at) === Date.parse(at),
    );
  const newcomers = new Map(asked.description ? [[now.player, asked.description]] : []);
  for (const line of now.lines ?? []) {
    const written = line.what === "sat" && describedAs(line);
    if (written && !written.player) newcomers.set(line.player, written.description ?? "Someone");
  }
  return (id) => (newcomers.has(id) ? `${newcomers.get(id)} (new)` : playerLink(id));
}

const outlook = (preview, asked) => [
  el("h3", {}, "What changes"),
  changesOf(preview, naming(preview, asked)),
  preview.was.player !== preview.now.player &&
    muted("They take the whole stay in the seat, with its hands and all its cash."),
  el("h3", {}, "The money that moves"),
  movesOf(preview),
  preview.moves.length > 0 &&
    muted("This is how the books change. Hand over only what was really paid or taken wrongly."),
  preview.gaming_day !== preview.day &&
    notice(
      `The entry is of gaming day ${preview.day}. The difference is posted to ${preview.gaming_day}.`,
      "info",
    ),
];

function sign(mistake, draft, preview) {
  const { table, title, signer, caution } = mistake;
  let seen = preview;
  const shown = stack(outlook(seen, draft.should_be));
  function goBack() {
    shown.closest("dialog").close();
    putRight(mistake);
  }
  ask({
    title: `Check and sign: ${title}`,
    what: `Put right: ${title}`,
    intro: stack(
      shown,
      caution && notice(caution, "info"),
      row(button("Change the values", goBack)),
    ),
    fields: [text("reason", "Reason"), cosigner(signer)],
    confirm: "Put right",
    async submit(signed, intent) {
      // Play goes on while the second person is fetched, and they must sign what will be posted.
      const [before, latest] = [seen, await previewOf(table, draft)];
      if (!same([before.was, before.moves], [latest.was, latest.moves])) {
        fill(shown, outlook((seen = latest), draft.should_be));
        throw refusal("preview_changed", "Not sent: this has changed meanwhile. Check it again.");
      }
      if (!intent.abandoned)
        await post(`tables/${table}/amendments`, { ...draft, ...signed }, intent);
    },
    done: () => `${title} is put right.`,
  });
}

const previewOf = (table, draft) => send("POST", `tables/${table}/amendments/preview`, draft);

/**
 * `event` is the entry's number in the log of `table`, and `signer` says who may co-sign.
 * `shouldBe(values)` gives what was changed in `fields`, as the API takes it.
 * `caution` tells the signers of any effect that the preview leaves out.
 * `locate(problem)` may point a refusal at one of the fields.
 */
export function putRight(mistake) {
  const { table, event, title, intro, fields, shouldBe, locate = (problem) => problem } = mistake;
  ask({
    title: `Put right: ${title}`,
    intro: intro ?? "Enter what it should have been: 0 if it should never have been made.",
    fields,
    confirm: "Show what changes",
    async submit(values, intent) {
      const draft = { event, should_be: shouldBe(values) };
      if (!Object.keys(draft.should_be).length)
        throw refusal("nothing_changed", "That is how it stands. Change what was wrong.");
      const preview = await previewOf(table, draft).catch((problem) =>
        Promise.reject(locate(problem)),
      );
      if (!intent.abandoned) sign(mistake, draft, preview);
    },
  });
}
