// @ts-check
// Forms and `data-patch` links are sent in the background, and their responses patch the page. A
// refusal comes back as a sentence to show in a dialog. On a live page, a form that would redirect
// to the same page gets an empty response, and the feed delivers the result.
import { toast } from "./announce.js";
import { notify } from "./dialogs.js";
import { all, on, sleep, word } from "./dom.js";
import { delivered, isFollowing } from "./live.js";
import { go, here, request, stay } from "./network.js";
import { questionOf } from "./presses.js";
import { refuseIfTooLarge, showProgress, transfer } from "./transfer.js";
import { hurry, update } from "./updates.js";

/** A page's own requests are quick; after this long, say that something is happening. */
const SLOW = 700;
/** After this long a request stops blocking later ones, and may be sent again. */
const BLOCKING_LIMIT = 3000;
/** The server accepts only one answer per question, so it is safe to retry a move. */
const MOVE = { limit: 5000, tries: 3 };
const OTHER = { limit: 90000, tries: 1 };
/** Extra time for the feed to deliver a result, beyond what the form took, before fetching the page. */
const FEED_GRACE = 1000;
const LEFT_TO_FEED = 204;
const CONFLICT = 409;

/**
 * @typedef {object} VisitOptions
 * @property {boolean} [quiet] show a refusal without a message box
 * @property {boolean} [inPlace] patch this page even if the answer has another address
 * @property {boolean} [isMove]
 * @property {boolean} [isRepeat] an earlier copy may have got through
 * @property {() => ReturnType<typeof request>} [send] makes the request, and shows its own progress
 */

/** @type {Promise<unknown>} */
let inOrder = Promise.resolve();
let lastSent = 0;
let lastShown = 0;
/**
 * The requests under way, by what they are meant to do.
 * @type {Map<string, { since: number, sending: AbortController, yields: boolean }>}
 */
const inFlight = new Map();

/**
 * Fetches a page and shows it: in place if it is this page, or else by going there.
 * @param {string} url
 * @param {RequestInit} [init]
 * @param {VisitOptions} [options]
 * @returns {Promise<boolean>} whether it was refused
 */
export async function visit(url, init = {}, { quiet, inPlace, isMove, isRepeat, send } = {}) {
  const { limit, tries } = isMove ? MOVE : OTHER;
  const number = ++lastSent;
  const began = Date.now();
  const { pathname, search } = here();
  if (init.method && isFollowing())
    init = { ...init, headers: { "X-Parlor-Following": pathname + search } };
  let isSlow = false;
  const timer = send ? 0 : setTimeout(() => ((isSlow = true), toast(word("thinking"), true)), SLOW);
  let answer = await (send ? send() : request(url, init, limit));
  for (let tried = 1; !answer && tried < tries && !init.signal?.aborted; tried++) {
    isRepeat = true;
    await sleep(SLOW);
    answer = await request(url, init, limit);
  }
  clearTimeout(timer);
  if (isSlow) toast("");

  if (!answer) {
    if (init.signal?.aborted) return false;
    if (send) notify(word("not_sent"));
    else toast(word("unreachable"));
  } else if (answer.status === CONFLICT) {
    if (!isRepeat) toast(answer.text);
    if (init.method) void visit(here().href);
  } else if (!answer.ok) {
    (quiet ? toast : notify)(answer.text);
    return true;
  } else if (answer.status === LEFT_TO_FEED) {
    lastShown = Math.max(lastShown, number);
    // Wait for the feed: the next move may need this result, and a second tap must not count as a move.
    const isShown = await delivered(FEED_GRACE + Date.now() - began);
    if (!isShown && here().pathname === pathname) await visit(here().href);
  } else if (answer.redirected && !inPlace && new URL(answer.url).pathname !== here().pathname) {
    go(answer.url);
  } else if (number > lastShown) {
    lastShown = number;
    if (answer.redirected || !init.method) stay(answer.url);
    update(answer.text);
    // Request a check, since the feed would stay silent if the page changed back to what it last sent.
    void delivered(BLOCKING_LIMIT);
  }
  return false;
}

/** @param {() => Promise<unknown>} send */
function enqueue(send) {
  inOrder = inOrder.then(() => Promise.race([send(), sleep(BLOCKING_LIMIT)])).catch(reportError);
}

/** @param {FormData} fields */
export const encoded = (fields) =>
  new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));

/**
 * Updates a queued move to answer the question that is open now, after the moves before it. Returns
 * false if that seat is no longer being asked.
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 * @param {string} question
 */
function updateQueuedMove(form, fields, question) {
  hurry();
  for (const input of /** @type {HTMLInputElement[]} */ (all("input[type=hidden]", form)))
    fields.set(input.name, input.value);
  return form.isConnected && (!fields.has("ask") || questionOf(form) === question);
}

on("submit", "form[method=post]:not([data-plain]), form[data-patch]", (form, event) => {
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
  event.preventDefault();
  if (refuseIfTooLarge(form)) return;
  const { submitter } = event;
  const fields = new FormData(form);
  if (submitter instanceof HTMLButtonElement && submitter.name)
    fields.append(submitter.name, submitter.value);
  // A field called "action" hides the form's property of that name.
  const url =
    submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? here().pathname;
  const question = questionOf(form);
  const posts = form.getAttribute("method") === "post";
  const isAhead = form.matches("[data-ahead], [data-move]:not([method=post])");
  // A hint can be slow, and is useless after any other action, so later requests cancel it.
  const yields = form.getAttribute("id") === "hint";
  const isMove = Boolean(fields.get("ask")) && !yields;
  if (form.hasAttribute("data-move")) form.closest("dialog")?.close();

  const requestKey = `${url} ${isMove && !isAhead ? question : encoded(fields)}`;
  const earlier = posts ? inFlight.get(requestKey) : undefined;
  if (earlier && Date.now() - earlier.since < BLOCKING_LIMIT) return;
  for (const other of inFlight.values())
    if (other === earlier || other.yields) other.sending.abort();
  const sending = new AbortController();
  inFlight.set(requestKey, { since: Date.now(), sending, yields });

  /** @type {VisitOptions} */
  const options = {
    quiet: Boolean(submitter?.closest("[data-quiet]")),
    inPlace: form.hasAttribute("data-patch"),
    isRepeat: Boolean(earlier),
    isMove,
  };
  if (form.hasAttribute("data-transfer"))
    options.send = () =>
      transfer(url, { body: fields, signal: sending.signal }, (progress) =>
        showProgress(form, progress),
      ).finally(() => sending.signal.aborted || showProgress(form, undefined));
  const deliver = async () => {
    if (isAhead && !updateQueuedMove(form, fields, question)) return;
    if (!posts) return visit(`${url}?${encoded(fields)}`, {}, options);
    const body = form.enctype === "multipart/form-data" ? fields : encoded(fields);
    if (!(await visit(url, { method: "POST", body, signal: sending.signal }, options))) return;
    // Clear masked fields after a refusal, since nobody can correct what they cannot see.
    for (const secret of /** @type {HTMLInputElement[]} */ (all("[type=password]", form)))
      secret.value = "";
  };
  const send = () =>
    deliver().finally(
      () => inFlight.get(requestKey)?.sending === sending && inFlight.delete(requestKey),
    );
  if ((isMove || yields) && !isAhead) void send();
  else enqueue(send);
});

on("click", "a[data-patch]", (link, event) => {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || opensElsewhere) return;
  event.preventDefault();
  enqueue(() => visit(link.href, {}, { inPlace: true }));
});
