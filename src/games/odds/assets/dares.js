// @ts-check
// The Dares page: a file dropped anywhere on it, or chosen, is previewed at once.
import { notify } from "../../../html/js/dialogs.js";
import { on, one, submit } from "../../../html/js/dom.js";
import { addStep, back } from "../../../html/js/network.js";
import { visit } from "../../../html/js/requests.js";

const picker = () => /** @type {HTMLInputElement | null} */ (one("#bring input[type=file]"));

function previewFile() {
  const input = picker();
  const file = input?.files?.[0];
  if (!input || !file) return;
  if (file.size > Number(input.dataset.mostBytes)) {
    notify(input.dataset.tooLarge ?? "");
  } else {
    submit(input.form);
  }
  // Left in place, a refused file would be sent again instead of a pasted list.
  input.value = "";
}

/** @param {boolean} isOver */
const light = (isOver) => one(".drop-zone")?.classList.toggle("ready", isOver);

on("change", "#bring input[type=file]", previewFile);
on("change", "#columns input", (input) => submit(input.closest("form"), one("#reread")));

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  light(true);
});
document.addEventListener("dragleave", () => light(false));
document.addEventListener("drop", (event) => {
  const [input, files] = [picker(), event.dataTransfer?.files];
  if (!input || !files?.length) return;
  event.preventDefault();
  light(false);
  if (files.length > 1) return notify(input.dataset.tooMany ?? "");
  input.files = files;
  previewFile();
});

// The preview takes the shelf's place without a new page being loaded.
let wasPreview = Boolean(one("#keep"));
document.addEventListener("patched", () => {
  const isPreview = Boolean(one("#keep"));
  if (isPreview === wasPreview) return;
  wasPreview = isPreview;
  if (isPreview) addStep();
  scrollTo(0, 0);
  (one("[data-focus]") ?? one("h1"))?.focus();
});

// Back and Cancel return to the shelf with the pasted list still in its box.
const pasteBox = () => /** @type {HTMLTextAreaElement | null} */ (one("#bring textarea"));
let pasted = "";
on("submit", "#bring", () => (pasted = pasteBox()?.value ?? ""));
on("click", "#cancel", (_, event) => {
  event.preventDefault();
  back();
});
addEventListener("popstate", async () => {
  if (!wasPreview) return;
  await visit("/dares");
  const box = pasteBox();
  if (box) box.value = pasted;
});

// Leaving a pack, or one page of it for another, asks first if that would lose an edit.
let isEdited = false;
on("input", ".pack-editor", () => (isEdited = true));
on("submit", ".pack-editor, #removal form", () => (isEdited = false));
addEventListener("beforeunload", (event) => isEdited && event.preventDefault());
