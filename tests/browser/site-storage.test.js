// What the site keeps in the browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";
import { gunzipSync } from "node:zlib";

import { hostFiles } from "./file-host.js";
import { assertAccessible, launch } from "./harness.js";
import { fromMenu } from "./players.js";
import { photosShow } from "./photos.js";
import { drop, hasChips, start, storeDecks, visit } from "./site.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const fixture = (name) => fs.readFileSync(new URL(`../fixtures/v2/${name}`, import.meta.url));
const shows = (page, words) => page.locator("main", { hasText: words }).waitFor();

/** Has the worker call `prelude` before its own code. */
const withPrelude = (prelude, argument) => ({
  prepare: (page) =>
    page.context().route("**/worker.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${prelude})(${argument});${await response.text()}` });
    }),
});

/** Counts the blocks that go in and out. With `isFull` none go in. */
function watchStorage(isFull) {
  self.isFull = isFull;
  self.traffic = { written: 0, read: 0 };
  const stores = IDBObjectStore.prototype;
  const { put, get, getAll } = stores;
  stores.put = function (...values) {
    if (self.isFull) throw new DOMException("", "QuotaExceededError");
    if (this.name === "blocks") self.traffic.written++;
    return put.apply(this, values);
  };
  for (const [name, read] of Object.entries({ get, getAll }))
    stores[name] = function (...keys) {
      const request = read.apply(this, keys);
      const count = () => (self.traffic.read += [request.result].flat().length);
      if (this.name === "blocks") request.addEventListener("success", count);
      return request;
    };
}

/** The blocks that the page's worker has read and written since this was last asked. */
const traffic = (page) =>
  page.workers()[0].evaluate(() => {
    const counted = self.traffic;
    self.traffic = { written: 0, read: 0 };
    return counted;
  });

async function secondTab(first) {
  const second = await first.context().newPage();
  await second.goto(first.url());
  return second;
}

/** Run in a page, this fills IndexedDB as the fixture lists it. */
async function restore(databases) {
  for (const { name, version, stores } of databases) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, entries] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName);
        const bytes = (base64) => Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
        for (const [key, value] of entries)
          store.put(value.base64 ? bytes(value.base64) : value, key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }
}

/** Run in a page, this gives those of the `marks` that are in any bytes in IndexedDB. */
async function foundInStorage(marks) {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  let text = "";
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      const values = await done(database.transaction(store).objectStore(store).getAll());
      text += await new Blob(values).text();
    }
    database.close();
  }
  return marks.filter((mark) => text.includes(mark));
}

test("what release a8b8a46 stored opens whole, plays on, and is gone once deleted", async (t) => {
  const { name, games, deck, pack, rating, lesson } = JSON.parse(fixture("site-facts.json"));
  const host = await hostFiles(t);
  // Any file of the site's origin will do, as long as it starts no worker.
  const page = await visit(t, browser, `${host.url}service-worker.js`);
  await page.evaluate(restore, JSON.parse(gunzipSync(fixture("site-storage.json.gz"))));
  const go = (address) => page.goto(host.url + address);

  async function assertWhole(chips) {
    await go("#/history");
    for (const game of Object.values(games))
      await page.locator(`[href^="${game}"]`).first().waitFor();
    await go(games.won);
    await shows(page, `${name} wins`);
    await go(deck.link);
    await page.locator(`input[value="${deck.caption}"]`).waitFor();
    await page.waitForFunction(
      (count) =>
        [...document.images].filter((it) => it.src.startsWith("blob:") && it.naturalWidth)
          .length === count,
      deck.photos,
    );
    await go(games.photos);
    await photosShow(page, 1);
    await go(`#/dares/pack?name=${encodeURIComponent(pack.name)}`);
    await shows(page, pack.dare);
    await go("#/connect4/puzzles");
    await shows(page, `rating is ${rating}`);
    await go(lesson.link);
    await shows(page, lesson.resumesAt.replace("position", "exercise"));
    await go("#/new/rps");
    await page.locator(`[name="name1"][value="${name}"]`).waitFor();
    await go(games.underWay);
    await hasChips(page, chips);
    await page.locator("html[data-connected]").waitFor();
  }

  await assertWhole(3);
  await drop(page, 5);
  await page.reload();
  await assertWhole(4);

  const marks = [pack.dare, deck.caption];
  assert.deepEqual(await page.evaluate(foundInStorage, marks), marks);
  await go("#/you");
  await page.locator('[data-open="delete-all"]').click();
  await page.locator('[action$="/you/delete"] button').click();
  await shows(page, "has been deleted");
  assert.deepEqual(await page.evaluate(foundInStorage, marks), []);
});

test("with photos stored, a move saves a few blocks, another tab reads those, and a look saves none", async (t) => {
  const host = await hostFiles(t);
  const first = await visit(t, browser, host.url, withPrelude(watchStorage));
  await storeDecks(first, 2);
  assert.ok((await traffic(first)).written > 100);
  await start(first);
  const second = await secondTab(first);
  await second.locator("html[data-connected] .table").waitFor();
  for (const [chips, column] of [1, 2, 3].entries()) {
    await Promise.all([first, second].map(traffic));
    await drop(first, column);
    await hasChips(second, chips + 1);
    const [mover, other] = await Promise.all([first, second].map(traffic));
    t.diagnostic(JSON.stringify({ mover, other }));
    assert.ok(mover.written > 0 && mover.written <= 10, `${mover.written} blocks`);
    assert.deepEqual([mover.read, other], [0, { written: 0, read: mover.written }]);
  }
  await fromMenu(first, "History");
  await shows(first, "Unfinished after 3 moves");
  assert.deepEqual(await traffic(first), { written: 0, read: 0 });

  await first.reload();
  await first.goto(`${host.url}#/decks`);
  await shows(first, "Deck 1");
});

test("two tabs that move at the same moment lose nothing", async (t) => {
  const first = await visit(t, browser, (await hostFiles(t)).url);
  const second = await secondTab(first);
  await Promise.all([start(first), start(second)]);
  for (const column of [1, 2, 3]) await Promise.all([drop(first, column), drop(second, column)]);

  await second.goto(first.url());
  await second.reload();
  await drop(second, 7);
  await hasChips(first, 4);
  await fromMenu(first, "History");
  await first.getByText("Unfinished after 4 moves").waitFor();
  await first.getByText("Unfinished after 3 moves").waitFor();
});

test("a tab that hears nothing catches up, even after the storage was cleared and filled again", async (t) => {
  const host = await hostFiles(t);
  const deaf = withPrelude(() => delete self.BroadcastChannel);
  const first = await visit(t, browser, host.url, deaf);
  await start(first, "vs=friend&name1=Ada");
  await drop(first, 1);
  await fromMenu(first, "History");
  await shows(first, "Ada");

  await first.evaluate(async () => {
    const [{ name }] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const stores = [...opening.result.objectStoreNames];
    const clearing = opening.result.transaction(stores, "readwrite");
    for (const store of stores) clearing.objectStore(store).clear();
    await new Promise((resolve) => (clearing.oncomplete = resolve));
  });
  const second = await secondTab(first);
  await storeDecks(second, 1);
  await start(second, "vs=friend&name1=Bo");
  for (const column of [1, 2, 3, 4]) await drop(second, column);

  await first.goto(second.url());
  await hasChips(first, 4);
  await drop(first, 5);
  await second.reload();
  await hasChips(second, 5);
  await second.goto(`${host.url}#/decks`);
  await shows(second, "Deck 0");
});

const unsaved = (page) => page.getByText("Nothing is being saved");

test("with the storage missing, play goes on and the page says so", async (t) => {
  const missing = withPrelude(() => Object.defineProperty(self, "indexedDB", { value: undefined }));
  const page = await visit(t, browser, (await hostFiles(t)).url, missing);
  await start(page, "vs=beginner");
  await drop(page, 4);
  await hasChips(page, 2);
  assert.ok(await unsaved(page).isVisible());
  await assertAccessible(page, ["light"]);
});

test("with the storage full, play goes on and the page says so, and all is saved once there is room", async (t) => {
  const page = await visit(t, browser, (await hostFiles(t)).url, withPrelude(watchStorage, true));
  await start(page, "vs=beginner");
  await drop(page, 4);
  await hasChips(page, 2);
  assert.ok(await unsaved(page).isVisible());
  await assertAccessible(page, ["light"]);

  await page.workers()[0].evaluate(() => (self.isFull = false));
  await drop(page, 3);
  await hasChips(page, 4);
  await unsaved(page).waitFor({ state: "hidden" });
  await page.reload();
  await hasChips(page, 4);
});
