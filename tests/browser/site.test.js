// What only the site has to get right. Its saving is in site-storage.test.js.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";

import { SITE, hostFiles } from "./file-host.js";
import { GUEST_HOST, PHONE, assertAccessible, launch, serve } from "./harness.js";
import { makeDeck, photosShow } from "./photos.js";
import { button, clickPairs, fromMenu } from "./players.js";
import { drop, hasChips, start, visit } from "./site.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const isKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const versionOf = (page) => page.locator("[data-worker]").getAttribute("data-worker");

const OFFLINE_COPY = { serviceWorkers: "allow" };

test("after one visit it plays with no network, the opening book included", async (t) => {
  const host = await hostFiles(t);
  const page = await visit(t, browser, host.url, OFFLINE_COPY);
  await start(page);
  await drop(page, 4);
  await isKeptOffline(page);
  const game = page.url();
  host.close();
  await page.context().setOffline(true);

  const again = await page.context().newPage();
  await page.close();
  await again.goto(game);
  await hasChips(again, 1);
  // Without the book this takes minutes.
  await again.goto(`${host.url}#/connect4/analysis?moves=`);
  await again.getByText("Red can win in 21 moves. Column 4 is best.").waitFor();
  await again.goBack();
  await hasChips(again, 1);
  await again.goto(host.url.slice(0, -1));
  await again.getByText("What shall we play?").waitFor();
});

test("a new version waits for the game to be left, and opens what the old one saved", async (t) => {
  const host = await hostFiles(t);
  const page = await visit(t, browser, host.url, OFFLINE_COPY);
  await start(page);
  await drop(page, 4);
  await isKeptOffline(page);
  const [game, old] = [page.url(), await versionOf(page)];

  host.folder = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-site-"));
  t.after(() => fs.rmSync(host.folder, { recursive: true }));
  const [version] = fs.readdirSync(path.join(SITE, "versions"));
  fs.mkdirSync(path.join(host.folder, "versions"));
  fs.symlinkSync(path.join(SITE, "versions", version), path.join(host.folder, "versions/next"));
  for (const name of ["index.html", "service-worker.js", "manifest.webmanifest"]) {
    const text = fs.readFileSync(path.join(SITE, name), "utf8");
    fs.writeFileSync(path.join(host.folder, name), text.replaceAll(version, "next"));
  }
  await page.evaluate(
    async () => (window.kept = await (await navigator.serviceWorker.ready).update()),
  );
  await page.waitForFunction(() => window.kept.waiting);

  await drop(page, 4);
  await page.reload();
  await hasChips(page, 2);
  assert.equal(await versionOf(page), old);

  await page.getByRole("link", { name: "Parlor", exact: true }).click();
  await page.reload();
  await page.locator('[data-worker*="versions/next/"]').waitFor({ state: "attached" });
  await page.locator(`a[href="${new URL(game).hash}"]`).click();
  await hasChips(page, 2);
  const kept = await page.evaluate(() => caches.keys());
  assert.deepEqual(
    kept.map((name) => name.split(" ").pop()),
    ["next"],
  );
});

test("a search that would take minutes holds up no move, and is called off", async (t) => {
  const host = await hostFiles(t);
  const withoutBook = (page) => page.context().route("**/book.bin", (route) => route.abort());
  const page = await visit(t, browser, host.url, { prepare: withoutBook });
  await start(page);
  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator("#toast", { hasText: "Thinking" }).waitFor();
  await drop(page, 4);
  await page.locator("#toast:empty").waitFor({ state: "attached" });

  await start(page, "vs=perfect&colour=black");
  await page.getByText("The computer is thinking").waitFor();
  await page.getByRole("button", { name: "Resign" }).click();
  await page.locator("dialog[open] [value=resign]").click();
  await page.locator("#ending[open]").waitFor();
});

test("a record is downloaded", async (t) => {
  const page = await visit(t, browser, (await hostFiles(t)).url);
  await start(page);
  await drop(page, 4);
  await fromMenu(page, "History");
  await page.getByRole("link", { name: "Watch again" }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download", exact: true }).click();
  const record = await downloading;
  assert.match(record.suggestedFilename(), /^connect4-.*\.txt$/);
  assert.match(fs.readFileSync(await record.path(), "utf8"), /\n1 drop 4\n$/);
});

test("over plain http it says why it cannot host", async (t) => {
  const page = await visit(t, browser, (await hostFiles(t)).url.replace("127.0.0.1", GUEST_HOST));
  await page.locator(".game-night", { hasText: "cannot host" }).waitFor();
  await assertAccessible(page, ["light"]);
  await button(page, "Game night").click();
  await page.locator("dialog[open]", { hasText: "must start with https" }).waitFor();
});

test("the home page shows in the reader's language before the module has arrived", async (t) => {
  const host = await hostFiles(t);
  const titles = { "en-GB": "Connect 4", "ar-EG": "أربعة في صف" };
  for (const [locale, name] of Object.entries(titles)) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const hold = (route) => held.then(() => route.continue());
    const prepare = (page) => page.context().route("**/*.wasm", hold);
    const page = await visit(t, browser, host.url, { locale, prepare });
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator("#site-waiting").waitFor();
    release();
    await page.locator(".setup").waitFor();
  }
  const catalogs = host.asked.filter((file) => file.endsWith(".ftl"));
  assert.deepEqual(
    catalogs.map((file) => path.basename(file)),
    ["ar.ftl"],
  );
});

test("the coach, the lab, the dares and the statistics all work there", async (t) => {
  const host = await hostFiles(t);
  const page = await visit(t, browser, host.url);
  for (const [address, words] of [
    ["connect4/review?moves=4455673", "Show me"],
    ["connect4/learn", "Lessons"],
    ["connect4/lessons/open-three", "Hint"],
    ["connect4/puzzles/next", "to play and win"],
    ["lab", "Average at the end"],
    ["stats", "No statistics yet"],
    ["dares", "Add your own dares"],
  ]) {
    await page.goto(`${host.url}#/${address}`);
    await page.locator("main", { hasText: words }).waitFor();
  }
  await page.locator("textarea").fill("Hop twice.\nBow to a spoon.");
  await page.getByRole("button", { name: "Preview" }).click();
  await page.getByRole("button", { name: "Save the pack" }).click();
  await page.locator(".pack", { hasText: "Our dares" }).waitFor();
  await page.reload();
  await page.locator(".pack", { hasText: "Our dares" }).waitFor();
});

test("the file readers come with the first upload, and read a workbook and a code page", async (t) => {
  const host = await hostFiles(t);
  const page = await visit(t, browser, `${host.url}#/dares`);
  const file = page.locator("input[type=file]");
  await file.waitFor({ state: "attached" });
  assert.doesNotMatch(host.asked.join(), /readers/);
  await file.setInputFiles(
    path.join(import.meta.dirname, "../fixtures/dares/harder/workbook.xlsx"),
  );
  await page.getByRole("heading", { name: "4 dares to save" }).waitFor();

  await page.goto(`${host.url}#/stats`);
  await page.locator("main", { hasText: "No statistics yet" }).waitFor();
  await page.goto(`${host.url}#/dares`);
  const buffer = Buffer.from("Commande une crème brûlée à la fenêtre.\nSalue.\n", "latin1");
  await file.setInputFiles({ name: "gages.txt", mimeType: "text/plain", buffer });
  await page.locator(".dare-rows", { hasText: "crème brûlée à la fenêtre" }).waitFor();
});

test("photos and games move from the site to the program and back", async (t) => {
  const [host, server] = [await hostFiles(t), await serve(t)];
  const page = await visit(t, browser, `${host.url}#/decks`);
  await makeDeck(page);
  await page.getByRole("link", { name: "Play with this deck" }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator("html[data-connected] .table").waitFor();
  // Only a finished game of Memory is in a download.
  await clickPairs(page, 3);
  await page.locator("#ending[open]").waitFor();
  await page.keyboard.press("Escape");

  const program = await visit(t, browser, server.url);
  const newSite = await visit(t, browser, host.url);
  await page.getByRole("link", { name: "Parlor", exact: true }).click();
  for (const [from, to] of [
    [page, program],
    [program, newSite],
  ]) {
    for (const each of [from, to]) {
      await each.getByRole("link", { name: "Parlor", exact: true }).click();
      await fromMenu(each, "Your data");
    }
    const downloading = from.waitForEvent("download");
    await from.getByRole("link", { name: "Download everything" }).click();
    await to.locator('input[type="file"]').setInputFiles(await (await downloading).path());
    await to.getByRole("button", { name: "Restore", exact: true }).click();
    await to.locator("#say", { hasText: "with one new or updated game" }).waitFor();
    await fromMenu(to, "History");
    await to.getByRole("link", { name: "Watch again" }).click();
    await to.getByText("Step 0 of").first().waitFor();
    await to.keyboard.press("End");
    await photosShow(to, 6);
  }
});

test("it reads the device's language", async (t) => {
  const page = await visit(t, browser, (await hostFiles(t)).url, { locale: "ar" });
  await page.locator('html[lang="ar"][dir="rtl"] .shelf').first().waitFor();
  await page.getByRole("link", { name: "أربعة في صف", exact: true }).waitFor();
});

test("Back and Forward return to where a page was scrolled, and a link opens at the top", async (t) => {
  const short = { ...PHONE, viewport: { width: 360, height: 400 } };
  const page = await visit(t, browser, (await hostFiles(t)).url, short);
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  const link = page.getByRole("link", { name: /^Learn Connect 4/ });
  await link.scrollIntoViewIfNeeded();
  const home = await scrolled();
  assert.ok(home > 200);
  await link.click();
  await page.locator("#next-step").waitFor();
  assert.equal(await scrolled(), 0);
  await page.evaluate(() => scrollTo(0, 20));
  await page.waitForFunction(() => history.state?.scrollY === 20);
  await page.goBack();
  await link.waitFor();
  assert.equal(await scrolled(), home);
  await page.goForward();
  await page.locator("#next-step").waitFor();
  assert.equal(await scrolled(), 20);
});

test("a hint stays while another tab plays another game, and goes on to its next step", async (t) => {
  const host = await hostFiles(t);
  const page = await visit(t, browser, host.url);
  await start(page, "vs=friend&opening=4424");
  await button(page, "Hint").click();
  await button(page, "Show the cells").waitFor();
  const other = await page.context().newPage();
  await other.goto(host.url);
  await start(other);
  await drop(other, 4);
  await button(page, "Show the cells").click();
  await page.locator("#say", { hasText: "Aim for a four" }).waitFor();
});

test("on an iPhone, Safari and the home screen each say how to bring the games along", async (t) => {
  const host = await hostFiles(t);
  const onIPhone = (standalone) => {
    const prepare = (page) => page.addInitScript((it) => (navigator.standalone = it), standalone);
    return visit(t, browser, host.url, { ...PHONE, prepare });
  };
  const notes = async (page) => {
    await page.evaluate(() => (location.hash = "/"));
    await page.getByText("What shall we play?").waitFor();
    return page.locator(".home-screen:visible summary").allInnerTexts();
  };
  const follow = async (page, words) => {
    assert.match((await notes(page)).join(), words);
    await page.locator(".home-screen:visible summary").click();
    await assertAccessible(page, ["light"]);
    await page.locator(".home-screen:visible a").click();
  };
  assert.deepEqual(await notes(await visit(t, browser, host.url)), []);

  const safari = await onIPhone(false);
  await start(safari);
  await drop(safari, 4);
  await follow(safari, /^Adding Parlor to your home screen\? Copy your games to it.$/);
  const downloading = safari.waitForEvent("download");
  await safari.getByRole("link", { name: "Download everything" }).click();

  const installed = await onIPhone(true);
  await follow(installed, /^Played in Safari before\? Copy your games here.$/);
  await installed.locator('input[type="file"]').setInputFiles(await (await downloading).path());
  await button(installed, "Restore").click();
  await installed.locator("#say", { hasText: "with one new or updated game" }).waitFor();
  assert.deepEqual(await notes(installed), []);
});
