// @ts-check
// Says why devices cannot connect, and what to try. The sentences are in the front page.
import { all, on, one } from "../../src/html/js/dom.js";

/** How long devices may look for each other before people are told that it is not working. */
export const CONNECT_TIMEOUT = 15000;

const box = /** @type {HTMLElement} */ (one("#site-trouble"));

/** @param {string} kind the name in a `data-trouble` */
export function showTrouble(kind) {
  for (const part of all("[data-trouble]", box)) part.hidden = part.dataset.trouble !== kind;
  box.hidden = false;
}

/** @param {string} [kind] only if it is this one that shows */
export function endTrouble(kind) {
  if (!kind || one(`[data-trouble=${kind}]:not([hidden])`, box)) box.hidden = true;
}

on("click", "#site-trouble button", () => endTrouble());
