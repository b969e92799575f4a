// Redrawing a button between the press and the release would swallow the tap without a word.

const LONGEST_PRESS_MS = 1000;

let press = null;

addEventListener(
  "pointerdown",
  () => {
    const mine = new Promise((resume) => {
      const listening = new AbortController();
      function release() {
        listening.abort();
        if (press === mine) press = null;
        setTimeout(resume);
      }
      for (const ending of ["click", "pointercancel"])
        addEventListener(ending, release, { capture: true, signal: listening.signal });
      setTimeout(release, LONGEST_PRESS_MS);
    });
    press = mine;
  },
  { capture: true },
);

/** Runs `draw` now or, if a finger is down, once its tap has landed. */
export const betweenPresses = (draw) => (press ? press.then(() => betweenPresses(draw)) : draw());
