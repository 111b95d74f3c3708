// @ts-check
// The server says how much time was left when it drew a timer. This script counts down from there.
import { all, one, whenPatched } from "../../js/dom.js";
import { isMoving } from "../../js/preferences.js";
import { knock, play } from "../../js/sound.js";

/** The last seconds, which tick and turn red. */
const URGENT = 5;
const STEP = 200;

/** @type {WeakMap<Element, { drawn: string, ends: number, seconds?: number, sweep?: Animation }>} */
const running = new WeakMap();

/** @param {HTMLElement} timer */
function startTimer(timer) {
  const drawn = [timer.dataset.sameWhile, timer.dataset.received].join();
  const before = running.get(timer);
  if (before?.drawn === drawn) return before;
  // A feed sends a timer once, and it may be shown long after that.
  const received = "paused" in timer.dataset ? undefined : timer.dataset.received;
  const left = Math.max(0, Number(timer.dataset.left) - (received ? Date.now() - +received : 0));
  const total = Number(timer.dataset.total);
  before?.sweep?.cancel();
  const sweep = one(".timer-ring", timer)?.animate(
    { strokeDashoffset: [100 - (100 * left) / total, 100] },
    {
      duration: Math.max(left, 1),
      fill: "forwards",
      easing: isMoving() ? "linear" : `steps(${Math.ceil(left / 1000) || 1})`,
    },
  );
  if ("paused" in timer.dataset) sweep?.pause();
  const state = { drawn, ends: Date.now() + left, seconds: before?.seconds, sweep };
  running.set(timer, state);
  return state;
}

/** @type {(seconds: number, isClock: boolean) => string} */
const formatTime = (seconds, isClock) =>
  seconds < 100 && !isClock
    ? `${seconds}`
    : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

function tick() {
  const isOffline = Boolean(one("html:not([data-connected]) main[data-live]"));
  for (const timer of all(".timer")) {
    // The server may be down, and its timers stopped. Pause this timer, and restart it on
    // reconnecting.
    const stopped = isOffline && running.get(timer);
    if (stopped) {
      stopped.sweep?.pause();
      stopped.drawn = "";
      continue;
    }
    const state = startTimer(timer);
    const left = "paused" in timer.dataset ? Number(timer.dataset.left) : state.ends - Date.now();
    const seconds = Math.max(0, Math.ceil(left / 1000));
    const figure = one("b", timer);
    const text = formatTime(seconds, Boolean(timer.closest(".is-clock")));
    if (figure && figure.textContent !== text) figure.textContent = text;
    const isUrgent = seconds <= URGENT && Boolean(timer.closest("[data-urges]"));
    timer.classList.toggle("is-urgent", isUrgent);
    timer.classList.toggle("is-long", seconds >= 100);
    if (isUrgent && state.seconds === seconds + 1) play(() => knock(0, 880, 0.08));
    state.seconds = seconds;
  }
}

whenPatched(tick);
setInterval(tick, STEP);
