// What is longest or most crowded still fits a small phone, either way up.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { BINARY, PHONE, launch, move, open, serve, startGame } from "./harness.js";
import { overflowing } from "./leftovers.js";
import { button, press } from "./players.js";
import { BOARDS, SCREENS, outOfSight } from "./sight.js";

const browser = await launch();
after(() => browser.close());

const LANGUAGES = ["en", "es", "fr", "de", "zh-Hans", "ar"];

const visit = async (t, path = "") =>
  open(t, browser, (await serve(t, "--seed", "1")).url + path, { ...PHONE, viewport: SCREENS[0] });

/** Runs `check` on this page in each language and on each screen. */
async function everywhere(page, check, languages = LANGUAGES) {
  for (const value of languages) {
    const url = new URL(page.url()).origin;
    await page.context().addCookies([{ name: "parlor-language", value, url }]);
    await page.reload();
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await page.evaluate(() => scrollTo(0, 0));
      assert.deepEqual(await check(), [], `${value} at ${screen.width}`);
    }
  }
}

test("the third hint leaves the board and every button on the screen", async (t) => {
  const page = await visit(t);
  await startGame(page, "connect4", { vs: "friend", opening: "442" });
  await move(page, () => page.keyboard.press("4"));
  for (const label of ["Hint", "Show the cells", "Show the column"]) await press(page, label);
  await page.locator("#say", { hasText: "two ways to win" }).waitFor();
  const parts = `${BOARDS.connect4}, .tools > button, .tools > form > button`;
  await everywhere(page, () => page.evaluate(outOfSight, parts));
});

test("three computers at Memory each keep to their plaque", async (t) => {
  const page = await visit(t);
  await startGame(page, "memory", { people: 1, computers: 3, vs: "perfect" });
  assert.equal(await page.locator(".plaque").count(), 4);
  await everywhere(page, async () => [
    ...(await page.evaluate(overflowing)),
    ...(await page.evaluate(outOfSight, `${BOARDS.memory}, .plaque`)),
  ]);
});

test("the longest numbers lie on a plain ground within their chips", async (t) => {
  const page = await visit(t);
  await startGame(page, "odds");
  await page.getByLabel("Other odds").fill("1000000");
  await press(page, "Set the odds");
  await page.getByLabel("Your number").fill("1000000");
  await move(page, () => page.keyboard.press("Enter"));
  const unreadable = (numbers) =>
    numbers.flatMap((number) => {
      const chip = number.parentElement;
      const [own, chips] = [number, chip].map((it) => getComputedStyle(it).backgroundColor);
      return own === chips && number.offsetWidth <= chip.offsetWidth ? [] : [number.textContent];
    });
  assert.equal(await page.locator(".number b").count(), 2);
  await everywhere(page, () => page.locator(".number b").evaluateAll(unreadable), ["en"]);
});

test("the code for another device comes into view when it is made", async (t) => {
  const page = await visit(t, "/you");
  await button(page, "Let them connect").click();
  await page.locator(".device-code").waitFor();
  assert.deepEqual(await page.evaluate(outOfSight, ".device-code, .qr"), []);
});

test("with five unfinished games, the button to all of them keeps to one line", async (t) => {
  const { url, dataDir } = await serve(t);
  for (const input of "12345")
    execFileSync(BINARY, ["import", "-", "--data-dir", dataDir], { input });
  const page = await open(t, browser, url, PHONE);
  const laterLines = (link) => {
    const range = document.createRange();
    range.selectNode(link.firstChild);
    return [...range.getClientRects()].slice(1).map((line) => line.top);
  };
  await everywhere(page, () => page.locator('a[href="/unfinished"]').evaluate(laterLines));
});
