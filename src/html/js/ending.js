// @ts-check
// Positions the result dialog so that it does not cover what decided the game, which is marked
// `data-decisive`. The positions are defined in dialogs.css.
import { all, one } from "./dom.js";

const PLACES = ["usual", "after", "before", "below", "above"];

/**
 * How much of these elements the dialog covers, in square pixels. It uses the dialog's offsets,
 * because its bounding rectangle is still animating.
 * @param {HTMLElement} box
 * @param {Element[]} elements
 */
function covered({ offsetLeft: x, offsetTop: y, offsetWidth, offsetHeight }, elements) {
  let area = 0;
  for (const element of elements) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const width = Math.min(right, x + offsetWidth) - Math.max(left, x);
    const height = Math.min(bottom, y + offsetHeight) - Math.max(top, y);
    area += Math.max(0, width) * Math.max(0, height);
  }
  return area;
}

function place() {
  const box = one("dialog.ending[open]");
  const marks = all("[data-decisive]");
  const board = marks[0]?.closest(".table > *");
  if (!box || !board) return;
  board.scrollIntoView({ block: "nearest" });
  const tried = PLACES.map((place) => {
    box.dataset.place = place;
    return { place, marks: covered(box, marks), board: covered(box, [board]) };
  });
  box.dataset.place = tried.sort((a, b) => a.marks - b.marks || a.board - b.board)[0].place;
}

document.addEventListener("opened", place);
addEventListener("resize", place);
