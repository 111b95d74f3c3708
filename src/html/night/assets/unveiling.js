// @ts-check
// The podium is revealed one step at a time: third, second, first. The root's `data-veiled` lists
// the steps that are still hidden. Phones use the same timing, so that none gives the winner away.
import { one, whenPatched } from "../../js/dom.js";
import { isMoving } from "../../js/preferences.js";

/** Each step, and the milliseconds until it shows. */
const STEPS = [
  [3, 1500],
  [2, 4000],
  [1, 7500],
];
const root = document.documentElement;

/** A page that opens or wakes at the podium has missed the reveal, and shows everything at once. */
let wasWatching = false;
/** @type {number[]} */
let timers = [];

export const isVeiled = () => root.hasAttribute("data-veiled");

/** @param {(step: number) => void} run */
export function whenUnveiled(run) {
  document.addEventListener("unveiled", (event) => run(/** @type {CustomEvent} */ (event).detail));
}

/** @param {number} step */
function unveil(step) {
  if (step > 1) root.dataset.veiled = [1, 2].slice(0, step - 1).join(" ");
  else root.removeAttribute("data-veiled");
  document.dispatchEvent(new CustomEvent("unveiled", { detail: step }));
}

whenPatched(() => {
  const isAtPodium = Boolean(one("#screen-podium, #phone-podium"));
  if (!isAtPodium) {
    timers.forEach(clearTimeout);
    root.removeAttribute("data-veiled");
  } else if (wasWatching && isMoving()) {
    root.dataset.veiled = "1 2 3";
    timers = STEPS.map(([step, wait]) => setTimeout(() => unveil(step), wait));
  }
  wasWatching = !isAtPodium && !document.hidden;
});
document.addEventListener("visibilitychange", () => (wasWatching = false));
