// @ts-check
// A room runs timers and tracks who is present, so only one tab can run it. That tab holds a lock.
// Other tabs, such as a big screen in a second window, get their pages from it, and one of them
// takes over when it closes.
import { Answerer, Asker } from "../lines.js";
import { SITE, router } from "./router.js";

const NAME = `parlor hosting ${SITE.pathname}`;
/** A tab that is silent for this long is asleep, as happens on a tablet, and loses the lock. */
const ASLEEP = 4000;
const CUT = { isCut: true };

const me = Math.random();
const channel = new BroadcastChannel(NAME);
/** @type {Map<number, Answerer>} */
const otherTabs = new Map();
let hasLock = false;
/** @type {Promise<void> | undefined} */
let asked;
let queued = new AbortController();
let silenceTimer = 0;

/** Raises "change" when this tab gains or loses the lock, and "wanted" with another tab's page. */
export const events = new EventTarget();
export const isHostingTab = () => hasLock;

const toHostingTab = new Asker((command) => {
  channel.postMessage({ from: me, order: command });
  if ("id" in command) silenceTimer ||= setTimeout(() => requestLock({ steal: true }), ASLEEP);
});
/** Separate from `router`, so that losing the lock ends only the requests made through this. */
const toOwnRouter = new Asker((command) => ownEnd.hear(command));
const ownEnd = new Answerer(router, (report) => toOwnRouter.hear(report));

/** @param {boolean} isHeld */
function setLock(isHeld) {
  hasLock = isHeld;
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  for (const tab of otherTabs.values()) tab.close();
  otherTabs.clear();
  if (isHeld) channel.postMessage({ isNewHost: true });
  (isHeld ? toHostingTab : toOwnRouter).endAll(CUT);
  events.dispatchEvent(new Event("change"));
}

/**
 * Settles once the lock is held, or is known to be another tab's.
 * @param {LockOptions} options
 * @returns {Promise<void>}
 */
function requestLock(options) {
  return new Promise((resolve) => {
    const waitInLine = () => void requestLock({ signal: (queued = new AbortController()).signal });
    let isHeld = false;
    if (options.steal) queued.abort();
    const hold = (/** @type {Lock | null} */ lock) => {
      resolve();
      if (!lock) return waitInLine();
      isHeld = true;
      setLock(true);
      return new Promise(() => {});
    };
    navigator.locks.request(NAME, options, hold).catch(() => {
      if (!isHeld) return;
      setLock(false);
      waitInLine();
    });
  });
}

/**
 * Asks the hosting tab to serve the guests of `page`, and returns the channel to that tab.
 * @param {string} page
 * @returns {Promise<Site.Channel>}
 */
export async function hostingChannel(page) {
  await (asked ??= requestLock({ ifAvailable: true }));
  if (!hasLock) channel.postMessage({ page });
  return hasLock ? toOwnRouter : toHostingTab;
}

/** @param {number} to */
function answererFor(to) {
  const send = (/** @type {Site.Report} */ report) => channel.postMessage({ to, report });
  const answerer = otherTabs.get(to) ?? new Answerer(router, send);
  otherTabs.set(to, answerer);
  return answerer;
}

channel.onmessage = (/** @type {MessageEvent} */ { data }) => {
  const { from, order: command, page, hasClosed, to, report, isNewHost } = data;
  if (isNewHost) toHostingTab.endAll(CUT);
  if (to === me || isNewHost) {
    clearTimeout(silenceTimer);
    silenceTimer = 0;
    if (report) toHostingTab.hear(report);
  }
  if (!hasLock) return;
  if (page) events.dispatchEvent(new CustomEvent("wanted", { detail: page }));
  if (hasClosed) answererFor(from).close();
  if (command) {
    // The answer may be slow, so confirm right away that this tab is awake.
    channel.postMessage({ to: from });
    answererFor(from).hear(command);
  }
};

addEventListener("pagehide", () => channel.postMessage({ from: me, hasClosed: true }));
