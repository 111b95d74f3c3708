// Each device reads its own language, and no page keeps any English or grows too wide for it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";

import { NAMES, walk } from "./every-page.js";
import {
  BINARY,
  PHONE,
  assertAccessible,
  launch,
  move,
  open,
  serve,
  startGame,
} from "./harness.js";
import { englishIn, overflowing } from "./leftovers.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const languageOf = (page) =>
  page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);

test("in the pseudo-language no page shows English, or overflows at 360 px", async (t) => {
  const found = new Set();
  let pages = 0;
  await walk(t, browser, "en-XA", async (page, name) => {
    pages += 1;
    for (const check of [englishIn, overflowing])
      for (const fault of await page.evaluate(check)) found.add(`${name}: ${fault}`);
  });
  assert.equal([...found].join("\n"), "");
  assert.ok(pages > 30, `only ${pages} pages were seen`);
});

test("the checks find English, and a word too long for its button", async (t) => {
  const page = await open(t, browser, (await serve(t)).url, PHONE);
  assert.ok((await page.evaluate(englishIn)).includes("What shall we play?"));
  await page.evaluate(() => {
    const button = document.querySelector("main").appendChild(document.createElement("button"));
    button.textContent = "w".repeat(20);
    Object.assign(button.style, { width: "3rem", whiteSpace: "nowrap" });
  });
  assert.match(String(await page.evaluate(overflowing)), /w{20}/);
});

test("a device follows its own language until its person chooses", async (t) => {
  const server = await serve(t);
  const expected = {
    "es-MX": "es ltr",
    "fr-CA": "fr ltr",
    de: "de ltr",
    "zh-CN": "zh-Hans ltr",
    "zh-TW": "en ltr",
    "ar-EG": "ar rtl",
    fi: "en ltr",
  };
  const titles = new Set();
  let page;
  for (const [locale, language] of Object.entries(expected)) {
    page = await open(t, browser, `${server.url}/history`, { locale });
    assert.equal(await languageOf(page), language);
    titles.add(await page.title());
  }
  assert.equal(titles.size, 6);

  const choose = async (tag, language) => {
    await page.locator(".menu-button").click();
    await page.locator(`#menu [name="language"][value="${tag}"]`).click();
    await page.locator(`html[lang="${language}"]`).waitFor();
  };
  await choose("ar", "ar");
  assert.equal(page.url(), `${server.url}/history`);
  await page.goto(server.url);
  await assertAccessible(page, ["light"]);
  assert.equal(await languageOf(page), "ar rtl");
  await choose("", "en");
});

test("in Arabic the boards keep their columns, and the arrow keys their directions", async (t) => {
  const page = await open(t, browser, (await serve(t)).url);
  await startGame(page, "memory", { pairs: 26 });
  const memory = page.url();
  await startGame(page, "connect4", { vs: "friend", name1: "Ada", name2: NAMES[1] });
  await page
    .context()
    .addCookies([{ name: "parlor-language", value: "ar", url: new URL(memory).origin }]);
  const leftOf = async (value) =>
    (await page.locator(`[value="${value}"]:visible`).first().boundingBox()).x;

  await page.reload();
  assert.equal(await languageOf(page), "ar rtl");
  assert.ok((await leftOf("drop 1")) < (await leftOf("drop 7")));
  await move(page, () => page.keyboard.press("1"));
  const chip = await page.locator(".c4-chip").boundingBox();
  assert.ok(Math.abs(chip.x - (await leftOf("drop 1"))) < chip.width / 2);

  await page.goto(memory);
  assert.ok((await leftOf("flip 1 1")) < (await leftOf("flip 1 2")));
  await page.locator('[value="flip 1 1"]').focus();
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.evaluate(() => document.activeElement.value), "flip 1 2");
});

test("two screens show one dare, each in its own language, and the record keeps the English", async (t) => {
  const server = await serve(t, "--seed", "7");
  const english = await open(t, browser, server.url);
  await startGame(english, "odds");
  const french = await open(t, browser, english.url(), { locale: "fr" });
  await french.locator("html[data-connected]").waitFor();
  const dareOn = (page) => page.locator("p.dare").textContent();
  const first = await dareOn(french);

  // The next dare reaches the second screen through its socket.
  await move(french, () => english.locator('[value="pass"]').click());
  assert.notEqual(await dareOn(french), first);
  assert.notEqual(await dareOn(french), await dareOn(english));
  const record = await (await french.request.get(`${english.url()}/record`)).text();
  assert.ok(record.includes(await dareOn(english)));
  assert.ok(!record.includes(await dareOn(french)));
});

test("dates have the same digits as the rest of the page", async (t) => {
  const server = await serve(t);
  execFileSync(BINARY, ["import", "-", "--data-dir", server.dataDir], { input: "4" });
  const page = await open(t, browser, `${server.url}/history`, { locale: "ar-EG" });
  const date = await page.locator("time").first().innerText();
  assert.match(date, /[0-9].*\p{Script=Arabic}/u);
  assert.doesNotMatch(date, /[٠-٩]/);
});
