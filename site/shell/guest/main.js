// @ts-check
// Starts a guest's page. It runs no Router: its `main` comes from the host, inside a frame of its own.
import "../../../src/app/assets/main.js";
import { one } from "../../../src/html/js/dom.js";
import { prerendered } from "../frame.js";
import { connect, here } from "../network.js";
import { showAtOnce, showPages } from "../pages.js";
import { showTrouble } from "../trouble.js";
import { clean } from "./clean.js";
import { IS_CUT_SHORT, LINK, linkOf } from "./link.js";
import { reachHost } from "./to-host.js";

const NOTE_SEEN_KEY = "told about introductions";

/** The page for typing a code, in the reader's language. */
async function ownPage() {
  const page = await prerendered("join");
  one(".brand", page)?.setAttribute("href", "../");
  return page;
}

/** @param {string} markup */
async function readPage(markup) {
  const page = await ownPage();
  const main = one("main", clean(markup));
  if (main) one("main", page)?.replaceWith(main);
  return page;
}

function showServicesNoteOnce() {
  const note = /** @type {HTMLElement} */ (one("#site-introductions"));
  one("main")?.after(note);
  try {
    note.hidden = Boolean(localStorage.getItem(NOTE_SEEN_KEY));
    const dismiss = () => {
      note.hidden = true;
      localStorage.setItem(NOTE_SEEN_KEY, "yes");
    };
    if (LINK) addEventListener("submit", dismiss, { once: true });
  } catch {
    // Without storage, the note is shown on every visit.
    addEventListener("submit", () => (note.hidden = true));
  }
}

function askForCode() {
  const show = async () => showAtOnce(await ownPage());
  addEventListener("visit", show);
  // This comes before the pages' own handlers, which would send the form to a server.
  const submit = (/** @type {Event} */ event) => {
    const field = one("[name=code]", /** @type {Element} */ (event.target));
    if (!(field instanceof HTMLInputElement)) return;
    event.preventDefault();
    const code = field.value
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[^A-Z0-9]/g, "");
    if (code) location.hash = `/code/${code}/back`;
  };
  addEventListener("submit", submit, true);
  void show();
}

addEventListener("hashchange", () => linkOf(here().pathname) === LINK || location.reload());
showServicesNoteOnce();

if (!isSecureContext || !("RTCPeerConnection" in window)) {
  showTrouble("browser");
} else if (LINK && !IS_CUT_SHORT) {
  connect({ channel: reachHost(LINK), read: clean, readPage, isRemote: true });
  void ownPage();
  void showPages();
} else {
  askForCode();
  if (IS_CUT_SHORT) showTrouble("cut-short");
}
