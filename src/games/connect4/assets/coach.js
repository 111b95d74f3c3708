// @ts-check
// The coach's pages arrive with what the solver knows so far, and this fetches the rest. Aborting
// the request stops the search, so it is aborted as soon as the page shows something else.
import { open } from "../../../html/js/dialogs.js";
import { on, one, whenPatched } from "../../../html/js/dom.js";
import { request } from "../../../html/js/network.js";
import { visit } from "../../../html/js/requests.js";
import { update } from "../../../html/js/updates.js";
import "./rush.js";

/** How long to wait, in milliseconds, when the server is busy or unreachable. */
const RETRY = 3000;
const TIMEOUT = 90000;

/** How long each move of a line stays on the board before the next falls. */
const MOVE_TIME = 1000;

let asking = new AbortController();

async function askForMore() {
  asking.abort();
  const link = one("#more");
  if (!(link instanceof HTMLAnchorElement) || link.closest("details:not([open])")) return;
  const { signal } = (asking = new AbortController());
  const answer = await request(link.href, { signal }, TIMEOUT);
  if (signal.aborted) return;
  if (answer?.ok) update(answer.text);
  else setTimeout(() => signal.aborted || askForMore(), RETRY);
}

whenPatched(askForMore);
// A collapsed section is only computed while it is open.
document.addEventListener("toggle", askForMore, true);
addEventListener("pagehide", () => asking.abort());
addEventListener("pageshow", (event) => event.persisted && askForMore());

// "Show me" plays a line by fetching each next move, until anything else is pressed.
let playing = new AbortController();

whenPatched(() => {
  playing.abort();
  const next = one("#autoplay")?.dataset.then;
  if (!next) return;
  const { signal } = (playing = new AbortController());
  setTimeout(() => signal.aborted || visit(next, { signal }, { inPlace: true }), MOVE_TIME);
});
on("click", "a[data-patch]", () => playing.abort());

// If the device has its own share menu, use that instead of the dialog with the link.
document.addEventListener(
  "click",
  (event) => {
    const [link, field] = [one("#share-address"), one("#share-link")];
    const isShare = event.target instanceof Element && event.target.closest("#share");
    if (!isShare || !(link instanceof HTMLAnchorElement && field instanceof HTMLInputElement))
      return;
    field.value = link.href;
    const isOnlyHere = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(link.hostname);
    if (!("share" in navigator) || isOnlyHere) return;
    event.stopPropagation();
    navigator.share({ title: document.title, url: link.href }).catch((error) => {
      if (error.name !== "AbortError") open(one("#share-box"));
    });
  },
  true,
);

// On a phone the lists are far below the board that they change, so scroll back to it. A keyboard
// user is not scrolled away from their focus.
on("click", ".coach-notes a[data-patch]", (_, event) => {
  if (event.detail > 0) one(".coach > .table")?.scrollIntoView({ block: "nearest" });
});

// The graph's bars are too narrow to be proper links. The list of moves has real links to the same
// pages.
document.addEventListener("click", ({ target }) => {
  const address = target instanceof SVGElement && target.dataset.href;
  if (address) void visit(address);
});
