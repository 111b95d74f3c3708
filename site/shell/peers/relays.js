// @ts-check
// Treats the Nostr relays as one channel: a message is signed once and sent to all of them, and is
// delivered once however many relay it. Nothing connects until there is a topic to listen to.
import { makeSocket } from "@trystero-p2p/core";
import { createEvent, subscribe } from "@trystero-p2p/nostr";

/** Messages this close together are sent as one, since relays limit how many they accept. */
const BATCH_DELAY = 25;
/** A relay filters by the sender's clock, which may be this many seconds behind the listener's. */
const CLOCK_ERROR = 600;
const REFUSED_WAIT = 10000;
const MAX_REMEMBERED = 2000;

/** @type {import("@trystero-p2p/core").SocketClient[]} */
let clients = [];
/**
 * By the subscription's name.
 * @type {Map<string, { topic: string, request: string, hear: (message: string) => void }>}
 */
const subscriptions = new Map();
let lastSubscription = 0;
/** @type {Map<string, string[]>} */
const batches = new Map();
/** @type {Set<string>} */
const heard = new Set();

/** Raises "open" when a relay has been reached. It has missed all that was sent before. */
export const events = new EventTarget();

export const areReachable = () =>
  clients.some(({ socket }) => socket.readyState === WebSocket.OPEN);

/**
 * @param {import("@trystero-p2p/core").SocketClient} client
 * @param {string} text
 */
function receive(client, text) {
  try {
    const [kind, name, event] = JSON.parse(text);
    if (kind === "CLOSED") setTimeout(() => resubscribe(client, name), REFUSED_WAIT);
    const subscription = subscriptions.get(name);
    if (kind !== "EVENT" || !subscription || !event.tags.flat().includes(subscription.topic))
      return;
    // Detect copies by content, since a relay could reuse an event's ID for something else.
    if (heard.has(event.content)) return;
    if (heard.size >= MAX_REMEMBERED) heard.clear();
    heard.add(event.content);
    for (const message of JSON.parse(event.content).messages) subscription.hear(message);
  } catch {
    // Anyone can post anything to a relay.
  }
}

/**
 * @param {import("@trystero-p2p/core").SocketClient} client
 * @param {string} name
 */
function resubscribe(client, name) {
  const subscription = subscriptions.get(name);
  if (subscription) client.send(subscription.request);
}

/** @param {string} address whole, or a path on the site's own host */
function connect(address) {
  const opened = () => {
    for (const name of subscriptions.keys()) resubscribe(client, name);
    events.dispatchEvent(new Event("open"));
  };
  const url = new URL(address, location.href).href.replace(/^http/, "ws");
  const client = makeSocket(url, (text) => receive(client, text), opened);
  void client.ready.then(opened);
  return client;
}

/** Starts afresh. After sleep or a change of network a socket can look open and be dead. */
export function reconnect() {
  for (const client of clients) client.close?.();
  clients = subscriptions.size > 0 ? RELAYS.map(connect) : [];
}

/**
 * @param {string} topic
 * @param {(message: string) => void} hear
 * @returns {() => void} stops listening
 */
export function listen(topic, hear) {
  const name = `${++lastSubscription}`;
  const [kind, , filter] = JSON.parse(subscribe(name, topic));
  // Some relays store even ephemeral events, so `limit: 0` asks for none of the old ones.
  const request = JSON.stringify([
    kind,
    name,
    { ...filter, since: filter.since - CLOCK_ERROR, limit: 0 },
  ]);
  subscriptions.set(name, { topic, request, hear });
  if (clients.length === 0) reconnect();
  for (const client of clients) client.send(request);
  return () => {
    subscriptions.delete(name);
    for (const client of clients) client.send(JSON.stringify(["CLOSE", name]));
    if (subscriptions.size === 0) reconnect();
  };
}

/**
 * @param {string} topic
 * @param {string} message
 */
export function publish(topic, message) {
  const waiting = batches.get(topic);
  if (waiting) return void waiting.push(message);
  const messages = [message];
  batches.set(topic, messages);
  setTimeout(async () => {
    batches.delete(topic);
    // The nonce keeps a repeated announcement from being dropped as a copy.
    const event = await createEvent(topic, JSON.stringify({ messages, nonce: Math.random() }));
    for (const client of clients) client.send(event);
  }, BATCH_DELAY);
}
