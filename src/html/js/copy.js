// @ts-check
// Copying a link. Pages reached over plain http have no clipboard API.
import { toast } from "./announce.js";
import { on, word } from "./dom.js";

on("click", "[data-copy]", async (button) => {
  const input = document.getElementById(button.dataset.copy ?? "");
  if (!(input instanceof HTMLInputElement)) return;
  input.focus();
  input.select();
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(input.value).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  toast(word(copied ? "link_copied" : "link_selected"));
});
