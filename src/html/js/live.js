// @ts-check
// Keeps the page up with its live address, through sleep, lost signal and restarts.
import { reportConnection } from "./announce.js";
import { one, whenPatched, word } from "./dom.js";
import { follow, here, reload, request } from "./network.js";
import { update } from "./updates.js";

/** After how many failures in a row to say so, and to say what to check. */
const [RECONNECTING, STILL_TRYING] = [2, 12];
const PAGE_LIMIT = 10000;

/** @type {string | undefined} */
let address;
let following = new AbortController();

/** @param {boolean} isConnected */
const mark = (isConnected) =>
  document.documentElement.toggleAttribute("data-connected", isConnected);

/** @type {import("./network.js").Follower} */
const page = {
  heard(state, isFirst) {
    mark(true);
    reportConnection("");
    if (state) update(state, isFirst);
  },
  lost(failures) {
    mark(false);
    if (failures >= RECONNECTING)
      reportConnection(word(failures < STILL_TRYING ? "reconnecting" : "still_trying"));
  },
  // The page's own address says what has become of it.
  async gone() {
    const answer = await request(here().href, { signal: following.signal }, PAGE_LIMIT);
    if (answer?.status === 404 || answer?.redirected) reload();
    else if (answer?.ok) update(answer.text, true);
  },
};

function connect() {
  following.abort();
  following = new AbortController();
  mark(false);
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
