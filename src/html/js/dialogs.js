// @ts-check
// Message boxes. The browser moves focus into a modal dialog, and back when it closes.
import { all, on, one, whenPatched } from "./dom.js";
import { isMoving } from "./preferences.js";
import { play } from "./sound.js";

/** Long enough to see the move that ended the game before its result covers it. */
const LAST_LOOK = 800;
const shown = new WeakSet();

/** @param {Element | null} dialog */
function open(dialog) {
  if (dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open) dialog.showModal();
}

/** @param {string} text */
export function notify(text) {
  one("#notice-text")?.replaceChildren(text);
  open(one("#notice"));
}

on("click", "[data-open]", (button) => open(document.getElementById(button.dataset.open ?? "")));

whenPatched(() => {
  for (const dialog of all("dialog[data-auto]")) {
    if (shown.has(dialog)) continue;
    shown.add(dialog);
    const isNews = dialog.hasAttribute("data-new");
    if (isNews) play(dialog.dataset.auto);
    else if (dialog.hasAttribute("data-passing")) continue;
    setTimeout(() => open(dialog), isNews && isMoving() ? LAST_LOOK : 0);
  }
});
