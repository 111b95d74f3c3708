// @ts-check
// Shows a settings field only while it matters: data-when="people >= 2", or "vs = friend".
import { all, on, whenPatched } from "../../html/js/dom.js";

function showWhatMatters() {
  for (const field of all("[data-when]")) {
    const [name, test, wanted] = (field.dataset.when ?? "").split(" ");
    const value = new FormData(field.closest("form") ?? undefined).get(name);
    field.hidden =
      value !== null && (test === "=" ? value !== wanted : Number(value) < Number(wanted));
    // What cannot be seen is not sent, so it cannot be refused.
    for (const input of all("input, select", field))
      input.toggleAttribute("disabled", Boolean(field.hidden));
  }
}

on("change", "form", showWhatMatters);
addEventListener("pageshow", showWhatMatters);
whenPatched(showWhatMatters);
