// Guests with no browser. Each follows its page over HTTP, and answers with the buttons on it.
import { randomBytes } from "node:crypto";
import { once, setMaxListeners } from "node:events";
import http from "node:http";

import { GUEST_ADDRESS, GUEST_HOST, serve } from "./harness.js";
import { readCard } from "./players.js";

/** All of a crowd share one address, and so one allowance of requests. */
export const CROWD_FLAGS = ["--lan", "--max-rate", "100000"];

/** An empty WebSocket frame that tells the server that a client is still there. */
const PONG = Buffer.from([0x8a, 0x80, 0, 0, 0, 0]);
const HEARTBEAT = 3000;
const ENDINGS = [
  "a llama",
  "my landlord on roller skates",
  "the last cookie",
  "an owl who has been awake since Tuesday and wants to talk about it",
];

/** A request to the server under the name `host`. Redirects are not followed. */
export function send(server, host, path, { fields, headers, signal } = {}) {
  const body = fields && String(new URLSearchParams(fields));
  const named = `${host}:${server.port}`;
  const posting = body && {
    "content-type": "application/x-www-form-urlencoded",
    origin: `http://${named}`,
  };
  const address = host === GUEST_HOST ? GUEST_ADDRESS : host;
  const options = {
    host: address,
    localAddress: address,
    port: server.port,
    path,
    signal,
    method: body ? "POST" : "GET",
    headers: { host: named, ...posting, ...headers },
  };
  return new Promise((resolve, reject) => {
    const request = http.request(options, async (answer) => {
      const chunks = await answer.toArray().catch(reject);
      const text = Buffer.concat(chunks ?? []).toString();
      resolve({ status: answer.statusCode, headers: answer.headers, text });
    });
    request.on("error", reject).end(body);
  });
}

/** The host's side of a room that is open. */
export async function hostOf(server) {
  const headers = { cookie: `parlor-host=${server.key}` };
  const ask = (path, fields) => send(server, "127.0.0.1", path, { fields, headers });
  const base = (await ask("/room")).headers.location;
  return {
    base,
    page: async (path) => (await ask(path)).text,
    async command(command, fields = {}) {
      const { status, text } = await ask(`${base}/remote`, { command, ...fields });
      if (status !== 303) throw new Error(`${command} was answered with ${status}: ${text}`);
    },
  };
}

/** A seeded server with an open room. Guests added with `join` stay until the test ends. */
export async function openRoom(t) {
  const server = await serve(t, ...CROWD_FLAGS, "--seed", "3");
  const host = await hostOf(server);
  const present = new AbortController();
  t.after(() => present.abort());
  return { server, host, join: (name) => scriptedGuest(server, host.base, name, present.signal) };
}

const matches = (markup, pattern) => [...markup.matchAll(pattern)].map((found) => found.slice(1));

/** A card that makes a pair if it knows of one, or else one that it has not seen. */
function chooseCard(markup, seen) {
  const cards = matches(markup, /data-state="(\w+)"><button[^>]* value="([^"]+)"(.*?)<\/button>/g);
  for (const [, flip, label] of cards) {
    const { face } = readCard(label);
    if (face) seen.set(flip, face);
  }
  const up = cards.find(([state]) => state === "up")?.[1];
  const down = cards.filter(([state]) => /down|missed/.test(state)).map(([, flip]) => flip);
  const mate = (flip) =>
    down.find((other) => other !== flip && seen.has(flip) && seen.get(other) === seen.get(flip));
  return (up ? mate(up) : down.find(mate)) ?? down.find((flip) => !seen.has(flip)) ?? down[0];
}

/** The fields that answer the question on a phone's page, if it has one. `pick` takes one of a list. */
export function answerTo(markup, pick, seen) {
  const ask = markup.match(/name="ask" value="([^"]+)"/)?.[1];
  if (!ask) return undefined;
  if (markup.includes('name="words"'))
    return markup.includes("data-turn=") ? { ask, words: pick(ENDINGS) } : undefined;
  const values = (name) =>
    matches(markup, new RegExp(`name="${name}" value="([^"]+)"(?! disabled)`, "g")).flat();
  if (values("end").length > 0)
    return { ask, start: pick(values("start").slice(0, 3)), end: pick(values("end")) };
  const actions = values("action").filter((action) => action !== "pass");
  if (actions.length === 0) return undefined;
  if (actions[0].startsWith("flip")) return { ask, action: chooseCard(markup, seen) };
  // Short odds make for matches.
  return { ask, action: actions[0].startsWith("odds") ? actions[0] : pick(actions) };
}

/** Holds a page's socket open, and ignores what it says. A guest without one is soon marked away. */
async function stayConnected(server, path, cookie, signal) {
  const host = `${GUEST_HOST}:${server.port}`;
  const headers = {
    host,
    cookie,
    origin: `http://${host}`,
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": 13,
    "sec-websocket-key": randomBytes(16).toString("base64"),
  };
  const address = { host: GUEST_ADDRESS, localAddress: GUEST_ADDRESS, port: server.port };
  const [, socket] = await once(http.get({ ...address, path, headers }), "upgrade");
  const heartbeat = setInterval(() => socket.write(PONG), HEARTBEAT);
  socket.on("close", () => clearInterval(heartbeat)).resume();
  // A test ends by killing its server, which may reset the connection.
  socket.on("error", (error) => {
    if (!["ECONNRESET", "EPIPE"].includes(error.code)) throw error;
  });
  signal.addEventListener("abort", () => socket.destroy());
}

/** A guest who has joined, and counts as present until `signal` is aborted. */
export async function scriptedGuest(server, base, name, signal) {
  const door = await send(server, GUEST_HOST, base);
  const cookie = door.headers["set-cookie"].map((line) => line.split(";")[0]).join("; ");
  const ask = (path, { headers, ...more } = {}) =>
    send(server, GUEST_HOST, `${base}${path}`, { headers: { cookie, ...headers }, ...more });
  const joined = await ask("/join", { fields: { name } });
  if (joined.status !== 303) throw new Error(`${name} was refused: ${joined.text}`);
  let state = [...name].reduce((sum, letter) => sum * 31 + letter.codePointAt(0), 7) % 2147483647;
  const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
  const seen = new Map();

  setMaxListeners(0, signal);
  await stayConnected(server, `${base}/live`, cookie, signal);
  return {
    name,
    page: async () => (await ask("")).text,
    post: (path, fields) => ask(path, { fields }),
    /** Answers whatever is being asked, and gives the page that asked it. */
    async act() {
      const markup = await this.page();
      if (!markup.includes("phone-race")) seen.clear();
      const fields = answerTo(markup, pick, seen);
      if (fields) await this.post("/answer", fields);
      return markup;
    },
  };
}
