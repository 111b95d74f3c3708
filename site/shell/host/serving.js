// @ts-check
// Answers a link's guests with this tab's Router. The Router restricts each guest to that link, and
// this module applies a visitor's limits.
import { Answerer } from "../lines.js";
import { prove } from "../peers/host-key.js";
import { meet } from "../peers/meeting.js";
import * as relays from "../peers/relays.js";
import { CONNECT_TIMEOUT, endTrouble, showTrouble } from "../trouble.js";

/** Twice a full room, since a guest who reloads briefly has two connections. */
const MAX_CONNECTIONS = 130;
/** The most devices that may announce themselves in a minute. Each costs a connection attempt. */
const MAX_ATTEMPTS = 300;
const ATTEMPT_LIFETIME = 60000;
/** The limits below are per connection. The rate matches a visitor's in the program at home. */
const RATE = { aSecond: 100, burst: 300 };
/** Enough for a feed, a move, and all the photos of a deck. */
const MAX_OPEN_REQUESTS = 40;
const MAX_BYTES = 256 * 1024;
const LONGEST_HEADER = 4096;
/** A guest's pages count as open for this long after a disconnect, so nobody notices a reload. */
const GRACE = 5000;
const ANNOUNCE_EVERY = 45000;
/** A guest who is still announcing itself after this long has failed to connect. */
const ATTEMPT_TIMEOUT = CONNECT_TIMEOUT - 3000;

/** @type {Set<import("../peers/meeting.js").Peer>} */
const connected = new Set();
/**
 * By Trystero's peer ID.
 * @type {Map<string, { since: number, last: number, isReported?: boolean }>}
 */
const attempts = new Map();
let linksServed = 0;

/**
 * Records a message that came through a relay. Returns whether to answer it.
 * @param {string} id
 */
function heard(id) {
  const now = Date.now();
  for (const [other, { last }] of attempts)
    if (now - last > ATTEMPT_LIFETIME) attempts.delete(other);
  if (!attempts.has(id) && attempts.size >= MAX_ATTEMPTS) return false;
  const attempt = attempts.get(id) ?? { since: now, last: now };
  attempts.set(id, attempt);
  // After a silence, as when either device slept, this is a new attempt.
  if (now - attempt.last > ATTEMPT_TIMEOUT) attempt.since = now;
  attempt.last = now;
  const isConnected = [...connected].some((peer) => peer.id === id);
  if (isConnected) attempt.since = now;
  if (now - attempt.since > ATTEMPT_TIMEOUT && !attempt.isReported) {
    attempt.isReported = true;
    showTrouble("guest");
  }
  return connected.size < MAX_CONNECTIONS;
}

/** Returns a function that says whether one more request is within the rate limit. */
function rateLimiter() {
  let left = RATE.burst;
  let countedAt = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(RATE.burst, left + ((now - countedAt) / 1000) * RATE.aSecond);
    countedAt = now;
    return left >= 1 && left-- > 0;
  };
}

/**
 * Copies only the allowed request fields out of a guest's message.
 * @param {any} message
 * @param {Site.Guest} guest
 * @returns {Site.Command}
 */
function commandIn(message, guest) {
  if ("stop" in message) return { stop: Number(message.stop) };
  if ("check" in message) return { feed: Number(message.feed), check: Number(message.check) };
  const text = (/** @type {string} */ name) =>
    typeof message[name] === "string" ? message[name].slice(0, LONGEST_HEADER) : "";
  return {
    id: Number(message.id),
    method: message.method === "POST" ? "POST" : "GET",
    address: text("address"),
    accept: text("accept"),
    languages: text("languages"),
    type: text("type"),
    following: text("following"),
    bytes: message.bytes,
    isLive: message.isLive === true,
    guest,
  };
}

/**
 * @param {import("../peers/meeting.js").Peer} peer
 * @param {Site.Guest} guest
 * @param {Site.Channel} router
 */
function answer(peer, guest, router) {
  const answerer = new Answerer(router, (report) => peer.send(report));
  const isAllowed = rateLimiter();
  peer.onMessage = (message) => {
    if (message.isPing) return isAllowed() && peer.send({ isHeartbeat: true });
    const command = commandIn(message, guest);
    if ("stop" in command) return answerer.hear(command);
    if (isAllowed() && answerer.open.size < MAX_OPEN_REQUESTS) answerer.hear(command);
    else if ("id" in command) peer.send({ id: command.id, isRefused: true });
  };
  return answerer;
}

/**
 * @param {string} link its path
 * @param {JsonWebKey} key
 * @param {Site.Channel} router
 * @returns {() => void} stops serving it
 */
export function serve(link, key, router) {
  const leave = meet(link, {
    isHost: true,
    maxBytes: MAX_BYTES,
    pace: () => ANNOUNCE_EVERY,
    isLooking: () => true,
    heard,
    async joined(peer) {
      /** @type {Answerer | undefined} */
      let answerer;
      connected.add(peer);
      if (attempts.get(peer.id)?.isReported) endTrouble("guest");
      attempts.delete(peer.id);
      peer.onLeave = () => {
        connected.delete(peer);
        setTimeout(() => answerer?.close(), GRACE);
      };
      peer.onMessage = ({ device }) => {
        if (typeof device === "string") answerer = answer(peer, { link, device }, router);
        else peer.close();
      };
      peer.send({ proof: await prove(key, peer.connection) });
    },
  });
  linksServed++;
  return () => {
    linksServed--;
    void leave();
  };
}

let reachedAt = Date.now();
let isCutOff = false;

setInterval(() => {
  if (linksServed === 0 || relays.areReachable()) reachedAt = Date.now();
  const wasCutOff = isCutOff;
  isCutOff = Date.now() - reachedAt > CONNECT_TIMEOUT;
  if (isCutOff && !wasCutOff) showTrouble("relays");
  if (wasCutOff && !isCutOff) endTrouble("relays");
}, 1000);

addEventListener("online", relays.reconnect);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  reachedAt = Date.now();
  relays.reconnect();
});
