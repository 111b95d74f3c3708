// @ts-check
// Keeps what a guest has typed through a pause, and sends it just before their time runs out.
import { on, one, submit, whenPatched } from "../../../../html/js/dom.js";

const FIELD = "#write-sheet input";
const LAST_SECONDS = 2;
const STEP = 200;

let draft = { question: "", words: "" };

/** The field, if it is still for the question that the draft answers. */
function draftsField() {
  const field = one(FIELD);
  return field instanceof HTMLInputElement && field.dataset.fresh === draft.question ? field : null;
}

on("input", FIELD, (field) => {
  if (field instanceof HTMLInputElement)
    draft = { question: field.dataset.fresh ?? "", words: field.value };
});

whenPatched(() => {
  const field = draftsField();
  if (field && !field.value) field.value = draft.words;
});

setInterval(() => {
  const field = draftsField();
  const seconds = Number(one("#phone .timer b")?.textContent ?? Infinity);
  if (!field?.value.trim() || !(seconds <= LAST_SECONDS)) return;
  draft = { question: "", words: "" };
  submit(field.form, one("#write-send"));
}, STEP);
