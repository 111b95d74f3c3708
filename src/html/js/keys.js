// @ts-check
// The keyboard: arrows within a board, which is one tab stop, and single keys for `data-key` buttons.
import { all, on, one } from "./dom.js";
import { preferences } from "./preferences.js";

/**
 * How far each key moves, down and right.
 * @type {Record<string, [number, number]>}
 */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @template T
 * @param {T[]} list
 * @param {number} index
 */
const nearest = (list, index) => list[Math.max(0, Math.min(index, list.length - 1))];

on("keydown", "[role=grid]", (grid, event) => {
  const step = STEPS[event.key];
  const from = /** @type {HTMLElement} */ (event.target);
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const rows = all("[role=row]", grid).map((row) => all("button", row));
  const row = rows.findIndex((buttons) => buttons.includes(from));
  if (row >= 0) nearest(nearest(rows, row + step[0]), rows[row].indexOf(from) + step[1]).focus();
});

on("focusin", "[role=grid]", (grid, event) => {
  for (const button of all("button", grid)) button.tabIndex = button === event.target ? 0 : -1;
});

/**
 * Keys are listed with spaces between: data-key="1 r", or data-key="ArrowLeft".
 * @param {string} key
 */
const buttonFor = (key) =>
  all("[data-key]").find((button) => button.dataset.key?.split(" ").includes(key));

/**
 * The digit or Latin letter at a key's physical position, for layouts that put something else there.
 * @param {KeyboardEvent} event
 */
function keyByPlace({ key, code, repeat }) {
  const isWanted = !repeat && preferences.shortcuts !== "off" && !/^[a-z0-9]$/i.test(key);
  return (isWanted && /^(?:Digit|Key)(.)$/.exec(code)?.[1].toLowerCase()) || "";
}

addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.closest("input, select, textarea");
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  const isCharacter = event.key.length === 1;
  if (event.defaultPrevented || isTyping || isChord || one("dialog[open]")) return;
  if (isCharacter && (event.repeat || preferences.shortcuts === "off")) return;
  const button =
    buttonFor(isCharacter ? event.key.toLowerCase() : event.key) ?? buttonFor(keyByPlace(event));
  if (button) event.preventDefault();
  button?.click();
});
