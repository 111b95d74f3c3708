// Connect 4 on other boards: they fit a phone, and a guess is called one.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { assertAccessible, launch, move, open, PHONE, serve, startGame } from "./harness.js";
import { BOARDS, outOfSight, SCREENS } from "./sight.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const visit = async (t, path) => open(t, browser, (await serve(t)).url + path, PHONE);
const says = (page, text) => page.getByText(text).first().waitFor();

test("the extreme boards fit a phone either way up, and take a chip in the last column", async (t) => {
  const page = await visit(t, "/");
  for (const size of ["4x4", "4x7", "9x4", "9x6", "8x7"]) {
    await startGame(page, "connect4", { size, vs: "friend" });
    await move(page, () => page.keyboard.press(size[0]));
    await page.locator(`#chip-${size[2]}${size[0]}red`).waitFor();
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      assert.deepEqual(await page.evaluate(outOfSight, BOARDS.connect4), [], size);
    }
  }
});

test("on a large board the perfect level, hints, analysis and review say that they guess", async (t) => {
  const page = await visit(t, "/");
  await startGame(page, "connect4", { size: "8x7", vs: "perfect" });
  await says(page, /^may guess at first$/);
  await page.getByRole("button", { name: "Hint" }).click();
  await says(page, "this hint is a guess");

  await page.goto(new URL("/connect4/review?moves=4455637&size=8x7", page.url()).href);
  await says(page, "Black plays column 5, which lets Red play column");
  await page.getByText("For experts").click();
  await says(page, "4 moves are too hard to judge in time");
  await page.locator("#turn a").click();
  await says(page, /It loses in 2\. .* looks better\./);
  await assertAccessible(page, ["light"]);
  await page.getByRole("link", { name: "Analyze" }).click();
  await says(page, /Its best guess is column [36]/);
  await page.keyboard.press("5");
  await says(page, "Red can win in 2 moves. Columns 3 and 6 are best.");
  assert.match(page.url(), /size=8x7/);
});

test("on a large board the only block is called best, though its result is open", async (t) => {
  const page = await visit(t, "/connect4/analysis?moves=91929&size=9x6");
  await says(page, "Column 9 is best. Parlor could not work out in time");
  assert.equal(await page.locator(".result.best.unsolved").getAttribute("value"), "9");
  await page.goto(new URL("/connect4/review?moves=9192919&size=9x6&at=6", page.url()).href);
  await says(page, "column 9 was certainly the best move");
});
