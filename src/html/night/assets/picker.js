// @ts-check
// Paints the avatars on offer in the color that has been chosen.
import { all, on, one, whenPatched } from "../../js/dom.js";

function paint() {
  for (const picker of all(".avatar-picker")) {
    const color = one("[name=color]:checked", picker)?.getAttribute("value");
    one(".shapes", picker)?.setAttribute("class", `shapes avatar-${color}`);
  }
}

/** The server preselects a free avatar. Set `checked` explicitly, so that an update does not undo
 * the guest's choice. */
on("change", ".avatar-picker", (picker) => {
  for (const input of /** @type {HTMLInputElement[]} */ (all("input", picker))) {
    const { checked } = input;
    input.checked = checked;
  }
  paint();
});
whenPatched(paint);
