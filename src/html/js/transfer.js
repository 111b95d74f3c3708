// @ts-check
// Sending a file: checking its size first, showing how far it is, and trying again while the server
// is busy. A form asks for this with `data-transfer`.
import { notify } from "./dialogs.js";
import { on, one, sleep, word } from "./dom.js";
import { upload } from "./network.js";

const BUSY = [429, 503];
/** In seconds: the wait when the server gives no Retry-After, and the limit on the total wait. */
const WAIT = { usual: 5, inAll: 300 };
/** Each wait is randomly longer by up to this fraction, so refused clients do not all retry at once. */
const JITTER = 0.5;

/** @typedef {{ sent: number, isWaiting?: boolean }} Progress `sent` goes from 0 to 1 */

let inFlight = 0;

/**
 * @param {string} address
 * @param {{ body: FormData, signal?: AbortSignal }} init
 * @param {(progress: Progress) => void} report
 * @returns {ReturnType<typeof upload>} a busy answer too, if the wait would be too long
 */
export async function transfer(address, init, report) {
  inFlight++;
  try {
    for (let waited = 0; !init.signal?.aborted;) {
      report({ sent: 0 });
      const answer = await upload(address, init, (sent) => report({ sent }));
      if (!answer || !BUSY.includes(answer.status)) return answer;
      const seconds = Number(answer.headers.get("Retry-After")) || WAIT.usual;
      waited += seconds;
      if (waited > WAIT.inAll) return answer;
      report({ sent: 0, isWaiting: true });
      await sleep(1000 * seconds * (1 + JITTER * Math.random()));
    }
    return undefined;
  } finally {
    inFlight--;
  }
}

/** @param {HTMLElement} form */
function addBar(form) {
  const [box, ...parts] = ["div", "span", "span", "progress"].map((tag) =>
    document.createElement(tag),
  );
  box.className = "transfer";
  box.dataset.lodger = "";
  parts[0].setAttribute("role", "status");
  parts[1].setAttribute("aria-hidden", "true");
  parts[2].setAttribute("aria-label", word("sending"));
  box.append(...parts);
  return form.appendChild(box);
}

/**
 * Shows a bar at the foot of a form.
 * @param {HTMLElement | null} form
 * @param {Progress | undefined} progress nothing, to take the bar away
 */
export function showProgress(form, progress) {
  if (!form) return;
  const box = one(".transfer", form);
  if (!progress) return box?.remove();
  const [status, share, bar] = (box ?? addBar(form)).children;
  const words = word(progress.isWaiting ? "busy" : "sending");
  if (status.textContent !== words) status.textContent = words;
  share.textContent = percent(progress.sent);
  bar.setAttribute("value", String(progress.sent));
}

/** @param {number} share from 0 to 1 */
export const percent = (share) =>
  share.toLocaleString(document.documentElement.lang, { style: "percent" });

/**
 * Shows an error and returns true if the form's file is over the server's limit.
 * @param {HTMLElement} form
 */
export function refuseIfTooLarge(form) {
  const input = one("[data-transfer] [data-most-bytes]", form);
  if (!(input instanceof HTMLInputElement)) return false;
  const isTooLarge = (input.files?.[0]?.size ?? 0) > Number(input.dataset.mostBytes);
  if (isTooLarge) notify(input.dataset.tooLarge ?? "");
  return isTooLarge;
}

on("change", "form[data-transfer]", refuseIfTooLarge);
addEventListener("beforeunload", (event) => inFlight > 0 && event.preventDefault());
