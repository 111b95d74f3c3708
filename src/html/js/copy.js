// @ts-check
// Copying a link. Pages reached over plain http have no clipboard API.
import { toast } from "./announce.js";
import { on } from "./dom.js";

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
  toast(
    copied ? "The link is copied." : "The link is selected. Copy it from the menu or with Ctrl-C.",
  );
});
