// @ts-check
// Forms and `data-patch` links are sent in the background, in order, and their answers patch the
// page. A refusal comes back as a sentence, for a message box.
import { toast } from "./announce.js";
import { notify } from "./dialogs.js";
import { all, on, one } from "./dom.js";
import { preferences } from "./preferences.js";
import { hurry, update } from "./updates.js";

/** Most systems' own limit for a double click. */
const DOUBLE_TAP = 500;
/** A page's own requests are quick; after this long, say that something is happening. */
const SLOW = 700;
const CONFLICT = 409;

let inOrder = Promise.resolve();
let lastClick = { at: 0, target: /** @type {Element | null} */ (null) };
/** A hint that is being thought about. Any other request calls it off. */
let hint = new AbortController();

/**
 * Fetches a page and shows it: in place if it is this page or `inPlace`, or else by going there.
 * @param {string} url
 * @param {RequestInit} [request]
 * @param {{ quiet?: boolean, inPlace?: boolean }} [how] `quiet` shows a refusal without a message box
 */
export async function visit(url, request = {}, { quiet = false, inPlace = false } = {}) {
  let isSlow = false;
  const timer = setTimeout(() => ((isSlow = true), toast("Thinking…", true)), SLOW);
  const [response, text] = await fetch(url, request)
    .then(async (response) => /** @type {const} */ ([response, await response.text()]))
    .catch(() => []);
  clearTimeout(timer);
  if (isSlow) toast("");

  if (!response || text === undefined) {
    if (!request.signal?.aborted) toast("Parlor cannot be reached just now. Your game is safe.");
  } else if (!response.ok) {
    (quiet || response.status === CONFLICT ? toast : notify)(text);
    if (response.status === CONFLICT && request.method) await visit(location.href);
  } else if (
    response.redirected &&
    !inPlace &&
    new URL(response.url).pathname !== location.pathname
  ) {
    location.assign(response.url);
  } else {
    if (response.redirected || !request.method) history.replaceState(null, "", response.url);
    update(text);
  }
}

/**
 * A move waits for those before it, and then answers the question that they left open.
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 */
function bringUpToDate(form, fields) {
  hurry();
  if (!form.isConnected) return false;
  for (const input of /** @type {HTMLInputElement[]} */ (all("input[type=hidden]", form))) {
    fields.set(input.name, input.value);
  }
  if (preferences.pause) fields.set("pause", preferences.pause);
  return true;
}

/** @param {FormData} fields */
const encoded = (fields) =>
  new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));

on("submit", "form[method=post]:not([data-plain]), form[data-patch]", (form, event) => {
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
  event.preventDefault();
  const { submitter } = event;
  const fields = new FormData(form, submitter);
  // A field called "action" hides the form's property of that name.
  const url =
    submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.pathname;
  const how = {
    quiet: Boolean(submitter?.closest("[data-quiet]")),
    inPlace: form.hasAttribute("data-patch"),
  };
  const isMove = form.hasAttribute("data-move");
  if (isMove) form.closest("dialog")?.close();
  hint.abort();

  const send = async () => {
    if (isMove && !bringUpToDate(form, fields)) return;
    if (form.getAttribute("method") !== "post") return visit(`${url}?${encoded(fields)}`, {}, how);
    const body = form.enctype === "multipart/form-data" ? fields : encoded(fields);
    if (form !== one("#hint")) return visit(url, { method: "POST", body }, how);
    hint = new AbortController();
    void visit(url, { method: "POST", body, signal: hint.signal });
  };
  inOrder = inOrder.then(send, send);
});

on("click", "a[data-patch]", (link, event) => {
  if (
    !(link instanceof HTMLAnchorElement) ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey
  )
    return;
  event.preventDefault();
  const follow = () => visit(link.href, {}, { inPlace: true });
  inOrder = inOrder.then(follow, follow);
});

on("click", "button", (button, event) => {
  // The first tap's answer may already have put another button under the finger.
  const isSamePlace = button === lastClick.target || !lastClick.target?.isConnected;
  const isEcho = event.detail > 1 && isSamePlace && event.timeStamp - lastClick.at < DOUBLE_TAP;
  const posts =
    button instanceof HTMLButtonElement &&
    button.type === "submit" &&
    button.form?.method === "post";
  if (button.getAttribute("aria-disabled") === "true" || (isEcho && posts)) event.preventDefault();
  lastClick = { at: event.timeStamp, target: button };
});
