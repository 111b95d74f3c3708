// @ts-check
// Keeps a WebSocket open to the page's live address, through sleep, lost signal and restarts.
import { toast } from "./announce.js";
import { one, whenPatched } from "./dom.js";
import { update } from "./updates.js";

/** The server sends something at least every five seconds. */
const SILENCE = 12000;
const RETRY = [200, 500, 1000, 2000];

/** @type {WebSocket | undefined} */
let socket;
/** @type {string | undefined} */
let address;
let timer = 0;
let failures = 0;

/** @param {number} delay */
function connectIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(connect, delay);
}

/** A socket cannot say why it was refused, so ask for the page: if that is gone too, show why. */
async function checkPage() {
  const response = await fetch(location.href).catch(() => undefined);
  if (response?.status === 404) location.reload();
}

function connect() {
  const old = socket;
  socket = undefined;
  old?.close();
  if (!address) return;
  const opened = (socket = new WebSocket(`ws://${location.host}${address}`));
  let isFirst = true;
  connectIn(SILENCE);

  opened.addEventListener("message", ({ data }) => {
    if (socket !== opened) return;
    connectIn(SILENCE);
    if (failures > 1) toast("");
    failures = 0;
    document.documentElement.dataset.connected = "";
    if (data) update(data, isFirst);
    isFirst = false;
  });
  opened.addEventListener("close", () => {
    if (socket !== opened) return;
    delete document.documentElement.dataset.connected;
    connectIn(RETRY[Math.min(failures++, RETRY.length - 1)]);
    if (failures === 2) toast("Reconnecting… Your game is safe.", true);
    if (failures % 4 === 2) void checkPage();
  });
}

whenPatched(() => {
  const wanted = one("main")?.dataset.live;
  if (wanted === address) return;
  address = wanted;
  connect();
});

// After sleep a socket can look open and be dead, so start afresh.
addEventListener("online", connect);
addEventListener("pageshow", (event) => event.persisted && connect());
document.addEventListener("visibilitychange", () => document.hidden || connect());
