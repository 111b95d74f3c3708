// @ts-check
// Saying things: to a screen reader, and in passing at the foot of the screen.
import { one } from "./dom.js";

const SPOKEN_FOR = 8000;
const TOAST_FOR = 3500;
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
  one("#toast")?.replaceChildren(...(text ? [text] : []));
  if (text && !stays) toastTimer = setTimeout(() => toast(""), TOAST_FOR);
}
