// Memory's decks.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import {
  PHONE,
  assertAccessible,
  atTable,
  launch,
  move,
  open,
  serve,
  startGame,
} from "./harness.js";
import { makeDeck, photosShow } from "./photos.js";
import { button, clickPairs } from "./players.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const facesOn = (page) =>
  page
    .locator(".card [aria-label]")
    .evaluateAll((all) => all.map((card) => card.ariaLabel.match(/: (.*), matched/)[1]));

test("each drawn deck has 26 faces with names of their own, and can be played", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, server.url, PHONE);
  for (const deck of ["animals", "food", "shapes"]) {
    await page.goto(`${server.url}/decks/${deck}`);
    const names = await page.locator(".deck-faces li").allTextContents();
    assert.equal(new Set(names).size, 26);
    const sizes = await page
      .locator(".deck-faces use")
      .evaluateAll((all) => all.map((use) => use.getBBox().width));
    assert.ok(sizes.length >= 26 && Math.min(...sizes) > 0, `${deck} has a blank face`);
    await startGame(page, "memory", { deck, pairs: 2 });
    await clickPairs(page, 2);
    for (const face of await facesOn(page)) assert.ok(names.includes(face), face);
  }
  await assertAccessible(page);
});

test("a deck of photos is made, played without giving a card away, and deleted", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, `${server.url}/decks`, PHONE);
  await assertAccessible(page);
  await makeDeck(page);
  await assertAccessible(page);
  const deck = page.url();
  await page.getByRole("link", { name: "Play with this deck" }).click();
  await assertAccessible(page);

  const fetched = new Set();
  await button(page, "Play").click();
  page.on("request", (request) => request.url().includes("/photos/") && fetched.add(request.url()));
  await atTable(page);
  assert.ok(!(await page.content()).includes("/photos/"));
  await move(page, () => page.locator('[value="flip 1 1"]').click());
  await photosShow(page, 1);
  assert.ok(fetched.size <= 1);

  await startGame(page, "memory");
  await clickPairs(page, 3);
  await photosShow(page, 6);
  assert.deepEqual([...new Set(await facesOn(page))].sort(), ["Gran", "photo 2", "photo 3"]);

  const game = page.url();
  await page.goto(deck);
  await button(page, "Delete the deck").click();
  await button(page.locator("dialog[open]"), "Delete the deck").click();
  await page.waitForURL("**/decks");
  await page.goto(game);
  assert.equal(new Set(await facesOn(page)).size, 3);
  await photosShow(page, 0);
});
