// @ts-check
// Tracks which links this tab serves. It starts serving a room or an invitation when that page is
// opened, and continues across reloads until it ends or the tab is closed. Until then, the site
// contacts nothing outside its own origin.
import { whenPatched } from "../../../src/html/js/dom.js";
import { here } from "../network.js";
import { SITE, hostKey, router } from "./router.js";
import { events, hostingChannel, isHostingTab } from "./tabs.js";

const SHARED_PAGE = /^\/room(?=\/|$)|^\/invite\/\w+/;
const STORAGE_KEY = `hosting ${SITE.pathname}`;
/** How long a link is still served after it ends, for a phone that slept through the final scores. */
const SERVE_AFTER_END = 10 * 60 * 1000;

/** The shared pages that have been opened. */
const pages = new Set(loadPages());
/**
 * By the link's path.
 * @type {Map<string, { stop: () => void, ending?: number }>}
 */
const served = new Map();
let isUnfinished = false;
let inOrder = Promise.resolve();
let isDue = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @returns {string[]} */
function loadPages() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {string[]} pages */
function savePages(pages) {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(pages));
  } catch {
    // Without storage, a reload resumes serving only the page that is showing.
  }
}

export const mayBeHosting = () => pages.size > 0;

/** The channel to the Router that serves the current page. */
export async function channel() {
  const page = hostKey && SHARED_PAGE.exec(here().pathname)?.[0];
  if (!page) return router;
  pages.add(page);
  return hostingChannel(page);
}

/** @returns {Promise<Site.Link[] | undefined>} */
const currentLinks = () =>
  new Promise((resolve) => router.ask({ linksOf: [...pages] }, ({ links }) => resolve(links)));

/** @param {string} path */
function stopServing(path) {
  clearTimeout(served.get(path)?.ending);
  served.get(path)?.stop();
  served.delete(path);
}

async function serveCurrentLinks() {
  isDue = false;
  if (!isHostingTab()) [...served.keys()].forEach(stopServing);
  const links = isHostingTab() ? await currentLinks() : [];
  if (!links || !hostKey) return;
  const unfinished = links.filter((link) => link.isUnfinished);
  isUnfinished = unfinished.length > 0;
  savePages(unfinished.map(({ page }) => page));
  keepAwake();
  for (const [path, link] of served)
    if (!links.some((link) => link.path === path))
      link.ending ??= setTimeout(() => stopServing(path), SERVE_AFTER_END);
  for (const { path } of links.filter(({ path }) => !served.has(path))) {
    const { serve } = await import("./serving.js");
    served.set(path, { stop: serve(path, await hostKey, router) });
  }
}

function refresh() {
  if (isDue || pages.size === 0) return;
  isDue = true;
  inOrder = inOrder.then(serveCurrentLinks).catch(reportError);
}

/** Keeps the screen on, since the game stops if the host sleeps. Hiding the page releases the lock. */
function keepAwake() {
  if (isUnfinished && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    void wakeLock?.then((held) => held?.release());
    wakeLock = undefined;
  }
}

events.addEventListener("change", refresh);
events.addEventListener("wanted", (event) => {
  pages.add(/** @type {CustomEvent<string>} */ (event).detail);
  refresh();
});
whenPatched(refresh);
document.addEventListener("visibilitychange", keepAwake);
addEventListener("beforeunload", (event) => {
  if (!isUnfinished) return;
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
});
if (hostKey) for (const page of pages) void hostingChannel(page);
