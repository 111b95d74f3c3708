// @ts-check
// Starts the site: the program's own scripts, the first page, and a copy of it all for offline.
import "../../../src/app/assets/main.js";
import { one } from "../../../src/html/js/dom.js";
import { connect, here } from "../network.js";
import { showPages } from "../pages.js";
import { channel, mayBeHosting } from "./hosting.js";

connect({
  channel,
  read(markup) {
    const template = document.createElement("template");
    template.innerHTML = markup;
    return template.content;
  },
  readPage: async (markup) => new DOMParser().parseFromString(markup, "text/html"),
});

document.addEventListener("saving", (event) => {
  one("#site-unsaved")?.toggleAttribute(
    "hidden",
    /** @type {CustomEvent<boolean>} */ (event).detail,
  );
});

// Only Safari has this, and only there does a site on the home screen get storage of its own.
if ("standalone" in navigator)
  document.documentElement.dataset.standalone = `${navigator.standalone}`;

// Some browsers prompt for this, so wait until the person has something to save.
addEventListener("submit", () => void navigator.storage?.persist?.(), { once: true });

async function keepOffline() {
  const { serviceWorker } = navigator;
  const { waiting } = await serviceWorker.register("service-worker.js");
  if (!waiting || here().pathname !== "/" || mayBeHosting()) return;
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage(null);
}

// If the service worker fails, the site still works, but only online.
showPages()
  .then(keepOffline)
  .catch(() => {});
