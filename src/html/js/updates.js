// @ts-check
// Shows new states of the page in order. When a state has a cue, only its `data-stage` elements
// change at first. Scores and text wait until the animation ends.
//
// Other modules listen on the document: "incoming" comes with a state's `main` as its detail, which
// they may change, and "patched" once it shows.
import { announce } from "./announce.js";
import { all, one, whenPatched } from "./dom.js";
import { morph } from "./morph.js";
import { assetModule, read } from "./network.js";
import { isMoving } from "./preferences.js";
import { stamped } from "./regions.js";
import { play } from "./sound.js";

/**
 * @typedef {object} Cue
 * @property {number} lasts how many milliseconds the styles take to show it
 * @property {boolean} [hidesResult] whether the result cannot be seen before its end
 * @property {() => void} sound
 */

/**
 * By the name in a table's `data-cue`. A game's script, named in `data-script`, adds its own.
 * @type {Map<string, Cue>}
 */
export const cues = new Map();

const main = /** @type {HTMLElement} */ (one("main"));
/** @type {HTMLElement[]} */
const queue = [];
/** @type {{ timer: number, next: HTMLElement, cue: Cue } | undefined} */
let runningCue;
let latest = main.dataset.revision;

/** @param {string} markup */
const mainOf = (markup) => one("main", read(markup));

/** Below zero if the `first` revision is the earlier, and above zero if it is the later. */
function compare(first = "0.0", second = "0.0") {
  const [a, b] = [first, second].map((revision) => revision.split(".").map(Number));
  return a[0] - b[0] || a[1] - b[1];
}

/** @param {string} revision */
export const isNewer = (revision) => compare(revision, latest) > 0;

/** @param {HTMLElement} page */
function spoken(page) {
  return {
    moment: one("[data-moment]", page)?.dataset.moment,
    words: one("#say", page)?.textContent?.trim(),
  };
}

/** @param {HTMLElement} next */
function reveal(next) {
  const before = spoken(main);
  const focused = document.activeElement;
  const seen = all("[data-into-view]", main);
  morph(main, next);
  const appeared = all("[data-into-view]", main).find((element) => !seen.includes(element));
  appeared?.scrollIntoView({ block: "nearest" });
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
  while (!runningCue && queue.length > 0) {
    const next = /** @type {HTMLElement} */ (queue.shift());
    const table = one("[data-moment]", main);
    const coming = one("[data-moment]", next);
    const movedOn =
      table && coming?.id === table.id && coming.dataset.moment !== table.dataset.moment;
    const name = (movedOn && coming.dataset.cue) || "";
    const cue = cues.get(name);
    play(cue?.sound);
    if (table && cue && isMoving() && !document.hidden && queue.length < 3) {
      table.dataset.waiting = name;
      table.toggleAttribute("data-suspense", Boolean(cue.hidesResult));
      for (const stage of all("[data-stage]", next)) {
        const current = document.getElementById(stage.id);
        if (current) morph(current, stage);
      }
      runningCue = { timer: setTimeout(endCue, cue.lasts), next, cue };
    } else {
      reveal(next);
    }
  }
}

function endCue() {
  if (!runningCue) return;
  const { timer, next } = runningCue;
  clearTimeout(timer);
  runningCue = undefined;
  reveal(next);
  advance();
}

/** Shows the text and buttons now, unless the running animation still hides the result. */
export function catchUp() {
  if (!runningCue?.cue.hidesResult) endCue();
}

/** Skips to the latest state. */
export function hurry() {
  while (runningCue) {
    if (runningCue.cue.hidesResult) {
      for (const stage of all("[data-stage]"))
        stage.getAnimations({ subtree: true }).forEach((motion) => motion.finish());
    }
    endCue();
  }
}

/**
 * @param {HTMLElement | null} next
 * @param {boolean} isFirst the first state on a new connection, when the server may have restarted
 */
function receive(next, isFirst) {
  if (!next || (!isFirst && compare(next.dataset.revision, latest) < 0)) return;
  latest = next.dataset.revision;
  document.dispatchEvent(new CustomEvent("incoming", { detail: next }));
  queue.push(next);
  advance();
}

/** @param {string} markup a page that was fetched */
export function update(markup, isFirst = false) {
  receive(mainOf(stamped(markup)), isFirst);
}

/**
 * @param {string} markup
 * @param {string} revision
 * @param {boolean} isFirst
 */
export function updateFromFeed(markup, revision, isFirst) {
  const next = mainOf(markup);
  next?.setAttribute("data-revision", revision);
  receive(next, isFirst);
}

/**
 * Puts another page in this one's place at once, as if it had been loaded.
 * @param {Document} page
 */
export function show(page) {
  const next = one("main", page);
  if (!next) return;
  clearTimeout(runningCue?.timer);
  runningCue = undefined;
  queue.length = 0;
  latest = next.dataset.revision;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const content = [...next.childNodes];
  [main, next].forEach((page) => page.replaceChildren());
  morph(main, next);
  main.append(...content);
  document.title = main.dataset.title ?? document.title;
  document.body.classList.toggle("live", "live" in main.dataset);
  document.dispatchEvent(new Event("patched"));
}

/** @param {(next: HTMLElement) => void} run */
export function whenIncoming(run) {
  document.addEventListener("incoming", (event) => run(/** @type {CustomEvent} */ (event).detail));
}

/** A browser caches a failed module load, so each retry needs a different address. */
const failedLoads = new Map();

whenPatched(() => {
  for (const { dataset } of all("[data-script]", main)) {
    const failures = failedLoads.get(dataset.script) ?? 0;
    assetModule(`${dataset.script}${failures ? `?try=${failures}` : ""}`).catch(() =>
      failedLoads.set(dataset.script, failures + 1),
    );
  }
});
