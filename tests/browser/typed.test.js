// Digits of other scripts, where the browser itself must read or check them.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, serve } from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("a chip adds to a bet that was typed in other digits", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}/new/over-under`);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  for (const twenty of ["２０", "٢٠"]) {
    await page.locator(".stake input").fill(twenty);
    await page.locator('[data-add="5"]').click();
    assert.equal(await page.locator(".stake input").inputValue(), "25");
  }
});

test("the field for moves takes other digits, and still refuses letters", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}/history`);
  await page.locator('[data-open="moves"]').click();
  const field = page.locator('input[name="moves"]');
  for (const [typed, isTaken] of [
    ["４４，٥ 3", true],
    ["4x", false],
    ["40", false],
  ]) {
    await field.fill(typed);
    assert.equal(await field.evaluate((input) => input.checkValidity()), isTaken, typed);
  }
});
