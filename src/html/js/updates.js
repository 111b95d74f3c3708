// @ts-check
// Showing new states of the page, one after another. When a state has a cue, only its stages (the
// dice, the hands) change at first: scores and words wait until the animation has shown the result.
import { announce } from "./announce.js";
import { all, one } from "./dom.js";
import { keepTurnedBack } from "../../games/memory/assets/memory.js";
import { morph } from "./morph.js";
import { isMoving } from "./preferences.js";
import { play } from "./sound.js";

/**
 * By cue, how many milliseconds the styles take to show a result.
 * @type {Record<string, number>}
 */
const SUSPENSE = { drop: 420, flip: 240, roll: 1000, shake: 900, countdown: 2300 };
/** These give nothing away, so they play on when they are hurried. */
const HARMLESS = ["drop", "flip"];

const main = /** @type {HTMLElement} */ (one("main"));
/** @type {HTMLElement[]} */
const queue = [];
/** @type {{ timer: number, next: HTMLElement, cue: string } | undefined} */
let suspense;
let latest = revision(main);

/** @param {HTMLElement} page */
function revision(page) {
  return (page.dataset.revision ?? "0.0").split(".").map(Number);
}

/** @param {HTMLElement} page */
function spoken(page) {
  return {
    moment: one("[data-moment]", page)?.dataset.moment,
    words: one("#say", page)?.textContent?.trim(),
  };
}

/** @param {HTMLElement} next */
function reveal(next) {
  const [before, focused] = [spoken(main), document.activeElement];
  keepTurnedBack(next);
  morph(main, next);
  document.title = main.dataset.title ?? document.title;
  if (focused !== document.body && (!focused?.isConnected || focused.matches(":disabled"))) {
    (one("[role=grid] [tabindex='0']", main) ?? one("[data-focus]", main) ?? main).focus({
      preventScroll: true,
    });
  }
  const after = spoken(main);
  if (after.words && (after.words !== before.words || after.moment !== before.moment))
    announce(after.words);
  document.dispatchEvent(new Event("patched"));
}

function advance() {
  while (!suspense && queue.length > 0) {
    const next = /** @type {HTMLElement} */ (queue.shift());
    const [table, coming] = [one("[data-moment]", main), one("[data-moment]", next)];
    const movedOn =
      table && coming?.id === table.id && coming.dataset.moment !== table.dataset.moment;
    const cue = movedOn ? coming.dataset.cue : undefined;
    play(cue);
    if (table && cue && isMoving() && !document.hidden && queue.length < 3) {
      table.dataset.waiting = cue;
      for (const stage of all("[data-stage]", next)) {
        const current = document.getElementById(stage.id);
        if (current) morph(current, stage);
      }
      suspense = { timer: setTimeout(endSuspense, SUSPENSE[cue]), next, cue };
    } else {
      reveal(next);
    }
  }
}

function endSuspense() {
  if (!suspense) return;
  const { timer, next } = suspense;
  clearTimeout(timer);
  suspense = undefined;
  one("[data-waiting]")?.removeAttribute("data-waiting");
  reveal(next);
  advance();
}

/** Skips to the latest state, so that a click during an animation acts on the game as it is. */
export function hurry() {
  while (suspense) {
    if (!HARMLESS.includes(suspense.cue)) {
      for (const stage of all("[data-stage]"))
        stage.getAnimations({ subtree: true }).forEach((motion) => motion.finish());
    }
    endSuspense();
  }
}

/**
 * @param {string} markup a page, or its `main` alone
 * @param {boolean} [isFirst] the first state on a new connection, when the server may have restarted
 */
export function update(markup, isFirst = false) {
  const next = one("main", new DOMParser().parseFromString(markup, "text/html"));
  if (!next) return;
  const [room, game] = revision(next);
  if (!isFirst && (room < latest[0] || (room === latest[0] && game < latest[1]))) return;
  latest = [room, game];
  queue.push(next);
  advance();
}

for (const gesture of ["click", "keydown"])
  main.addEventListener(gesture, hurry, { capture: true });
