// @ts-check
// The fall of a chip, and the shake of a full column at the children's table.
import { all, on, one } from "../../../html/js/dom.js";
import { isMoving } from "../../../html/js/preferences.js";
import { knock, play } from "../../../html/js/sound.js";
import { cues } from "../../../html/js/updates.js";

cues.set("drop", {
  lasts: 420,
  sound() {
    const landing = isMoving() ? 0.3 : 0;
    knock(landing, 240, 0.35);
    knock(landing + 0.14, 240, 0.1);
  },
});

const SHAKE = 500;

on("click", ".for-children .c4 button", (button) => {
  const column = button.className.match(/column-(\d)/)?.[1];
  if (!one(`#chips [id^="chip-1${column}"]`) || one(".is-refused")) return;
  const parts = all(`#chips [data-column="${column}"], .c4-grid .column-${column}`);
  for (const part of parts) part.classList.add("is-refused");
  setTimeout(() => parts.forEach((part) => part.classList.remove("is-refused")), SHAKE);
  play(() => [0, 0.16].forEach((at) => knock(at, 110, 0.3)));
});
