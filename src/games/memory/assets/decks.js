// @ts-check
// A deck's page: photos that are chosen or dropped go up one at a time, so that each shows as it
// arrives and no request is long. A caption is saved when its field is left.
import { all, on, one, submit, word } from "../../../html/js/dom.js";
import { request } from "../../../html/js/network.js";
import { update, whenIncoming } from "../../../html/js/updates.js";

const PHOTO_LIMIT = 90000;

/**
 * The files chosen since the last that were all done with.
 * @typedef {{ address: string, chosen: number, done: number, refused: Element[] }} Batch
 */

/** @type {Batch | undefined} */
let batch;
/** @type {Promise<unknown>} */
let inOrder = Promise.resolve();

const addressIn = (/** @type {ParentNode} */ page) => one("#photos", page)?.getAttribute("action");

/**
 * A line like the server's, for a file that it never saw.
 * @param {File} file
 * @param {string} reason
 */
function refusal({ name }, reason) {
  const [line, title, why] = ["li", "bdi", "span"].map((tag) => document.createElement(tag));
  [title.textContent, why.textContent] = [name, reason];
  line.append(title, " ", why);
  return line;
}

/** @param {ParentNode} page */
function showBatch(page) {
  const bar = one("#photos progress", page);
  if (!batch || !bar || addressIn(page) !== batch.address) return;
  bar.setAttribute("max", String(batch.chosen));
  bar.setAttribute("value", String(batch.done));
  bar.hidden = batch.done === batch.chosen;
  one("#refused ul", page)?.replaceChildren(...batch.refused.map((line) => line.cloneNode(true)));
  one("#refused", page)?.toggleAttribute("hidden", batch.refused.length === 0);
}

/**
 * @param {File} file
 * @param {Batch} among
 * @param {DOMStringMap} limits
 */
async function send(file, among, { mostBytes, tooLarge = "" }) {
  const body = new FormData();
  body.append("photo", file);
  const fits = file.size <= Number(mostBytes);
  const answer = fits && (await request(among.address, { method: "POST", body }, PHOTO_LIMIT));
  among.done++;
  if (answer && answer.ok) {
    const page = new DOMParser().parseFromString(answer.text, "text/html");
    among.refused.push(...all("#refused li", page));
    if (addressIn(document) === among.address) update(answer.text);
  } else {
    const reason = answer ? answer.text : word("unreachable");
    among.refused.push(refusal(file, fits ? reason : tooLarge));
    showBatch(document);
  }
}

/** @param {File[]} files */
function add(files) {
  const [address, input] = [addressIn(document), one("#photos input")];
  if (!address || !input) return;
  if (batch?.address !== address || batch.done === batch.chosen)
    batch = { address, chosen: 0, done: 0, refused: [] };
  const among = batch;
  among.chosen += files.length;
  showBatch(document);
  for (const file of files)
    inOrder = inOrder.then(() => send(file, among, input.dataset)).catch(reportError);
}

whenIncoming(showBatch);
on("change", "#photos input", (input) => {
  if (!(input instanceof HTMLInputElement)) return;
  add([...(input.files ?? [])]);
  input.value = "";
});
on("change", "#deck input", (input) => submit(input.closest("form")));

document.addEventListener("dragover", (event) => addressIn(document) && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!addressIn(document) || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  add([...event.dataTransfer.files]);
});
addEventListener("beforeunload", (event) => {
  if (batch && batch.done < batch.chosen) event.preventDefault();
});
