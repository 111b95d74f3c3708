// @ts-check
// Keeps a WebSocket open to the page's live address, through sleep, lost signal and restarts.
import { toast } from "./announce.js";
import { one, whenPatched } from "./dom.js";
import { update } from "./updates.js";

/** The server sends something at least every five seconds. */
const SILENCE = 12000;
/** How long a new socket has to say something. */
const GREETING = 5000;
const RETRY = [200, 500, 1000, 2000];
/** What is said after this many failures in a row. @type {Record<number, string>} */
const NOTICES = {
  2: "Reconnecting… Your game is safe.",
  12: "Still trying. Check the Wi-Fi, and that Parlor is running and open to guests.",
};

/** @type {WebSocket | undefined} */
let socket;
/** @type {string | undefined} */
let address;
let timer = 0;
let failures = 0;

/**
 * @param {number} delay
 * @param {() => void} next
 */
function after(delay, next) {
  clearTimeout(timer);
  timer = setTimeout(next, delay);
}

/** A socket cannot say why it was refused, so ask for the page: if that is gone too, show why. */
async function checkPage() {
  const response = await fetch(location.href).catch(() => undefined);
  if (response?.status === 404) location.reload();
}

function hangUp() {
  const old = socket;
  socket = undefined;
  old?.close();
  clearTimeout(timer);
  delete document.documentElement.dataset.connected;
}

/** The socket closed, or went silent as it does when the signal is lost. */
function retry() {
  hangUp();
  after(RETRY[Math.min(failures++, RETRY.length - 1)], connect);
  if (failures in NOTICES) toast(NOTICES[failures], true);
  if (failures % 4 === 2) void checkPage();
}

function connect() {
  hangUp();
  if (!address) return;
  const opened = (socket = new WebSocket(`ws://${location.host}${address}`));
  let isFirst = true;
  after(GREETING, retry);

  opened.addEventListener("message", ({ data }) => {
    if (socket !== opened) return;
    after(SILENCE, retry);
    if (failures > 1) toast("");
    failures = 0;
    document.documentElement.dataset.connected = "";
    if (data) update(data, isFirst);
    isFirst = false;
  });
  opened.addEventListener("close", () => socket === opened && retry());
}

whenPatched(() => {
  const wanted = one("main")?.dataset.live;
  if (wanted === address) return;
  address = wanted;
  connect();
});

// After sleep or a change of network a socket can look open and be dead, so start afresh.
addEventListener("online", connect);
addEventListener("offline", connect);
addEventListener("pageshow", (event) => event.persisted && connect());
document.addEventListener("visibilitychange", () => document.hidden || connect());
