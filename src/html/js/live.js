// @ts-check
// Keeps the page in sync with its live address, through sleep, lost signal and restarts.
import { reportConnection } from "./announce.js";
import { one, whenPatched, word } from "./dom.js";
import { check, follow, here, reload, request } from "./network.js";
import { regionsAfter } from "./regions.js";
import { isNewer, update, updateFromFeed } from "./updates.js";

/** How many failures in a row before showing "reconnecting", and before suggesting what to check. */
const RECONNECTING = 2;
const STILL_TRYING = 12;
const PAGE_LIMIT = 10000;

/** @type {string | undefined} */
let address;
let following = new AbortController();

/**
 * The page as the feed last sent it.
 * @type {string[]}
 */
let regions = [];
let isReceiving = false;
let lastCheck = 0;
/** @type {Map<number, (isAnswered: boolean) => void>} */
const checks = new Map();

/** @param {boolean} isConnected */
function setConnected(isConnected) {
  isReceiving = isConnected;
  document.documentElement.toggleAttribute("data-connected", isConnected);
  if (!isConnected) checks.forEach((settle) => settle(false));
}

/** Whether the feed can be relied on to show what a form does. */
export const isFollowing = () => isReceiving;

/**
 * Waits until the feed has delivered every change so far. Resolves to whether it did in time.
 * @param {number} limit milliseconds
 * @returns {Promise<boolean>}
 */
export function delivered(limit) {
  if (!isReceiving) return Promise.resolve(false);
  return new Promise((resolve) => {
    const number = ++lastCheck;
    const timer = setTimeout(() => {
      // A lost signal can leave a connection looking open.
      isReceiving = false;
      checks.get(number)?.(false);
    }, limit);
    checks.set(number, (isAnswered) => {
      clearTimeout(timer);
      checks.delete(number);
      resolve(isAnswered);
    });
    check(number);
  });
}

/** @type {import("./network.js").Follower} */
const page = {
  heard(news, isFirst) {
    setConnected(true);
    reportConnection("");
    if (!news) return;
    const before = regions.join("");
    regions = regionsAfter(regions, news);
    const markup = regions.join("");
    checks.forEach((settle, number) => number <= (news.checked ?? 0) && settle(true));
    // A fetched page may have replaced what the feed last sent, so a newer revision counts too.
    if (isFirst || markup !== before || isNewer(news.revision))
      updateFromFeed(markup, news.revision, isFirst);
  },
  lost(failures) {
    setConnected(false);
    if (failures >= RECONNECTING)
      reportConnection(word(failures < STILL_TRYING ? "reconnecting" : "still_trying"));
  },
  // Fetch the page itself to find out what happened to it.
  async gone() {
    const answer = await request(here().href, { signal: following.signal }, PAGE_LIMIT);
    if (answer?.status === 404 || answer?.redirected) reload();
    else if (answer?.ok) update(answer.text, true);
  },
};

function connect() {
  following.abort();
  following = new AbortController();
  setConnected(false);
  if (address) void follow(address, page, following.signal);
  else reportConnection("");
}

whenPatched(() => {
  const wanted = one("main")?.dataset.live;
  if (wanted === address) return;
  address = wanted;
  connect();
});

// After sleep or a change of network a connection can look open and be dead, so start afresh.
addEventListener("online", connect);
addEventListener("offline", connect);
addEventListener("pageshow", (event) => event.persisted && connect());
document.addEventListener("visibilitychange", () => document.hidden || connect());
