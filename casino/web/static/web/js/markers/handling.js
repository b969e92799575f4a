// What becomes of a marker: it is paid, signed over to the cage or back, or voided.

import { getAll } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { secondPerson } from "../table/cosigned.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { link, muted } from "../ui/dom.js";
import { amount, choice, cosigner, group, text } from "../ui/fields.js";
import { money } from "../ui/format.js";
import { playerLink } from "../ui/panels.js";
import { offerToPrint } from "./lending.js";

export const markerLink = (number) =>
  number && link(`Marker ${number}`, "/cage/marker", { number });

const owing = (marker, more = "") =>
  muted(playerLink(marker.player, marker.display_name), ` owes ${money(marker.amount)}. ${more}`);

/** The choice of where a marker is paid. It starts at the lending table, if that is in a shift. */
async function tableField(lentAt) {
  const codes = (await getAll("tables")).filter(({ shift }) => shift).map(({ code }) => code);
  const options = [["", "Choose a table"], ...codes.map((code) => [code, code])];
  const field = choice("table", "Paid at", options, { value: lentAt });
  field.control.required = true;
  return field;
}

async function pay(marker) {
  const { number, amount: owed } = marker;
  const atTable = may("supervise");
  const paid = [
    amount("chips", "Chips", { required: false }),
    amount("cash", "Cash", { required: false }),
  ];
  function summary({ paid: { cash, chips }, table }) {
    const rest = owed - cash - chips;
    const [box, tray] = atTable ? [`the box of ${table}`, `the tray of ${table}`] : [];
    if (rest === owed || (atTable && !table)) return null;
    if (rest < 0) return `That is ${money(-rest)} more than is owed.`;
    return [
      chips > 0 && `${money(chips)} in chips goes to ${tray ?? "the cage"}. `,
      cash > 0 && `${money(cash)} in cash goes to ${box ?? "the cage"}. `,
      rest ? `A new marker is written for ${money(rest)}.` : "That pays it in full.",
    ];
  }
  ask({
    title: `Payment on marker ${number}`,
    intro: owing(marker),
    fields: [
      group("paid", "Paid", paid),
      ...(atTable ? [await tableField(marker.table), secondPerson()] : []),
    ],
    summary,
    confirm: "Take payment",
    async submit({ paid: { cash, chips }, ...signed }, intent) {
      const body = { cash: cash ?? 0, chips: chips ?? 0, ...signed };
      const { replaced_by } = await post(`markers/${number}/payments`, body, intent);
      if (replaced_by)
        offerToPrint(replaced_by, `It is for the ${money(owed - cash - chips)} still owed.`);
      return replaced_by;
    },
    done: (rest) => `Marker ${number} is paid${rest ? " in part" : ""}.`,
  });
}

function transfer(marker, to) {
  ask({
    title: `Marker ${marker.number} to the ${to}`,
    intro: owing(marker, "Sign as the paper changes hands."),
    fields: [cosigner(may("supervise") ? "a cashier" : "a supervisor")],
    confirm: `Send to the ${to}`,
    submit: (body, intent) => post(`markers/${marker.number}/transfer`, { to, ...body }, intent),
    done: `The ${to} holds marker ${marker.number}.`,
  });
}

function voidMarker(marker) {
  ask({
    title: `Void marker ${marker.number}`,
    intro: owing(marker, `The chips go back to ${marker.table}, and the marker keeps its number.`),
    fields: [text("reason", "Reason"), secondPerson()],
    confirm: "Void marker",
    submit: (body, intent) => post(`markers/${marker.number}/void`, body, intent),
    done: `Marker ${marker.number} is void.`,
  });
}

/** For a marker that is owed. */
export function markerButtons(marker) {
  const to = marker.held_by === "cage" ? "pit" : "cage";
  const one = (draw, label, act) =>
    draw(label, () => act(marker, to), { "aria-label": `${label}: marker ${marker.number}` });
  return [
    may("handle_markers") && [one(primary, "Pay", pay), one(button, `To the ${to}`, transfer)],
    may("supervise") && one(button, "Void", voidMarker),
  ];
}
