// The history, replays, records and statistics.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { assertAccessible, BINARY, launch, open, PHONE, serve } from "./harness.js";

const FIXTURES = path.join(import.meta.dirname, "../fixtures/saves");
const RPS = "Parlor record 1\ngame rps\nstarted 2026-01-01T12:00:00Z\nseat 1 person Ada\n";

const browser = await launch();
after(() => browser.close());

function parlor(server, args, input = "") {
  return execFileSync(BINARY, [...args, "--data-dir", server.dataDir], { input, encoding: "utf8" });
}

/** Imports a record, and gives its game's ID. */
function add(server, record) {
  return parlor(server, ["import", "-"], record).trim().split(" ").at(-1);
}

/** A server with a finished and an unfinished game of each kind, and a way to find their IDs. */
async function serveGames(t) {
  const server = await serve(t);
  await server.kill();
  for (const file of fs.readdirSync(server.dataDir)) fs.rmSync(path.join(server.dataDir, file));
  fs.copyFileSync(path.join(FIXTURES, "v1.db"), path.join(server.dataDir, "parlor.db"));
  await server.start();
  const games = JSON.parse(parlor(server, ["history", "--json"]));
  const id = (game, over) => games.find((it) => it.game === game && it.over === over).id;
  return { server, id };
}

const atStep = (page, step) => page.getByText(`Step ${step} of`).first().waitFor();

async function upload(page, buffer) {
  await page.getByLabel("Game file", { exact: true }).setInputFiles({
    name: "game.txt",
    mimeType: "text/plain",
    buffer,
  });
  await page.getByRole("button", { name: "Upload", exact: true }).click();
}

test("the empty pages invite a first game", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, server.url, PHONE);
  for (const address of ["/history", "/stats"]) {
    await page.goto(server.url + address);
    await page.getByRole("link", { name: "Choose a game" }).waitFor();
    await assertAccessible(page, ["light"]);
  }
});

test("the history filters, continues and deletes only when told to", async (t) => {
  const { server, id } = await serveGames(t);
  const page = await open(t, browser, `${server.url}/history`, PHONE);
  assert.equal(await page.locator(".history > li").count(), 10);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Connect 4", exact: true }).click();
  await page.waitForURL(/game=connect4/);
  const finished = page.locator(`#game-${id("connect4", true)}`);
  const review = await finished.getByRole("link", { name: "Review" }).getAttribute("href");
  assert.match(review, /^\/connect4\/review\?moves=4435526637615364777(&|$)/);
  for (const answer of ["Keep it", "Delete"]) {
    await finished.getByRole("button", { name: "Delete" }).click();
    await assertAccessible(page, ["dark"]);
    await page.getByRole("dialog").getByRole("button", { name: answer }).click();
  }
  await finished.waitFor({ state: "detached" });
  assert.equal(await page.locator(".history > li").count(), 1);
  assert.equal((await server.fetch(`/games/${id("connect4", true)}`)).status, 404);

  await page.getByRole("link", { name: "Continue" }).click();
  await page.waitForURL(`**/games/${id("connect4", false)}`);
});

test("a long history is paged, and deleting a page's last game goes back one", async (t) => {
  const server = await serve(t);
  for (let game = 0; game < 21; game++) add(server, `${1 + (game % 7)}${1 + Math.floor(game / 7)}`);
  const page = await open(t, browser, `${server.url}/history`);
  await page.getByRole("link", { name: "Older" }).click();
  await page.waitForURL(/page=2/);
  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await page.waitForURL(`${server.url}/history`);
  await page.locator(".history > li").nth(19).waitFor();
  assert.equal(await page.getByRole("link", { name: "Older" }).count(), 0);
});

test("every game steps forward and back by keys, buttons and slider", async (t) => {
  const { server, id } = await serveGames(t);
  const page = await open(t, browser, server.url, PHONE);
  for (const game of ["connect4", "memory", "over-under", "rps", "odds"]) {
    await page.goto(`${server.url}/games/${id(game, true)}/replay`);
    const table = () => page.locator(".table").ariaSnapshot();
    const start = await table();
    for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowRight");
    await atStep(page, 3);
    assert.notEqual(await table(), start);
    await assertAccessible(page, ["light"]);
    await page.getByRole("link", { name: "Back a step" }).click();
    await atStep(page, 2);
    await page.getByRole("slider").fill("5");
    await page.waitForURL(/step=5/);
    await page.getByRole("link", { name: "To the start" }).click();
    await page.waitForURL(/step=0/);
    assert.equal(await table(), start);
  }
  await assertAccessible(page, ["dark", "contrast"]);
});

test("a record is downloaded, and uploaded elsewhere as Notepad saves it", async (t) => {
  const { server, id } = await serveGames(t);
  const page = await open(t, browser, `${server.url}/games/${id("odds", true)}/replay`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  const record = fs.readFileSync(await download.path(), "utf8");
  assert.equal(record, fs.readFileSync(path.join(FIXTURES, "odds.txt"), "utf8"));

  const other = await serve(t);
  await page.goto(`${other.url}/history?key=${other.key}`);
  await page.getByRole("button", { name: "Upload a saved game" }).click();
  await assertAccessible(page, ["light"]);
  await upload(page, Buffer.from(record.replace("odds 10", "odds 999")));
  await page.getByRole("alertdialog").getByText("Line 9: The odds must be").waitFor();
  await page.getByRole("button", { name: "OK" }).click();
  await upload(page, Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.waitForURL(/replay$/);
  assert.equal(await (await other.fetch(page.url().replace("replay", "record"))).text(), record);
});

test("an upload past the limit is refused with the limit", async (t) => {
  const server = await serve(t);
  const body = new FormData();
  body.set("record", new Blob([" ".repeat(64 * 1024 * 1024 + 1)]), "large.txt");
  const answer = await server.fetch(`/history/upload`, { method: "POST", body });
  assert.match(await answer.text(), /up to 64 MB/);
});

test("typed moves open at their position without being saved", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, `${server.url}/history`);
  await page.getByRole("button", { name: "Type in a Connect 4 game" }).click();
  await page.getByRole("textbox", { name: "Column numbers" }).fill("4 4 5 3");
  await page.keyboard.press("Enter");
  await atStep(page, 4);
  await page.waitForLoadState();
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/moves=4453&step=3/);
  assert.equal(parlor(server, ["history", "--json"]).trim(), "[]");
  await page.goto(`${server.url}/connect4/replay?moves=4444444`);
  await page.getByText("Move 7 cannot be played").waitFor();
});

test("no page gives out a running game's secrets", async (t) => {
  const { server, id } = await serveGames(t);
  const memory = `/games/${id("memory", false)}`;
  for (const route of ["replay", "replay?step=1", "record"]) {
    assert.equal((await server.fetch(`${memory}/${route}`)).status, 403);
  }
  assert.ok(!(await (await server.fetch(`/history`)).text()).includes(`${memory}/re`));

  const seen = [];
  for (const secret of ["rock", "scissors"]) {
    const game = add(server, `${RPS}seat 2 person Ben\n1 throw ${secret}`);
    const routes = [`/games/${game}/record`, `/games/${game}/replay?step=9`, "/history", "/stats"];
    const read = async (route) => (await server.fetch(route)).text();
    seen.push((await Promise.all(routes.map(read))).join().replaceAll(game, "ID"));
    parlor(server, ["delete", game]);
  }
  assert.equal(seen[0], seen[1]);
});

test("the statistics show each player's figures, whatever their name", async (t) => {
  const { server } = await serveGames(t);
  const name = '<b>&"x"=#';
  add(server, `${RPS}seat 2 person ${name}\n${"1 throw paper\n2 throw rock\n".repeat(30)}1 stop`);
  const page = await open(t, browser, `${server.url}/stats`, PHONE);
  await page.getByRole("button", { name: "Ada" }).click();
  await page.getByRole("heading", { name: "Ada" }).waitFor();
  assert.match(await page.getByRole("row", { name: "26 pairs, halves" }).innerText(), /42/);
  await page.getByRole("figure").filter({ hasText: "Money over time" }).waitFor();
  await assertAccessible(page);

  await page.getByRole("button", { name }).click();
  await page.getByRole("heading", { name }).waitFor();
  await page.reload();
  await page.getByText("You throw rock every time (30 of 30).").waitFor();
});
