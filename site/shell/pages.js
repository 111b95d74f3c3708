// @ts-check
// Does what a browser does between a server's pages: follows links, sends plain forms, saves
// downloads, and goes Back.
import { notify } from "../../src/html/js/dialogs.js";
import { all, on, one, word } from "../../src/html/js/dom.js";
import { encoded } from "../../src/html/js/requests.js";
import { show, update } from "../../src/html/js/updates.js";
import { prerendered, updateFrame } from "./frame.js";
import { go, here, saveScroll, readPage, request, stay } from "./network.js";

const AS_A_PAGE = { accept: "text/html" };
/** Long enough for any browser to have begun saving a file. */
const FILE_KEPT = 60000;
/** Save the scroll position only once scrolling stops, since Safari limits history updates. */
const SCROLL_DEBOUNCE = 300;

/** After this long, show that the page is waiting for the Router to start. */
const SLOW = 300;
const root = document.documentElement;

let visiting = new AbortController();
let isFirst = true;
let isShown = false;
let scrolling = 0;

/** @param {Document} page */
export function showAtOnce(page) {
  updateFrame(page);
  root.classList.remove("site-waits");
  one("#site-failed")?.setAttribute("hidden", "");
  show(page);
}

/** @param {AbortSignal} signal */
async function showPrerenderedHome(signal) {
  // If it cannot be fetched, the Router's own page is still to come.
  const page = await prerendered("home").catch(() => undefined);
  if (page && !signal.aborted) showAtOnce(page);
}

/**
 * Reads a page, and runs its scripts.
 * @param {string} markup
 */
async function load(markup) {
  const page = await readPage(markup);
  const scripts = all("script[type=module]", page).map(
    (script) => script.getAttribute("src") ?? "",
  );
  await Promise.all(scripts.map((script) => import(script)));
  return page;
}

/** Shows the page whose address is after the `#`. */
async function showPage() {
  visiting.abort();
  const { signal } = (visiting = new AbortController());
  const top = history.state?.scrollY ?? 0;
  isShown = false;
  // Until the Router's first answer, show the prerendered home page.
  const isPrerendered = isFirst && here().pathname === "/";
  if (isPrerendered && root.classList.contains("site-waits")) await showPrerenderedHome(signal);
  const waits = () => isFirst && !signal.aborted && root.classList.add("site-waits");
  if (isFirst && !isPrerendered) setTimeout(waits, SLOW);

  const answer = await request(here().href, { headers: AS_A_PAGE, signal });
  const page = answer && (await load(answer.text).catch(() => undefined));
  if (signal.aborted) return;
  if (!answer || !page) return one("#site-failed")?.removeAttribute("hidden");
  if (answer.redirected) stay(answer.url);
  if (isPrerendered && !root.classList.contains("site-waits")) {
    // Someone may be reading the page already, so patch it, keeping its focus and any open dialog.
    updateFrame(page);
    update(answer.text, true);
  } else {
    showAtOnce(page);
  }
  if (top || !isPrerendered) scrollTo(0, top);
  isShown = true;
  // A screen reader notices a new page only when the focus moves.
  if (!isFirst && !one("dialog[open]"))
    (one("main h1[tabindex]") ?? one("main"))?.focus({ preventScroll: true });
  isFirst = false;
}

/**
 * @param {string} address
 * @param {RequestInit} init
 */
async function open(address, init) {
  const answer = await request(address, init);
  if (!answer?.ok) return notify(answer?.text ?? word("unreachable"));
  if (!answer.file) return go(answer.url);
  const named = /filename\*?=(?:UTF-8''|")([^";]+)/.exec(
    answer.headers.get("content-disposition") ?? "",
  );
  const href = URL.createObjectURL(new Blob([answer.file]));
  Object.assign(document.createElement("a"), {
    href,
    download: decodeURIComponent(named?.[1] ?? ""),
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT);
}

on("click", "a[href^='#']", (link, event) => {
  const address = link.getAttribute("href") ?? "";
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.hasAttribute("download")) void open(address, {});
  else if (address.startsWith("#/")) go(address);
  else document.getElementById(address.slice(1))?.focus();
});

on("submit", "form:not([method=dialog])", (form, event) => {
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
  event.preventDefault();
  const address = form.getAttribute("action") ?? here().pathname;
  const fields = new FormData(form);
  if (form.getAttribute("method") === "post")
    void open(address, { method: "POST", body: encoded(fields) });
  else go(`${address}?${encoded(fields)}`);
});

/** Shows the page at the address, now and whenever that changes. */
export function showPages() {
  addEventListener("hashchange", showPage);
  addEventListener("visit", showPage);
  return showPage();
}

addEventListener("scroll", () => {
  clearTimeout(scrolling);
  scrolling = setTimeout(() => isShown && saveScroll(), SCROLL_DEBOUNCE);
});
