// @ts-check
// Message boxes. The browser moves focus into a modal dialog, and back when it closes.
import { moveNotices } from "./announce.js";
import { all, on, one, whenPatched } from "./dom.js";
import { isMoving } from "./preferences.js";
import { fanfare, play } from "./sound.js";

/** Long enough to see the move that ended the game before its result appears. */
const LAST_LOOK = 800;
/** How long a box that opens by itself takes no press: one made so soon was not meant for it. */
const FIRST_GLANCE = 700;
const shown = new WeakSet();

/** @param {Element | null} dialog */
export function open(dialog) {
  if (!(dialog instanceof HTMLDialogElement) || !dialog.isConnected || dialog.open) return;
  dialog.showModal();
  moveNotices(dialog);
  dialog.dispatchEvent(new Event("opened", { bubbles: true }));
  if (!dialog.hasAttribute("data-auto")) return;
  dialog.dataset.unread = "";
  setTimeout(() => delete dialog.dataset.unread, FIRST_GLANCE);
}

/** @param {string} text */
export function notify(text) {
  one("#notice-text")?.replaceChildren(text);
  open(one("#notice"));
}

// Chrome gives a field its focus back but not its caret, and what is typed next would be lost.
one("#notice")?.addEventListener("close", () => {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
});

on("click", "[data-open]", (button) => open(document.getElementById(button.dataset.open ?? "")));

whenPatched(() => {
  for (const dialog of all("dialog[data-auto]")) {
    if (shown.has(dialog)) continue;
    shown.add(dialog);
    const isNews = dialog.hasAttribute("data-new");
    if (isNews && dialog.dataset.auto === "win") play(fanfare);
    if (!isNews && dialog.hasAttribute("data-passing")) continue;
    setTimeout(() => open(dialog), isNews && isMoving() ? LAST_LOOK : 0);
  }
});
