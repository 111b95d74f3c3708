// A game by invitation, with its timer, reactions and notice of a turn.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, assertAccessible, launch, move, open, serve } from "./harness.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const button = (page, name) => page.getByRole("button", { name, exact: true });
const drop = (page) => move(page, () => page.locator('[value="drop 4"]').click());

test("friends play on a clock, react, and hear of their turn in the background", async (t) => {
  const server = await serve(t);
  const ada = await open(t, browser, `${server.url}/new/connect4?with=link&name1=Ada`);
  await button(ada, "Invite a friend").click();
  await button(ada, "3 min").click();
  await ada.getByText("3 minutes for the whole game").waitFor();
  await assertAccessible(ada, ["light"]);
  const link = await ada.getByRole("textbox", { name: "Link" }).inputValue();
  // A headless browser shows no notifications, and no tab of it is ever hidden.
  await ada.evaluate(() => {
    window.notices = [];
    window.Notification = class {
      static permission = "granted";
      constructor(words) {
        window.notices.push(words);
      }
      close() {}
    };
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
  });
  const bo = await open(t, browser, link, PHONE);
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Join the game").click();
  await ada.waitForFunction(() => window.notices.length === 1);
  await drop(ada);
  await bo.locator("#turn-notice[data-turn]").waitFor({ state: "attached" });
  await drop(bo);
  await bo.getByRole("timer").getByText("2:58").waitFor();
  assert.equal(await bo.getByRole("timer").last().textContent(), "3:00");
  assert.deepEqual(await ada.evaluate(() => window.notices), Array(2).fill("Your turn! Connect 4"));

  for (const page of [ada, bo]) await page.locator("#reaction-buttons summary").click();
  await button(ada, "Wow!").click();
  await bo.locator("#announcer").getByText("Ada: Wow!").waitFor({ state: "attached" });
  await assertAccessible(bo, ["light"]);
  await button(bo, "Mute reactions").click();
  assert.ok(await button(ada, "Yikes!").isHidden());
  await ada.locator("#reaction-buttons summary").click();
  await button(ada, "Yikes!").click();
  await bo.locator("#reaction-2").waitFor({ state: "attached" });
  assert.equal(await bo.locator('#reactions > [data-label="Yikes!"]').count(), 0);

  await server.kill();
  await bo.locator("html:not([data-connected])").waitFor();
  const clock = () => bo.getByRole("timer").first().textContent();
  const stoppedAt = await clock();
  await bo.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 60_000;
  });
  await bo.getByText("Reconnecting").waitFor();
  assert.equal(await clock(), stoppedAt);
});
