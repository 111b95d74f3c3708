// @ts-check
// Messages for screen readers, and notices at the edge of the screen.
import { all, one, whenPatched } from "./dom.js";

const SPOKEN_FOR = 8000;
const TOAST_FOR = 3500;
const notices = /** @type {HTMLElement} */ (one("#notices"));
let toastTimer = 0;

/**
 * Each message is a new line of the live region, so that the same words twice are read twice.
 * @param {string} text
 */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  one("#announcer")?.append(line);
  setTimeout(() => line.remove(), SPOKEN_FOR);
}

/**
 * @param {string} text empty to take the message away
 * @param {boolean} [stays]
 */
export function toast(text, stays = false) {
  clearTimeout(toastTimer);
  one("#toast", notices)?.replaceChildren(text);
  if (text && !stays) toastTimer = setTimeout(() => toast(""), TOAST_FOR);
}

/**
 * Shows a connection problem. It has its own line, so no other message replaces it.
 * @param {string} text empty once all is well
 */
export function reportConnection(text) {
  const line = one("#connection", notices);
  if (line && line.textContent !== text) line.textContent = text;
}

/**
 * Moves the notices into the open dialog, since nothing outside it can be seen on top or be heard.
 * @param {Element} [home]
 */
export function moveNotices(home = all("dialog[open]").pop() ?? document.body) {
  if (notices.parentElement !== home) home.append(notices);
}

document.addEventListener("close", () => moveNotices(), true);
whenPatched(() => notices.isConnected || moveNotices());
