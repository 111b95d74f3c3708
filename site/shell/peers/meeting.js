// @ts-check
// How a host and the guests of one link find each other, through Trystero. The link's secret
// identifies the meeting and encrypts the signaling messages.
//
// Trystero normally connects everyone in a room to everyone else. Here each topic is split into one
// for hosts and one for guests, so guests never see each other. Each guest makes one connection,
// and the host answers a guest's first announcement however late it comes.
import { createTopicStrategy } from "@trystero-p2p/core";

import * as relays from "./relays.js";

/** A peer that is still reading never falls this many messages behind. */
const MAX_UNSENT = 500;

/**
 * @typedef {object} Participant what the host and a guest each do at a meeting
 * @property {boolean} isHost
 * @property {number} maxBytes of one message
 * @property {() => number} pace milliseconds until its next announcement
 * @property {() => boolean} isLooking whether to announce itself at all
 * @property {(id: string) => boolean} heard called for each message by relay; returns whether to answer
 * @property {(peer: Peer) => void} joined
 */

/**
 * By the link's path.
 * @type {Map<string, { participant: Participant, announce?: () => void }>}
 */
const meetings = new Map();

/** @type {(topic: string, isForHost: boolean) => string} */
const sideOf = (topic, isForHost) => `${topic}${isForHost ? "h" : "g"}`;

const joinRoom = createTopicStrategy({
  init: () => relays,
  subscribeTopic(_, topic, onMessage, { roomId }) {
    const participant = meetings.get(roomId)?.participant;
    if (!participant) return () => {};
    return relays.listen(sideOf(topic, participant.isHost), (message) => {
      if (participant.heard(String(JSON.parse(message).peerId))) void onMessage(topic, message);
    });
  },
  publishTopic(_, topic, message, { kind, roomId }) {
    const meeting = meetings.get(roomId);
    if (!meeting) return undefined;
    const { participant } = meeting;
    const publish = () => relays.publish(sideOf(topic, !participant.isHost), String(message));
    if (kind === "signal") return publish();
    meeting.announce = () => participant.isLooking() && publish();
    meeting.announce();
    return { nextAnnounceMs: participant.pace(), reannounceOnDisconnect: !participant.isHost };
  },
});

relays.events.addEventListener("open", () => meetings.forEach(({ announce }) => announce?.()));

// Trystero leaves its rooms at this event, even if the person then chooses to stay on the page.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

/** A device at the other end of a connection. */
export class Peer {
  /** @type {(message: any) => void} */
  onMessage = () => {};
  onLeave = () => {};
  #unsent = 0;
  #inOrder = Promise.resolve();
  #action;

  /**
   * @param {string} id
   * @param {RTCPeerConnection} connection
   * @param {import("@trystero-p2p/core").MessageAction<any>} action
   */
  constructor(id, connection, action) {
    this.id = id;
    this.connection = connection;
    this.#action = action;
  }

  /**
   * Trystero lets a short message overtake a long one, so each waits for the one before.
   * @param {object} message JSON, but for one field called `bytes`
   */
  send(message) {
    if (++this.#unsent > MAX_UNSENT) return this.close();
    const { bytes, ...rest } = /** @type {{ bytes?: Uint8Array }} */ (message);
    const target = this.id;
    const send = async () => {
      if (this.connection.connectionState === "closed") return;
      if (bytes?.length) await this.#action.send(bytes, { target, metadata: rest });
      else await this.#action.send(rest, { target });
      this.#unsent--;
    };
    // Later messages would make no sense after a lost one, so close the connection.
    this.#inOrder = this.#inOrder.then(send).catch(() => this.close());
  }

  close() {
    this.connection.close();
    const { onLeave } = this;
    this.onMessage = this.onLeave = () => {};
    onLeave();
  }
}

/**
 * @param {string} link its path, such as `/room/TOKEN`
 * @param {Participant} participant
 * @returns {() => Promise<void>} leaves the meeting
 */
export function meet(link, participant) {
  meetings.set(link, { participant });
  const room = joinRoom(
    {
      // Within one app, Trystero shares connections between rooms.
      appId: `parlor ${link}`,
      password: link,
      rtcConfig: { iceServers: ICE_SERVERS },
      maxReceiveBytes: participant.maxBytes,
    },
    link,
  );
  /** @type {Map<string, Peer>} */
  const peers = new Map();
  const action = room.makeAction("parlor");
  action.onMessage = (data, { peerId, metadata }) => {
    const isBytes = data instanceof Uint8Array;
    const rest = Object(isBytes ? metadata : data);
    peers.get(peerId)?.onMessage({ ...rest, bytes: isBytes ? data : new Uint8Array() });
  };
  room.onPeerJoin = (id) => {
    const peer = new Peer(id, room.getPeers()[id], action);
    if (peers.get(id)?.connection !== peer.connection) peers.get(id)?.close();
    peers.set(id, peer);
    participant.joined(peer);
  };
  room.onPeerLeave = (id) => {
    peers.get(id)?.close();
    peers.delete(id);
  };
  const closeAll = () => peers.forEach((peer) => peer.close());
  addEventListener("pagehide", closeAll);
  return () => {
    removeEventListener("pagehide", closeAll);
    meetings.delete(link);
    closeAll();
    return room.leave();
  };
}
