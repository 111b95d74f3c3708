// The lesson for a class, as its teacher and a pupil see it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { assertAccessible, launch } from "./harness.js";
import { button, gather, shows } from "./party.js";
import { spilled } from "./spill.js";

const browser = await launch();
after(() => browser.close());

test("a teacher takes a class through the lesson, and downloads its predictions", async (t) => {
  const { host: screen, guests } = await gather(t, browser, "Ada", "Ben");
  const [phone] = guests;
  await screen.getByRole("link", { name: "Open the big screen" }).click();
  await screen.locator("html[data-connected] #screen-lobby").waitFor();
  const lobby = screen.locator("#screen-lobby");
  await button(lobby, "Class").click();
  await shows(lobby, ".line-up-preview", "Two dice");
  await button(lobby, "Start").click();
  const from = screen.locator("#screen-foot [name=from]");
  /** As with a clicker, which sends a key. */
  async function next() {
    const before = await from.inputValue();
    await screen.keyboard.press("PageDown");
    await screen.locator(`#screen-foot [value="${before}"]`).waitFor({ state: "detached" });
    assert.deepEqual(await screen.evaluate(spilled), []);
  }

  await next();
  await button(phone, "7").click();
  await shows(screen, "#screen-foot", "1 of 2 answered");
  await next();
  await next();
  await button(phone, "Roll the dice").click();
  await shows(screen, ".lesson-bars", "rolls: 1");
  await assertAccessible(phone, ["dark"]);
  await next();
  await shows(phone, "#say", "You were right: 7!");
  await assertAccessible(screen, ["dark"]);
  await next();

  for (let step = 2; step <= 5; step++) {
    await next();
    await shows(phone, "#say", "What do you predict?");
    await next();
    await next();
    await shows(screen, ".progress", "Play");
    assert.equal(await phone.getByRole("link", { name: "odds lab" }).count(), 0);
    await phone.locator("[data-repeatable] .key").first().click();
    await next();
    if (step === 3) {
      await phone.getByRole("link", { name: "odds lab" }).click();
      await shows(phone, "#verdict", "This bet is fair");
      assert.doesNotMatch(await phone.locator("main").innerText(), /[$¢]|dollar/i);
      await phone.getByRole("link", { name: "Back to the lesson" }).click();
    }
    await shows(phone, "#say", "The answer:");
    assert.doesNotMatch(await screen.locator(".screen").innerText(), /\$|dollar/);
    await next();
  }
  await next();
  await shows(screen, ".lesson-board", "What we found out");
  await next();

  const download = screen.waitForEvent("download");
  await screen.locator(".screen > .scores-link").click();
  assert.match(fs.readFileSync(await (await download).path(), "utf8"), /^"Ada","1","100","7"/m);
});
