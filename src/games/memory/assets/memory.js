// @ts-check
// Turns a miss back after the player's pause, and takes its faces out of the page.
import { all, one, whenPatched } from "../../../html/js/dom.js";
import { preferences } from "../../../html/js/preferences.js";

const USUAL_PAUSE = 2;
const MISSED = ".card[data-state=missed]";
let timer = 0;
/** The moment whose miss is being shown, and the one whose miss has been turned back. */
let showing = "";
let turnedBack = "";

/** @param {ParentNode} page */
function momentOf(page) {
  const table = one("[data-moment]", page);
  return `${table?.id} ${table?.dataset.moment}`;
}

/**
 * The server shows a miss until the next pick, so each state from it is turned back in the same way.
 * @param {ParentNode} page
 */
export function keepTurnedBack(page) {
  if (momentOf(page) !== turnedBack) return;
  for (const card of all(MISSED, page)) {
    const labelled = one("[aria-label]", card);
    labelled?.setAttribute(
      "aria-label",
      `${labelled.getAttribute("aria-label")?.split(":")[0]}: face down`,
    );
    card.dataset.state = "down";
    one(".front", card)?.remove();
  }
  all("[data-face]", page).forEach((words) => words.replaceChildren());
}

whenPatched(() => {
  const moment = momentOf(document);
  if (moment === showing) return;
  showing = moment;
  clearTimeout(timer);
  const pause = Number(preferences.pause ?? USUAL_PAUSE);
  if (!pause || !one(`[data-moment] ${MISSED}`)) return;
  timer = setTimeout(() => {
    if (one("[data-waiting]")) return;
    turnedBack = moment;
    keepTurnedBack(document);
    one("#announcer")?.replaceChildren();
  }, pause * 1000);
});
