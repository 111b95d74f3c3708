// @ts-check
// Sends reactions, and animates those that arrive. They bypass the form queue, so no move waits.
import { announce } from "./announce.js";
import { all, on, one, whenPatched } from "./dom.js";
import { request } from "./network.js";
import { isMoving, prefer, preferences } from "./preferences.js";

const FLOATS_FOR = 2800;
const MAX_FLOATING = 24;
/** In percent of the width, from an edge. */
const LANES = [1, 9];
/** The server accepts five in five seconds, so rapid taps are not each worth a request. */
const TAP_GAP = 250;
const SEND_LIMIT = 3000;

let floated = 0;
let lastSent = -Infinity;
const arrived = () => all("#reactions > [hidden] > p");
let shown = new Set(arrived().map(({ id }) => id));

on("click", ".reaction-buttons button[value]", (button, { timeStamp }) => {
  const address = button.closest("details")?.dataset.address;
  if (!address || timeStamp - lastSent < TAP_GAP) return;
  lastSent = timeStamp;
  const body = new URLSearchParams({ reaction: button.getAttribute("value") ?? "" });
  void request(address, { method: "POST", body }, SEND_LIMIT).then((answer) => {
    if (answer?.ok && isMoving())
      button.animate({ transform: ["none", "translateY(-0.6rem) scale(1.4)", "none"] }, 300);
  });
});

// In a game the row covers the players' names, so close it after a click.
document.addEventListener("click", ({ target }) => {
  const row = one(".title-bar .reaction-buttons[open]");
  if (!row || !(target instanceof Element)) return;
  if (row.contains(target) && !target.closest("button[value]")) return;
  if (row.contains(document.activeElement)) one("summary", row)?.focus();
  row.removeAttribute("open");
});

/** @type {(original: HTMLElement, sky: HTMLElement) => void} */
function float(original, layer) {
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  copy.removeAttribute("id");
  copy.setAttribute("data-lodger", "");
  // Keep reactions at the two edges, where they hide the least, and offset each from the last few.
  const turn = floated++;
  copy.style[turn % 2 ? "left" : "right"] = `${LANES[Math.floor(turn / 2) % LANES.length]}%`;
  copy.style.marginBottom = `${(Math.floor(turn / 2) % 3) * 3.6}em`;
  layer.append(copy);
  const tilt = Math.random() * 30 - 15;
  const rise = ["scale(0.4)", `translateY(-5em) rotate(${tilt}deg)`, "translateY(-11em)"];
  const frames = { opacity: [0, 1, 1, 1, 1, 0], ...(isMoving() ? { transform: rise } : {}) };
  copy.animate(frames, { duration: FLOATS_FOR, easing: "ease-out" }).onfinish = () => copy.remove();
}

/** Only a page with a mute button can be muted. On a big screen the host decides. */
const isMuted = () => preferences.reactions === "off" && Boolean(one(".mute-reactions"));

function showMuted() {
  one(".mute-reactions")?.setAttribute("aria-pressed", String(isMuted()));
  one(".reaction-buttons")?.classList.toggle("is-muted", isMuted());
}

on("click", ".mute-reactions", () => prefer("reactions", isMuted() ? "on" : "off"));
document.addEventListener("preferred", showMuted);

whenPatched(() => {
  showMuted();
  const layer = one("#reactions");
  for (const reaction of arrived()) {
    if (!layer || shown.has(reaction.id) || document.hidden || isMuted()) continue;
    if (layer.childElementCount <= MAX_FLOATING) float(reaction, layer);
    // A room sends too many to read aloud, and has no way to mute them.
    if (one(".mute-reactions")) announce(`${reaction.textContent}: ${reaction.dataset.label}`);
  }
  shown = new Set(arrived().map(({ id }) => id));
});
