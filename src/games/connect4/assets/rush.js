// @ts-check
// The rush's timer. The server keeps the time; this only shows it, and asks for the result at zero.
import { announce } from "../../../html/js/announce.js";
import { one, whenPatched } from "../../../html/js/dom.js";
import { visit } from "../../../html/js/requests.js";

/** A screen reader announces the time when this many seconds are left. */
const SPOKEN_AT = [120, 60, 30, 10];

let timer = 0;

/**
 * @param {HTMLElement} clock
 * @param {number} end
 */
function tick(clock, end) {
  const left = Math.max(0, end - Date.now());
  const seconds = Math.ceil(left / 1000);
  const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (shown !== clock.textContent && SPOKEN_AT.includes(seconds))
    announce(`${clock.dataset.spoken} ${shown}`);
  clock.textContent = shown;
  clock.classList.toggle("urgent", seconds <= 10);
  const result = one("#rush-over");
  if (left > 0) timer = setTimeout(() => tick(clock, end), left % 1000 || 1000);
  else if (result instanceof HTMLAnchorElement) void visit(result.href, {}, { inPlace: true });
}

whenPatched(() => {
  clearTimeout(timer);
  const clock = one("#rush-clock");
  if (clock) tick(clock, Date.now() + Number(clock.dataset.left));
});
