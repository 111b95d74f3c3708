// @ts-check
// Turns a miss back after the player's pause, and takes its faces out of the page.
import { all, one, whenPatched } from "../../../html/js/dom.js";
import { preferences } from "../../../html/js/preferences.js";
import { cardTurning } from "../../../html/js/sound.js";
import { cues, whenIncoming } from "../../../html/js/updates.js";

const USUAL_PAUSE = 2;
const MISSED = ".card[data-state=missed]";
const KEPT_AS = "turned-back";
let timer = 0;
/** The moment whose miss is being shown, and the one whose miss has been turned back. */
let showing = "";
let turnedBack = "";

cues.set("flip", { lasts: 240, sound: cardTurning });

/** @param {ParentNode} page */
function momentOf(page) {
  const table = one("[data-moment]", page);
  return `${table?.id} ${table?.dataset.moment}`;
}

/**
 * The server shows a miss until the next pick, so each state from it is turned back in the same way.
 * @param {ParentNode} page
 */
function keepTurnedBack(page) {
  if (momentOf(page) !== turnedBack) return;
  for (const card of all(MISSED, page)) {
    const labeled = one("[aria-label]", card);
    labeled?.setAttribute("aria-label", labeled.dataset.faceDown ?? "");
    card.dataset.state = "down";
    one(".front", card)?.remove();
  }
  all("[data-face]", page).forEach((part) => part.replaceChildren());
}

function turnBack() {
  if (one("[data-waiting]")) return;
  turnedBack = showing;
  keepTurnedBack(document);
  one("#announcer")?.replaceChildren();
  try {
    localStorage.setItem(KEPT_AS, turnedBack);
  } catch {
    // Without storage, a reload shows the miss once more.
  }
}

try {
  turnedBack = localStorage.getItem(KEPT_AS) ?? "";
} catch {
  // As above.
}

whenIncoming(keepTurnedBack);
whenPatched(() => {
  keepTurnedBack(document);
  document.documentElement.classList.add("misses-judged");
  const moment = momentOf(document);
  if (moment === showing) return;
  showing = moment;
  clearTimeout(timer);
  const pause = Number(preferences.pause ?? USUAL_PAUSE);
  if (pause && one(`[data-moment] ${MISSED}`)) timer = setTimeout(turnBack, pause * 1000);
});

// A computer waits as long before it plays on.
document.addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  if (preferences.pause && one(".cards") && formData.has("ask"))
    formData.set("pause", preferences.pause);
});
