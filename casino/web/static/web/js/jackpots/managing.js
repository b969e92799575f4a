// What a manager does to a jackpot: opens, changes, moves and closes it, and keys its signs.

import { refusal, send } from "../shell/api.js";
import { patch, post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { ask, tell } from "../ui/dialogs.js";
import { code, el, muted, notice } from "../ui/dom.js";
import { amount, choice, cosigner, text, tick, whole } from "../ui/fields.js";
import { money } from "../ui/format.js";

const USUAL_CHANGE = 5;
const USUAL_TERMS = { reset: 500_000, contribution_basis_points: 2000, reserve_basis_points: 0 };

const signing = () => [text("reason", "Reason"), cosigner("another supervisor or an auditor")];

/** Typed as a percentage. */
function rate(name, label, basisPoints) {
  const field = whole(name, label, { value: basisPoints / 100, max: 100, step: 0.01 });
  return { ...field, read: () => Math.round(field.read() * 100) };
}

const termFields = (terms) => [
  amount("reset", "Reset", { value: terms.reset, hint: "What the house starts a meter with." }),
  rate("contribution_basis_points", "To the meter, % of a stake", terms.contribution_basis_points),
  rate("reserve_basis_points", "To the reserve, % of a stake", terms.reserve_basis_points),
  amount("limit", "Limit of the meter", {
    value: terms.limit,
    required: false,
    placeholder: "none",
  }),
];

/** Once players have fed a meter, a seed that was mistyped stays on it until it is won. */
const unusualReset = (reset, usual) =>
  reset > usual * USUAL_CHANGE && `Is a reset as large as ${money(reset)} right?`;

export function openJackpot() {
  const name = text("name", "Name", {
    placeholder: "main",
    autocapitalize: "none",
    pattern: "[A-Za-z0-9][A-Za-z0-9_\\-]{0,29}",
    hint: "Up to 30 letters, digits, hyphens and underscores.",
  });
  ask({
    title: "Open a jackpot",
    fields: [name, ...termFields(USUAL_TERMS)],
    summary: ({ reset }) => reset > 0 && `The house puts ${money(reset)} on the meter.`,
    doubt: ({ reset }) => unusualReset(reset, USUAL_TERMS.reset),
    confirm: "Open jackpot",
    submit: (body, intent) => post("jackpots", body, intent),
    done: (opened) => `Jackpot ${opened.name} is open. Link its tables from their own pages.`,
  });
}

function changeTerms(jackpot) {
  const { name, meter } = jackpot;
  const override = tick("override", "Override the guard, for the reason given");
  override.node.hidden = true;
  ask({
    title: `Terms of jackpot ${name}`,
    intro: "New rates hold from now on. No change lowers a meter that players have fed.",
    fields: [...termFields(jackpot), override, ...signing()],
    summary: ({ reset }) =>
      reset !== jackpot.reset &&
      reset > meter &&
      `The house adds about ${money(reset - meter)}, to bring the meter to ${money(reset)}.`,
    doubt: ({ reset }) => unusualReset(reset, jackpot.reset || USUAL_TERMS.reset),
    confirm: "Change terms",
    async submit(values, intent) {
      // Only what was changed, so that an old screen does not undo someone else's change.
      const changed = Object.entries(values).filter(([key, value]) => value !== jackpot[key]);
      try {
        await patch(`jackpots/${name}`, Object.fromEntries(changed), intent);
      } catch (problem) {
        if (problem.code === "jackpot_refused") override.node.hidden = false;
        throw problem;
      }
    },
    done: `The terms of jackpot ${name} are changed.`,
  });
}

const intoField = (others, unchosen) =>
  choice("into", "Into jackpot", [["", unchosen], ...others.map((each) => [each, each])]);

function requireAnother(others) {
  if (!others.length) throw refusal("no_other", "Open another jackpot to take the money first.");
}

function moveMoney({ name, meter }, others) {
  requireAnother(others);
  const into = intoField(others, "Choose one");
  into.control.required = true;
  ask({
    title: `Move money from jackpot ${name}`,
    intro: `The meter is at ${money(meter)}. Only what it holds above its reset can move.`,
    fields: [amount("amount", "Amount"), into, ...signing()],
    summary: (move) =>
      move.amount > 0 && move.into && `${money(move.amount)} goes from ${name} to ${move.into}.`,
    confirm: "Move money",
    submit: (body, intent) => post(`jackpots/${name}/move`, body, intent),
    done: (left) => `Jackpot ${name} is at ${money(left.meter)}.`,
  });
}

function closeJackpot({ name, tables, seed, meter, reserve, overflow }, others) {
  if (tables.length)
    throw refusal("jackpot_in_use", `Unlink its tables first, starting with ${tables[0]}.`);
  const ofPlayers = meter + reserve + overflow - seed;
  if (ofPlayers > 0) requireAnother(others);
  ask({
    title: `Close jackpot ${name}`,
    intro: `This is for good. The house takes back its ${money(seed)}, and the players' ${money(ofPlayers)} goes to another meter.`,
    fields: [intoField(others, "None"), ...signing()],
    confirm: "Close jackpot",
    submit: (body, intent) => post(`jackpots/${name}/close`, body, intent),
    done: `Jackpot ${name} is closed.`,
  });
}

/** A key is never stored, so a lost answer cannot be asked for again. */
async function showSignLink({ name, tables }) {
  const { key } = await send("POST", `jackpots/${name}/sign-key`).catch((problem) => {
    if (problem.unanswered) problem.message += " The last key may have ended. Issue one again.";
    throw problem;
  });
  const href = `${location.origin}/sign#${new URLSearchParams({ jackpot: name, key })}`;
  tell(
    `Sign of jackpot ${name}`,
    notice("This link is shown only now. Make it the home page of each display.", "warn"),
    el("p", {}, code(href)),
    tables.length > 1 &&
      muted(`It shows the pay table of ${tables[0]}. For another's, add &table=${tables[1]}.`),
    el("a", { href, target: "_blank" }, "Open the sign"),
  );
}

const issueSignKey = (jackpot) =>
  ask({
    title: `New key for the signs of ${jackpot.name}`,
    intro: "Every sign that has the last key stops, until it is given the new link.",
    confirm: "Issue a new key",
    submit: () => showSignLink(jackpot),
  });

/** `others` are the names of the other open jackpots. */
export const jackpotButtons = (jackpot, others) =>
  Object.entries({
    "Sign's key": issueSignKey,
    Terms: changeTerms,
    "Move money": moveMoney,
    Close: closeJackpot,
  }).map(([label, act]) =>
    button(label, () => act(jackpot, others), { "aria-label": `${label}: ${jackpot.name}` }),
  );
