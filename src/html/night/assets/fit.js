// @ts-check
// Everything in a `.fit` box is measured in ems. This finds the largest type, up to the size in the
// styles, at which it all fits: three guests or sixty, a short dare or a long one.
import { all, whenPatched } from "../../js/dom.js";

const HALVINGS = 7;
const SMALLEST = 0.1;

/** What each box held when it was last measured. @type {WeakMap<Element, { held: string, size: string }>} */
const measured = new WeakMap();

/**
 * Offsets are used because they ignore the screen's scale, and whatever is in motion.
 * @param {HTMLElement} box
 * @param {HTMLElement} content
 */
const fits = (box, content) =>
  content.offsetHeight <= box.clientHeight && content.offsetWidth <= box.clientWidth;

/** @param {HTMLElement} box */
function fit(box) {
  const content = /** @type {HTMLElement} */ (box.firstElementChild);
  const shape = [content.firstElementChild?.className, all("li, .avatar", content).length];
  const held = [box.clientWidth, box.clientHeight, ...shape].join();
  const last = measured.get(box);
  if (last?.held === held && fits(box, content)) return;

  content.style.fontSize = "";
  let low = SMALLEST;
  let high = 1;
  for (let step = fits(box, content) ? HALVINGS : 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    content.style.fontSize = `${middle}em`;
    if (fits(box, content)) low = middle;
    else high = middle;
    if (step === HALVINGS - 1) content.style.fontSize = `${low}em`;
  }
  measured.set(box, { held, size: content.style.fontSize });
}

function fitAll() {
  const boxes = all(".fit");
  // A page update removes the font sizes. Restore them all before measuring anything.
  for (const box of boxes) {
    const content = /** @type {HTMLElement} */ (box.firstElementChild);
    content.style.fontSize = measured.get(box)?.size ?? "";
  }
  boxes.forEach(fit);
}

whenPatched(fitAll);
addEventListener("resize", fitAll);
