// Beat the Machine, a Knockout's final and the Memory Race's first look, on a big screen and a phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openRoom } from "./crowd.js";
import {
  GUEST_ADDRESS,
  GUEST_HOST,
  PHONE,
  assertAccessible,
  launch,
  open,
  scriptsLoaded,
} from "./harness.js";
import { button, giveName, shows } from "./party.js";

const browser = await launch({ guestAddress: GUEST_ADDRESS });
after(() => browser.close());

/** Ada has the phone, and Ben a script. */
async function start(t, round, screenOptions) {
  const { server, host, join } = await openRoom(t);
  const phone = await open(t, browser, `http://${GUEST_HOST}:${server.port}${host.base}`, PHONE);
  await giveName(phone, "Ada");
  const ben = await join("Ben");
  const screen = await open(t, browser, `${server.url}/room/screen`, screenOptions);
  await host.command("timer", { seconds: 120 });
  await host.command("start", { round });
  await host.command("hurry");
  return { host, phone, ben, screen };
}

async function say(guest, action) {
  const ask = (await guest.page()).match(/name="ask" value="([^"]+)"/)[1];
  await guest.post("/answer", { ask, action });
}

test("the machine is played by keyboard, and names who was easiest to read", async (t) => {
  const { host, phone, ben, screen } = await start(t, "machine");
  for (const [index, key] of ["1", "2", "3"].entries()) {
    await shows(phone, "#say", `Throw ${index + 1} of 20`);
    await phone.keyboard.press(key);
  }
  await shows(phone, "[role=status]", /Ada.*scissors.*Won \d, lost \d/);
  for (let count = 0; count < 20; count++) await say(ben, "throw paper");
  await shows(screen, ".progress", "1 of 2 finished");
  for (const page of [phone, screen]) await assertAccessible(page, ["light"]);

  await host.command("hurry");
  await host.command("hurry");
  await shows(screen, "#say", "Whose throws are these?");
  assert.doesNotMatch(await screen.locator(".screen-scene").textContent(), /Ben/);
  await host.command("hurry");
  await host.command("pause");
  await shows(screen, ".machine-says", /Ben.*You throw paper every time \(20 of 20\)/);
  assert.equal(await screen.locator(".throw-history .is-lit").count(), 20);
});

test("a final's score and champion wait until the hands have opened", async (t) => {
  const { phone, ben, screen } = await start(t, "knockout", { reducedMotion: "no-preference" });
  await screen.locator(".final").waitFor();
  await scriptsLoaded(screen);
  await screen.evaluate(() => {
    const count = (selector) => document.querySelectorAll(selector).length;
    window.duringShakes = [];
    const note = () =>
      count("[data-waiting]") && window.duringShakes.push(count(".lamps .lit, #crowning"));
    const watched = { subtree: true, attributeFilter: ["data-waiting"] };
    new MutationObserver(note).observe(document.body, watched);
  });
  for (const next of ["Match point!", "Ada is the champion!"]) {
    await say(ben, "throw scissors");
    await button(phone, "Rock").click();
    await shows(screen, ".screen", next);
  }
  assert.deepEqual(await screen.evaluate(() => window.duringShakes), [0, 1]);
});

test("a first look that is read out is enough to find every pair, and draws no face", async (t) => {
  const { phone } = await start(t, "race/look");
  await button(phone, "Use my screen reader").click();
  const heard = phone.locator("[role=status]", { hasText: "Row 3:" });
  const cards = (await heard.textContent()).match(/\w+ of \w+/g);
  assert.equal(await phone.locator(".card .front").count(), 0);
  await assertAccessible(phone, ["light"]);
  await button(phone, "Start").click();
  const inPairs = [...cards.keys()].sort((a, b) => cards[a].localeCompare(cards[b]));
  for (const index of inPairs) await phone.locator(".card button").nth(index).click();
  await shows(phone, "#say", "You found them all in 6 guesses!");
});
