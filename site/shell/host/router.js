// @ts-check
// This tab's own Router, which runs in a worker.
import { one } from "../../../src/html/js/dom.js";
import { Asker } from "../lines.js";
import { nameOf, ownKey } from "../peers/host-key.js";

/** The folder that the site is served from. */
export const SITE = new URL(".", location.href);

/** WebRTC and signing need a page that was loaded over https or from localhost. */
const canHost = isSecureContext && "RTCPeerConnection" in window && "locks" in navigator;
export const hostKey = canHost ? ownKey(SITE.pathname) : undefined;

const worker = new Worker(one("[data-worker]")?.dataset.worker ?? "");
export const router = new Asker((command) => worker.postMessage(command));

worker.addEventListener("message", (/** @type {MessageEvent<Site.Report>} */ { data }) => {
  if (data.id) router.hear(data);
  else document.dispatchEvent(new CustomEvent("saving", { detail: data.isSaving }));
});
worker.addEventListener("error", () => router.endAll({ failure: "" }));

/** @returns {Promise<Site.Addresses | undefined>} */
async function addresses() {
  if (!hostKey) return undefined;
  const linkStart = new URL(`join/?${await nameOf(await hostKey)}#`, SITE).href;
  return { linkStart, codePage: `${SITE.host}${SITE.pathname}join`, services: SERVICES };
}

void addresses().then((addresses) => worker.postMessage({ addresses }));
