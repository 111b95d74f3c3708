// @ts-check
// Caches one complete version of the site for offline use. A new version is downloaded in full
// beside it, and takes over only when no game is open.

// The build puts `VERSION` and `FILES` above this.
/* global VERSION, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `parlor ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function fetchAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, "manifest.webmanifest"]);
  // This file has the same name in every version, and the file host may be halfway through an upload.
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION))
    throw new Error("The page is of another version");
  await cache.put("./", page);
  // The address without its last slash is outside this worker's scope. The file host redirects it,
  // and fetching it now makes the browser cache that redirect. If the file host refuses, only that
  // address fails offline.
  await fetch(worker.registration.scope.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  const wanted = address.origin + address.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(wanted, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(worker.registration.scope)).length <= 1)
    await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
