// What the dealer sees when a shuffle fails the terminal's check.

import { post } from "../shell/writes.js";
import { danger } from "../ui/buttons.js";
import { el } from "../ui/dom.js";

const LONGEST_NOTE = 500;

/** An alarm for each failed shuffle. Only calling the floor, which alerts the pit, clears it. */
export const shuffleAlarms = ({ path, witness }) =>
  witness.alarms.map(({ number, faults }) => {
    const said = `The shuffle of round ${number} failed this terminal's check.`;
    async function report(intent) {
      const note = [said, ...faults].join(" ").slice(0, LONGEST_NOTE);
      await post(`${path}/call-floor`, { note }, intent);
      witness.reported(number);
    }
    return el(
      "div",
      { role: "alert" },
      el("p", {}, el("b", {}, `✕ ${said}`), el("br"), faults.join(" ")),
      danger("Stop and call the floor", report),
    );
  });
