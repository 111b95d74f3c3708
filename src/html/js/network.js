// @ts-check
// All of the pages' access to the network and the address bar. No other module touches either, so
// the site, which has no server, can replace this module with its own.
import { sleep } from "./dom.js";

/** The server sends something, or answers a poll, at least every five seconds. */
const SILENCE_TIMEOUT = 12000;
/** How long to wait for a new socket's first message. */
const FIRST_MESSAGE_TIMEOUT = 3000;
/** How long to poll before giving sockets another chance. */
const POLL_FOR = 60000;
/** How long an upload may stall, and how long the server may take to answer once it has the file. */
const UPLOAD = { stalled: 90000, answer: 600000 };
const RETRY = [200, 500, 1000, 2000];
const UNCHANGED = 204;
const NOT_FOUND = 404;
const GONE = 410;
/** What a proxy answers for a server that it cannot reach, as during a restart. */
const PROXY_ERRORS = [502, 504];

/** @typedef {Pick<Response, "ok" | "status" | "url" | "redirected" | "headers"> & { text: string }} Answer */
/** @typedef {import("./regions.js").Update} Update */

/**
 * @typedef {object} Follower
 * @property {(update: Update | undefined, isFirst: boolean) => void} heard nothing, for a heartbeat
 * @property {(failures: number) => void} lost how many tries in a row have failed
 * @property {() => void} gone the server has nothing more to show there
 */

/** The page's own address. */
export const here = () => new URL(location.href);
export const go = (/** @type {string} */ address) => location.assign(address);
/** Gives the page a new address without leaving it. */
export const stay = (/** @type {string} */ address) => history.replaceState(null, "", address);
export const reload = () => location.reload();
/** Adds a step to the history at the same address, for `back` to return from. */
export const addStep = () => history.pushState(null, "");
export const back = () => history.back();

/** A drawing or another of the program's own files. @param {string} address */
export const assetText = async (address) => (await fetch(address)).text();

/** One of the program's own scripts, which a page has named. @param {string} address */
export const assetModule = (address) => import(address);

/**
 * @param {string} address
 * @param {RequestInit} init
 * @param {number} limit milliseconds, for the whole answer
 * @returns {Promise<Answer | undefined>} nothing if it failed, ran out of time or was canceled
 */
export async function request(address, init, limit) {
  if (init.signal?.aborted) return undefined;
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, limit);
  init.signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(address, { ...init, signal: attempt.signal });
    const { ok, status, url, redirected, headers } = response;
    if (PROXY_ERRORS.includes(status)) return undefined;
    return { ok, status, url, redirected, headers, text: await response.text() };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    init.signal?.removeEventListener("abort", giveUp);
  }
}

/**
 * Posts a form, giving up only if it stalls. Uses XHR because `fetch` reports no upload progress.
 * @param {string} address
 * @param {{ body: FormData, signal?: AbortSignal }} init
 * @param {(sent: number) => void} report from 0 to 1
 * @returns {Promise<Answer | undefined>} nothing if it failed, stalled or was canceled
 */
export function upload(address, { body, signal }, report) {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve(undefined);
    const sending = new XMLHttpRequest();
    const giveUp = () => sending.abort();
    let timer = setTimeout(giveUp, UPLOAD.stalled);
    sending.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, loaded < total ? UPLOAD.stalled : UPLOAD.answer);
      report(loaded / total);
    };
    sending.onloadend = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      const { status, responseURL: url, responseText: text } = sending;
      if (!status || PROXY_ERRORS.includes(status)) return resolve(undefined);
      const headers = new Headers();
      for (const [, name, value] of sending.getAllResponseHeaders().matchAll(/^(.+?): (.*)/gm))
        headers.append(name, value);
      const redirected = url !== new URL(address, here()).href;
      resolve({ ok: status < 300, status, url, redirected, headers, text });
    };
    signal?.addEventListener("abort", giveUp);
    sending.open("POST", address);
    sending.send(body);
  });
}

/**
 * Parses the server's markup. A template is faster than a new document, and also loads no resources.
 * @param {string} markup
 * @returns {ParentNode}
 */
export function read(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/**
 * Sets the language of later responses. Returns whether that worked.
 * @param {string} language empty for the device's own
 */
export async function chooseLanguage(language) {
  const body = new URLSearchParams({ language });
  return Boolean(
    await request("/language", { method: "POST", body, redirect: "manual" }, SILENCE_TIMEOUT),
  );
}

/** @type {((number: number) => void) | undefined} */
let sendCheck;

/**
 * Asks the current feed to send an update now, with this number as its `checked`.
 * @param {number} number
 */
export const check = (number) => sendCheck?.(number);

/** @param {string} text */
const updateIn = (text) => (text ? /** @type {Update} */ (JSON.parse(text)) : undefined);

/**
 * Listens until the socket closes or goes silent, as it does when the signal is lost.
 * @param {string} address
 * @param {Follower["heard"]} heard
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether it ever spoke
 */
function listen(address, heard, signal) {
  return new Promise((resolve) => {
    const socket = new WebSocket(new URL(address, here()).href.replace(/^http/, "ws"));
    let hasReceived = false;
    let line = "";
    let timer = setTimeout(disconnect, FIRST_MESSAGE_TIMEOUT);
    function disconnect() {
      clearTimeout(timer);
      signal.removeEventListener("abort", disconnect);
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve(hasReceived);
    }
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(disconnect, SILENCE_TIMEOUT);
      // A long update comes in parts.
      line += data;
      if (line && !line.endsWith("\n")) return;
      const update = updateIn(line);
      const isFirst = !hasReceived;
      hasReceived = true;
      line = "";
      sendCheck = (number) => socket.readyState === socket.OPEN && socket.send(`${number}`);
      heard(update, isFirst);
    };
    socket.onclose = disconnect;
    signal.addEventListener("abort", disconnect);
  });
}

/**
 * The server holds each poll until the state differs from the one with this tag.
 * @param {string} address
 * @param {Follower["heard"]} heard
 * @param {AbortSignal} signal
 * @returns {Promise<Answer | undefined>} the last poll's answer
 */
async function poll(address, heard, signal) {
  const until = Date.now() + POLL_FOR;
  let unanswered = 0;
  for (let tag = "0"; !signal.aborted;) {
    const isFirst = tag === "0";
    const asked = unanswered;
    const held = new AbortController();
    const cancel = () => held.abort();
    sendCheck = (number) => {
      unanswered = number;
      // The server answers a poll with a check at once, so only interrupt a poll that has none.
      if (!asked) cancel();
    };
    signal.addEventListener("abort", cancel);
    const headers = { "X-Parlor-Poll": tag, ...(asked ? { "X-Parlor-Check": `${asked}` } : {}) };
    const init = { headers, signal: held.signal };
    const answer = await request(address, { ...init, cache: "no-store" }, SILENCE_TIMEOUT);
    signal.removeEventListener("abort", cancel);
    if (!answer && held.signal.aborted) continue;
    if (unanswered === asked) unanswered = 0;
    if (!answer?.ok || signal.aborted) return answer;
    const next = answer.status === UNCHANGED ? tag : answer.headers.get("X-Parlor-Tag");
    // No tag means that something else answered, such as a Wi-Fi sign-in page.
    if (!next) return undefined;
    tag = next;
    heard(updateIn(answer.text), isFirst);
    if (Date.now() > until) return answer;
  }
  return undefined;
}

/**
 * Passes on every update at a live address, by socket or else by polling, until `signal` aborts.
 * @param {string} address
 * @param {Follower} follower
 * @param {AbortSignal} signal
 */
export async function follow(address, follower, signal) {
  let failures = 0;
  /** @type {Follower["heard"]} */
  const heard = (update, isFirst) => {
    failures = 0;
    follower.heard(update, isFirst);
  };
  while (!signal.aborted) {
    const hasReceived = await listen(address, heard, signal).catch(() => false);
    const answer = hasReceived ? undefined : await poll(address, heard, signal);
    if (signal.aborted || answer?.ok) continue;
    if (answer?.status === GONE || answer?.status === NOT_FOUND) follower.gone();
    follower.lost(++failures);
    await sleep(RETRY[Math.min(failures, RETRY.length) - 1]);
  }
}
