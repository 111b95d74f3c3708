// @ts-check
// A guest's connection to the host. It keeps looking for the host while the page is open, and shows
// what is wrong if that takes too long.
import { one } from "../../../src/html/js/dom.js";
import { Asker } from "../lines.js";
import { freshSecret, kept, provenName } from "../peers/host-key.js";
import { meet } from "../peers/meeting.js";
import * as relays from "../peers/relays.js";
import { CONNECT_TIMEOUT, endTrouble, showTrouble } from "../trouble.js";
import { HOST, IS_CODE, linkOf } from "./link.js";

/** The guest announces itself less often after a while, since a returning host announces itself too. */
const PACE = { eager: 2500, eagerFor: 30000, patient: 15000 };
/** Far more than any page. */
const MAX_BYTES = 4 << 20;
/** After a phone wakes, how long the host has to answer before the guest reconnects. */
const ANSWER_TIME = 2500;

/**
 * @param {string} link its path
 * @returns {() => Promise<Site.Channel>} gives the channel, once there is one
 */
export function reachHost(link) {
  /** @type {import("../peers/meeting.js").Peer | undefined} */
  let host;
  /** @type {(channel: Site.Channel) => void} */
  let found = () => {};
  /** @type {Promise<Site.Channel>} */
  let channel;
  let lookingSince = 0;
  let hostHeardAt = 0;
  let reportedAt = 0;
  let overdue = 0;
  /** @type {Map<string, Promise<string>>} */
  const secrets = new Map();

  function explain() {
    // The game is over, so it is no problem that the host has left.
    if (one('main[data-live=""]')) return;
    if (!relays.areReachable()) showTrouble("relays");
    else if (hostHeardAt > lookingSince && !host) showTrouble("no-way");
    else showTrouble(IS_CODE ? "no-code" : "no-host");
  }

  function look() {
    if (host || !channel) channel = new Promise((resolve) => (found = resolve));
    host = undefined;
    lookingSince = Date.now();
    clearTimeout(overdue);
    overdue = setTimeout(explain, CONNECT_TIMEOUT);
  }

  /**
   * The secret that replaces a cookie. Each host gets a different one, so no host can use it to
   * take this guest's seat at another host's game.
   * @param {string} name of the host's key
   */
  function secretFor(name) {
    const secret = secrets.get(name) ?? kept(`guest of ${name}`, freshSecret);
    secrets.set(name, secret);
    return secret;
  }

  /**
   * @param {import("../peers/meeting.js").Peer} peer
   * @param {string} name of its key
   * @param {string} device
   */
  function adopt(peer, name, device) {
    // A host that crashed can reconnect before its old connection has timed out.
    host?.close();
    host = peer;
    const asker = new Asker((command) => peer.send(command));
    peer.onMessage = (report) => {
      reportedAt = Date.now();
      clearTimeout(overdue);
      endTrouble();
      const other = linkOf(String(report.reply?.address ?? link));
      // Once the host accepts a guest who typed a code, move to the room's own link.
      if (IS_CODE && other?.startsWith("/room/")) location.replace(`?${name}#${other}`);
      else if (other === link || !report.reply?.redirected) asker.hear(report);
      else asker.hear({ ...report, reply: { ...report.reply, address: link } });
    };
    peer.onLeave = () => {
      look();
      asker.endAll({ isCut: true });
    };
    peer.send({ device });
    found(asker);
  }

  /** @type {import("../peers/meeting.js").Participant} */
  const participant = {
    isHost: false,
    maxBytes: MAX_BYTES,
    pace: () => (host || Date.now() - lookingSince > PACE.eagerFor ? PACE.patient : PACE.eager),
    isLooking: () => !host,
    heard: () => Boolean((hostHeardAt = Date.now())),
    joined(peer) {
      peer.onMessage = async ({ proof }) => {
        peer.onMessage = () => {};
        const name = await provenName(proof, peer.connection);
        // A short code has no key to check against. Instead, the host sees who is asking.
        if (!name || (name !== HOST && !IS_CODE)) return peer.close();
        const device = await secretFor(name);
        if (peer.connection.connectionState !== "closed") adopt(peer, name, device);
      };
    },
  };

  look();
  let leave = meet(link, participant);
  let isWaking = false;

  /** After sleep or a change of network, a connection can look open and be dead. */
  function wake() {
    if (isWaking || document.hidden) return;
    isWaking = true;
    const wokenAt = Date.now();
    const reconnectIfSilent = async () => {
      if (reportedAt < wokenAt || !host) {
        await leave();
        look();
        leave = meet(link, participant);
        relays.reconnect();
      }
      isWaking = false;
    };
    host?.send({ isPing: true });
    setTimeout(reconnectIfSilent, host ? ANSWER_TIME : 0);
  }

  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", wake);
  return () => channel;
}
