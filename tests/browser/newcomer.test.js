// A first visit: the home page, the start pages, and the tip on the board.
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
import { button, press } from "./players.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
const FIRST_MOVES = {
  "Connect 4": '[value="drop 4"]',
  Memory: '[value="flip 1 1"]',
  "Over/Under Seven": ".area",
  "Rock Paper Scissors": ".throw",
  "What Are the Odds": '[value^="odds "]',
};

const link = (page, name) => page.getByRole("link", { name, exact: true });
const isInSight = (locator) =>
  locator.evaluateAll((all) => all.every((it) => it.getBoundingClientRect().bottom <= innerHeight));

test("each game is two presses from home, with a tip the first time, and home keeps to one screen", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, server.url, TALL_PHONE);
  for (const [game, firstMove] of Object.entries(FIRST_MOVES)) {
    for (const isFirst of [true, false]) {
      await page.goto(server.url);
      assert.equal(await page.locator(".shelf > li").count(), 6);
      assert.ok(await isInSight(page.locator(".shelf > li")), `before ${game}`);
      await link(page, game).click();
      await button(page, "Play").waitFor();
      assert.ok(await isInSight(button(page, "Play")), game);
      await button(page, "Play").click();
      await atTable(page);
      assert.equal(await page.locator("#tip .finger").isVisible(), isFirst, game);
      if (!isFirst) continue;
      await assertAccessible(page);
      await move(page, () => page.locator(firstMove).first().click());
      assert.equal(await page.locator("#tip").count(), 0);
    }
  }
});

test("who you play with seats the right players, and is remembered", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, server.url, PHONE);
  for (const [game, answer, players] of [
    ["connect4", "The computer", ["Red you", "The computer medium"]],
    ["rps", "A friend here", ["Player 1", "Player 2"]],
    ["memory", "The computer", ["Player you", "The computer average"]],
    ["memory", "A friend here", ["Player 1", "Player 2"]],
    ["memory", "Just me", ["Player"]],
  ]) {
    await page.goto(`${server.url}/new/${game}`);
    await page.getByRole("radio", { name: answer }).check();
    await button(page, "Play").click();
    await atTable(page);
    const names = await page.locator(".plaque .who").allTextContents();
    assert.deepEqual(
      names.map((name) => name.split(",")[0]),
      players,
    );
    await page.goto(`${server.url}/new/${game}`);
    assert.ok(await page.getByRole("radio", { name: answer }).isChecked());
  }
  await page.goto(`${server.url}/new/rps?vs=expert`);
  assert.ok(await page.getByLabel("Expert").isVisible());
});

test("three boards are offered first, and a folded setting shows once it has been changed", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}/new/connect4`, PHONE);
  const sizes = () => page.locator("[name=size]:visible").count();
  assert.equal(await sizes(), 3);
  await page.locator(".setup summary").click();
  assert.equal(await sizes(), 23);
  await assertAccessible(page);
  const note = page.getByText("may slip up");
  await page.getByLabel("9 × 6").check();
  assert.ok(await note.isHidden());
  await page.getByLabel("Perfect").check();
  assert.ok(await note.isVisible());
  await button(page, "Play").click();
  await atTable(page);
  await page.goBack();
  await page.waitForLoadState();
  assert.equal(await page.locator("[name=size]:checked").inputValue(), "9x6");
  await page.reload();
  assert.equal(await sizes(), 4);
  await page.goto(new URL("/new/connect4?placement=strict", page.url()).href);
  assert.ok(await page.getByLabel("Where you can press").isVisible());
});

test("Memory starts with cards that can be tapped on a phone, and with all 26 pairs on a laptop", async (t) => {
  const { url } = await serve(t);
  const laptop = await open(t, browser, `${url}/new/memory`);
  assert.ok(await laptop.getByLabel("26 pairs").isChecked());
  const phone = await open(t, browser, url, PHONE);
  await startGame(phone, "memory");
  assert.ok((await phone.locator(".card").first().boundingBox()).width >= 44);
  await phone.goto(`${url}/new/memory`);
  await phone.getByLabel("26 pairs").check();
  await button(phone, "Play").click();
  await atTable(phone);
  assert.equal(await phone.locator(".card").count(), 52);
});

test("the menu leads to the history and statistics, and each game to its own pages", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, server.url, PHONE);
  await startGame(page, "rps");
  await press(page, "Rock");
  await button(page, "Menu").click();
  await link(page, "History and statistics").click();
  await link(page, "Statistics").click();
  await page.waitForURL("**/stats");
  for (const [game, name, address] of [
    ["odds", /add your own/, "**/dares"],
    ["over-under", /odds lab$/, "**/lab"],
  ]) {
    await page.goto(`${server.url}/new/${game}`);
    await page.getByRole("link", { name }).click();
    await page.waitForURL(address);
    await page.locator(".title-bar > a").click();
    await page.waitForURL(`**/new/${game}`);
  }
});
