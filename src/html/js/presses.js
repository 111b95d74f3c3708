// @ts-check
// Keeps one intended press from making two moves. A press on a submit button is ignored if:
// - it repeats the last press too soon to be deliberate (except inside `data-repeatable`),
// - the question on the screen has changed since the press began, or
// - the button is in a dialog that has only just opened by itself.
// The second half of a double tap is also ignored if the first half put something new under the
// finger. Browsers report double taps differently, so this uses only times and positions.
import { all, one } from "./dom.js";
import { catchUp, hurry, whenIncoming } from "./updates.js";

/** The usual system limit for a double click. */
const DOUBLE_TAP = 500;
/** Nobody can see a change and act on it faster than this. */
const REACTION_TIME = 300;
/** How far apart, in pixels, the two taps of a double tap can be. */
const DOUBLE_TAP_DISTANCE = 30;

/**
 * @typedef {object} Press
 * @property {Element} target its button or link, if it has one
 * @property {string} key empty for a tap
 * @property {number} x
 * @property {number} y
 * @property {number} until when the same press again would be a new intention
 * @property {{ form: string, question: string }} [awaits] what it answered, until the reply comes
 */

/** @type {Press | undefined} */
let last;
/** @type {{ button: Element, question: string } | undefined} */
let underFinger;
let key = "";

/**
 * Identifies the question that a form answers, by its hidden fields. In a form that allows moves
 * ahead (`data-ahead`), one seat's consecutive questions count as the same.
 * @param {HTMLElement | null} form
 */
export function questionOf(form) {
  if (!form) return "";
  const except = form.hasAttribute("data-ahead") ? ":not([name=ask])" : "";
  const fields = all(`input[type=hidden]${except}`, form);
  return JSON.stringify(fields.map((input) => input.getAttribute("value")));
}

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

/** @param {Event} event */
const isInMain = ({ target }) => target instanceof Element && Boolean(target.closest("main"));

/**
 * Whether this repeats the last press too soon, on the same button or key.
 * @param {Press} press
 * @param {number} at
 */
function isRepeat(press, at) {
  if (!last || at >= last.until) return false;
  return press.target === last.target || (press.key !== "" && press.key === last.key);
}

/**
 * Whether this is the second half of a double tap whose first half changed the page or a dialog.
 * @param {Press} press
 * @param {number} at
 */
function isSecondTap(press, at) {
  if (!last || at >= last.until || press.key) return false;
  const isReplaced =
    !last.target.isConnected || last.target.closest("dialog") !== press.target.closest("dialog");
  return isReplaced && Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE_TAP_DISTANCE;
}

/**
 * Saves the tap for second-tap.js, in case it loads another page.
 * @param {Press} press
 */
function saveTapForNextPage({ x, y }) {
  const tap = { x, y, within: DOUBLE_TAP_DISTANCE, until: Date.now() + DOUBLE_TAP };
  try {
    sessionStorage.setItem("tap", JSON.stringify(tap));
  } catch {
    // Without storage, only this page is guarded.
  }
}

/** @param {MouseEvent} event */
function filterClick(event) {
  const button = buttonOf(event);
  const isFollowed = button !== null && underFinger?.button === button;
  if (isInMain(event) && !isFollowed) catchUp();
  const question = (isFollowed && underFinger?.question) || questionOf(button?.form ?? null);
  underFinger = undefined;
  if (isInMain(event)) hurry();
  if (!(event.target instanceof Element)) return;

  const { clientX: x, clientY: y, timeStamp } = event;
  const link = event.target.closest("a[href]");
  const press = {
    target: button ?? link ?? event.target,
    key,
    x,
    y,
    until: timeStamp + DOUBLE_TAP,
  };
  // A click made by a key or a script has a `detail` of 0.
  const isTap = event.detail > 0;
  const form = button?.form ?? null;
  const sends = button?.type === "submit" && /post|dialog/.test(form?.getAttribute("method") ?? "");
  if ((isTap || sends) && isSecondTap(press, timeStamp)) {
    event.stopImmediatePropagation();
    return event.preventDefault();
  }
  const isTooSoon = sends && isRepeat(press, timeStamp) && !button.closest("[data-repeatable]");
  if (isTooSoon || button?.closest("[data-unread]")) return event.preventDefault();
  const isStale = sends && (!button.isConnected || questionOf(form) !== question);
  const isVoid = isStale || button?.getAttribute("aria-disabled") === "true";
  if (isVoid) event.preventDefault();
  const awaits = sends && !isVoid ? { form: form?.getAttribute("id") ?? "", question } : undefined;
  if (button || (link && isTap)) last = { ...press, awaits };
  if ((button || link) && isTap) saveTapForNextPage(press);
}

/** @param {PointerEvent} event */
function notePointerDown(event) {
  const button = buttonOf(event);
  if (button && isInMain(event)) catchUp();
  underFinger = button ? { button, question: questionOf(button.form) } : undefined;
  key = "";
}

/** @param {KeyboardEvent} event */
function noteKey(event) {
  const field = event.target instanceof Element && event.target.closest("input, textarea");
  const presses = field
    ? event.key === "Enter" && field.matches("input")
    : /^(Enter| )$/.test(event.key);
  if (event.repeat && presses && (field || buttonOf(event))) event.preventDefault();
  // Show the next question now, or its arrival would clear what is being typed for it.
  if (field && !presses && isInMain(event)) hurry();
  key = event.key;
  underFinger = undefined;
  if (last?.key !== key) last = undefined;
}

addEventListener("pointerdown", notePointerDown, true);
addEventListener("keydown", noteKey, true);
addEventListener("click", filterClick, true);

// On a slow connection the reply can arrive just before a late second tap, so keep blocking briefly.
whenIncoming((next) => {
  if (!last?.awaits) return;
  const { form, question } = last.awaits;
  if (form && questionOf(one(`#${CSS.escape(form)}`, next)) === question) return;
  last.until = Math.max(last.until, performance.now() + REACTION_TIME);
  last.awaits = undefined;
});
