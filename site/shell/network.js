// @ts-check
// Replaces the program's `html/js/network.js`. It has the same functions, but a Router in this
// browser answers them, or the host's Router for a guest. The page's address goes after the `#`, so
// that any static file host can serve every page.

/** A placeholder origin for addresses. Nothing is ever sent there. */
const ORIGIN = "https://parlor.invalid";
/** The folder of the program's styles, scripts and art, where this file is put. */
export const ASSETS = new URL("../..", import.meta.url).href;
/** A feed sends something at least every five seconds. */
const SILENCE_TIMEOUT = 12000;
/** How long the first attempt to restart a lost feed may take. Each further attempt gets double. */
const RESTART = 750;
const PHOTO = /src="(\/photos\/\w+)"/g;

/** @type {Site.Server} */
let server;
/** @type {() => void} */
let markConnected;
/** @type {Promise<void>} */
const connected = new Promise((resolve) => (markConnected = resolve));

/** @param {Site.Server} to */
export function connect(to) {
  server = to;
  markConnected();
}

let chosenLanguage = "";
try {
  chosenLanguage = localStorage.getItem("language") ?? "";
} catch {
  // Without storage, a choice lasts as long as the page.
}

/** The reader's languages, the best first. */
export const languages = () => (chosenLanguage ? [chosenLanguage] : navigator.languages);

/** @param {string} language empty for the device's own */
export async function chooseLanguage(language) {
  chosenLanguage = language;
  try {
    localStorage.setItem("language", language);
  } catch {
    // As above.
  }
  return true;
}

export const here = () =>
  new URL(location.hash.startsWith("#/") ? location.hash.slice(1) : "/", ORIGIN);

/** @param {string | URL} address as the Router knows it, or as a link in a page has it */
function routeOf(address) {
  const [, afterHash] = String(address).split(/#(?=\/)/);
  const { pathname, search } = new URL(afterHash ?? address, here());
  return pathname + search;
}

/** Saves the scroll position in the history entry, so that Back can restore it. */
export const saveScroll = () => history.replaceState({ scrollY }, "");

/** @param {string} address */
export function go(address) {
  if (routeOf(address) === routeOf(here())) {
    history.replaceState(null, "");
  } else {
    saveScroll();
    history.pushState(null, "", `#${routeOf(address)}`);
  }
  reload();
}

/** @param {string} address */
export const stay = (address) => history.replaceState(history.state, "", `#${routeOf(address)}`);

export const addStep = () => history.pushState(null, "");
export const back = () => history.back();
export const reload = () => void dispatchEvent(new Event("visit"));

/** @param {string} address */
export const isAsset = (address) =>
  address.startsWith(ASSETS) &&
  /^(?:[\w-]+\/)+[\w-]+\.(?:js|svg)(?:\?try=\d+|#[\w-]+)?$/.test(address.slice(ASSETS.length));

/**
 * A guest's page gets its addresses from the host, who must not make it load any other file.
 * @param {string} address
 */
function asAsset(address) {
  if (!isAsset(address)) throw new Error(`${address} is not one of the pages' files`);
  return address;
}

/** @param {string} address */
export const assetText = async (address) => (await fetch(asAsset(address))).text();

/** @param {string} address */
export const assetModule = async (address) => import(asAsset(address));

/**
 * Photos are in the database, not on the file host, so each one shown gets a blob URL.
 * @type {Map<string, string>}
 */
const photos = new Map();

/** @param {string} address */
export const isPhoto = (address) => [...photos.values()].includes(address);

/** @param {string} markup */
async function fetchPhotos(markup) {
  const addresses = new Set([...markup.matchAll(PHOTO)].map(([, address]) => address));
  const fetchOne = async (/** @type {string} */ address) => {
    const bytes = (await ask({ address }, undefined, SILENCE_TIMEOUT))?.bytes;
    if (bytes?.length)
      photos.set(address, URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })));
  };
  await Promise.all([...addresses].filter((address) => !photos.has(address)).map(fetchOne));
}

/**
 * Rewrites a page's addresses to point into this site. Text that people typed cannot match, because
 * its quotes are escaped.
 * @param {string} markup
 */
export const rewriteAddresses = (markup) =>
  markup
    .replace(PHOTO, (_, address) => `src="${photos.get(address) ?? ""}"`)
    .replace(/="\/assets\/\w+\//g, () => `="${ASSETS}`)
    .replaceAll('href="/join"', 'href="join/"')
    .replaceAll('href="/', 'href="#/');

/** @param {string} markup */
export const read = (markup) => server.read(rewriteAddresses(markup));

/** @param {string} markup a whole page */
export const readPage = (markup) => server.readPage(rewriteAddresses(markup));

/**
 * Sends a request once there is a channel, and passes each report to `listener` until it returns true.
 * @param {Partial<Site.Question> & { address: string }} question
 * @param {AbortSignal} signal
 * @param {(report: Site.Report, exchange: Site.Exchange) => boolean} listener
 * @returns {Promise<void>}
 */
function send(question, signal, listener) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    /** @type {Site.Exchange | undefined} */
    let exchange;
    const end = () => {
      signal.removeEventListener("abort", end);
      exchange?.stop();
      resolve();
    };
    signal.addEventListener("abort", end);
    const whole = {
      method: "GET",
      accept: "",
      languages: languages().join(),
      type: "",
      following: "",
      bytes: new Uint8Array(),
      ...question,
    };
    const begin = (/** @type {Site.Channel} */ channel) => {
      if (signal.aborted) return;
      const begun = channel.ask(whole, (report) => listener(report, begun) && end());
      exchange = begun;
    };
    void connected.then(() => server.channel()).then(begin);
  });
}

/**
 * A signal that aborts with `signal`, or when time runs out. The limit applies only when the Router
 * is on another device, since messages to a worker cannot be lost.
 * @param {AbortSignal | null | undefined} signal
 * @param {number | undefined} limit milliseconds
 */
function withTimeout(signal, limit) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  let timer = 0;
  /** @param {number | undefined} limit */
  const allow = (limit) => {
    clearTimeout(timer);
    if (limit && server?.isRemote) timer = setTimeout(giveUp, limit);
  };
  const finish = () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  };
  if (signal?.aborted) giveUp();
  signal?.addEventListener("abort", giveUp);
  allow(limit);
  return { signal: attempt.signal, allow, finish };
}

/**
 * Sends a request and returns its last report. A GET is retried if the channel is lost.
 * @param {Partial<Site.Question> & { address: string }} question
 * @param {AbortSignal | null | undefined} signal
 * @param {number | undefined} limit
 */
async function ask(question, signal, limit) {
  const attempt = withTimeout(signal, limit);
  /** @type {Site.Report | undefined} */
  let last;
  do await send(question, attempt.signal, (report) => ((last = report), true));
  while (last?.isCut && question.method !== "POST" && !attempt.signal.aborted);
  attempt.finish();
  return last;
}

/**
 * @param {string} address
 * @param {RequestInit} init
 * @param {number} [limit] milliseconds
 */
export async function request(address, { method = "GET", body, headers, signal }, limit) {
  const encoded = new Response(body);
  const question = {
    method,
    address: routeOf(address),
    accept: new Headers(headers).get("accept") ?? "",
    following: new Headers(headers).get("x-parlor-following") ?? "",
    type: encoded.headers.get("content-type") ?? "",
    // Reading a Response waits for the next frame, which would delay a move.
    bytes:
      body instanceof URLSearchParams
        ? new TextEncoder().encode(String(body))
        : new Uint8Array(await encoded.arrayBuffer()),
  };
  const { reply, bytes } = (await ask(question, signal, limit)) ?? {};
  if (!reply) return undefined;
  await fetchPhotos(reply.text);
  const answerHeaders = new Headers(reply.headers);
  return {
    ...reply,
    ok: reply.status < 300,
    url: ORIGIN + reply.address,
    headers: answerHeaders,
    // A guest never accepts a download from the host.
    file: answerHeaders.has("content-disposition") && !server.isRemote ? bytes : undefined,
  };
}

/**
 * A channel sends the whole file at once, so there is no progress to report.
 * @param {string} address
 * @param {{ body: FormData, signal?: AbortSignal }} init
 * @param {(sent: number) => void} report
 */
export function upload(address, init, report) {
  report(1);
  return request(address, { ...init, method: "POST" });
}

/**
 * The feed that is being followed.
 * @type {Site.Exchange | undefined}
 */
let feed;

/** @param {number} number */
export const check = (number) => feed?.check(number);

/**
 * @param {string} address
 * @param {import("../../src/html/js/network.js").Follower} follower
 * @param {AbortSignal} signal
 */
export async function follow(address, follower, signal) {
  const question = { address: routeOf(address), isLive: true };
  let failures = 0;
  let hasEnded = false;
  let inOrder = Promise.resolve();
  /** @param {() => unknown} step */
  const inTurn = (step) =>
    (inOrder = inOrder
      .then(async () => void (signal.aborted || (await step())))
      .catch(reportError));

  while (!signal.aborted) {
    const attempt = withTimeout(
      signal,
      Math.min(SILENCE_TIMEOUT, failures ? RESTART * 2 ** failures : SILENCE_TIMEOUT),
    );
    await send(question, attempt.signal, (report, exchange) => {
      const { update, isFirst, isHeartbeat, isCut, isRefused } = report;
      // The feed is requested again when this attempt times out.
      if (isRefused) return false;
      if (!update && !isHeartbeat) return ((hasEnded = !isCut), true);
      feed = exchange;
      failures = 0;
      attempt.allow(SILENCE_TIMEOUT);
      void inTurn(() => fetchPhotos(update?.regions.join("") ?? ""));
      void inTurn(() => follower.heard(update, Boolean(isFirst)));
      return false;
    });
    attempt.finish();
    if (hasEnded) return inTurn(() => follower.gone());
    await inTurn(() => follower.lost(++failures));
  }
}
