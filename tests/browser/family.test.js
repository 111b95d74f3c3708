// The ways to play from home, Memory's decks, and the children's table.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import {
  PHONE,
  assertAccessible,
  launch,
  move,
  open,
  scriptsLoaded,
  serve,
  startGame,
} from "./harness.js";
import { makeDeck, photosShow } from "./photos.js";
import { button, clickPairs } from "./players.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function atTable(page) {
  await page.locator("html[data-connected] .table").waitFor();
  await scriptsLoaded(page);
}

const facesOn = (page) =>
  page
    .locator(".card [aria-label]")
    .evaluateAll((all) => all.map((card) => card.ariaLabel.match(/: (.*), matched/)[1]));

test("Alone and At one screen seat the right people", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, server.url, PHONE);
  for (const [way, game, players] of [
    ["Alone", "Connect 4", /The computer/],
    ["At one screen", "Memory", /Player 2/],
    ["At one screen", "Rock Paper Scissors", /Player 2/],
  ]) {
    await page.goto(server.url);
    await page.getByRole("button", { name: way }).click();
    await assertAccessible(page, ["light", "dark"]);
    await page.locator("dialog[open]").getByRole("link", { name: game }).click();
    await button(page, "Play").click();
    await atTable(page);
    assert.match(await page.locator(".plaque").last().textContent(), players);
  }
});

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

test("the children's table starts games from pictures, cheers, and leads nowhere else", async (t) => {
  const server = await serve(t, "--seed", "7");
  const page = await open(t, browser, server.url, PHONE);
  await page.getByRole("link", { name: "Children's table" }).click();
  const staysPut = async () => {
    const links = await page
      .locator("a[href]")
      .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
    assert.deepEqual(
      links.filter((link) => !["#main", "/children"].includes(link)),
      [],
    );
    await assertAccessible(page, ["light", "dark"]);
  };
  /** Presses one of `choices` whenever the page shows `yourTurn`, until the game is over. */
  const anyOf = (choices, yourTurn) => async () => {
    for (let turn = 0; ; turn++) {
      await page.locator(`.cheer, ${yourTurn}`).first().waitFor({ state: "attached" });
      if (await page.locator(".cheer").count()) return;
      const open = await page.locator(choices).all();
      await move(page, () => open[turn % open.length].click());
    }
  };
  for (const [game, play] of [
    ["Memory: Animals", async () => clickPairs(page, (await page.locator(".card").count()) / 2)],
    ["Connect 4", anyOf('[aria-label^="Row 1,"][aria-label$="empty"]', ".c4-ghost")],
    ["Rock Paper Scissors", anyOf(".throw", ".throw")],
  ]) {
    await page.locator(".toy-shelf").waitFor();
    await staysPut();
    await button(page, game).click();
    await atTable(page);
    await staysPut();
    await play();
    await page.locator(".cheer[open]").waitFor();
    await staysPut();
    await page.locator(".cheer").getByRole("link", { name: "Children's table" }).click();
  }

  await button(page, "Grown-ups").click();
  for (const typed of ["7", "42"]) {
    assert.ok(page.url().endsWith("/children"));
    await page.getByLabel("Type forty-two").fill(typed);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("heading", { name: "What shall we play?" }).waitFor();
});
