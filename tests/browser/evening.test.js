// A programme with a shared screen and six phones. Each round is cut short once everyone has had
// some answers in it; with PARLOR_WHOLE_EVENING=1 it runs for its full quarter of an hour.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { CROWD_FLAGS, hostOf } from "./crowd.js";
import { GUEST_HOST, PHONE, assertAccessible, launch, open, serve } from "./harness.js";
import { englishIn, overflowing } from "./leftovers.js";
import { spilled } from "./spill.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const GUESTS = { Ζωή: "en", Лёша: "en-XA", سارة: "ar", 小雨: "zh-CN", Νίκος: "de", Маша: "fr" };
const ANSWERS = process.env.PARLOR_WHOLE_EVENING ? Infinity : 3;
const OPEN_ANSWERS =
  '#move button:enabled:not(.decline), :not([data-state="up"], [data-state="matched"]) > button[form="move"]:enabled';

async function join(t, server, code, name, locale) {
  const phone = await open(t, browser, `http://${GUEST_HOST}:${server.port}/`, {
    ...PHONE,
    locale,
  });
  await phone.locator('[name="code"]').fill(code.toLowerCase());
  await phone.keyboard.press("Enter");
  await phone.locator('#newcomer [name="name"]').fill(name);
  await phone.locator("#newcomer button").click();
  await phone.locator("html[data-connected] #pad").waitFor();
  return phone;
}

/** Presses one of the phone's answers, and says whether it had any. */
async function answer(phone, turn) {
  const buttons = phone.locator(OPEN_ANSWERS);
  const count = await buttons.count();
  if (count === 0) return false;
  // The question may close between the count and the press.
  return buttons
    .nth(turn % count)
    .click({ timeout: 1000 })
    .then(() => true)
    .catch(() => false);
}

test("six phones play a programme to its podium, each in its own language", async (t) => {
  const server = await serve(t, ...CROWD_FLAGS);
  const host = await hostOf(server);
  const stage = await open(t, browser, `${server.url}/room`, {
    viewport: { width: 1280, height: 720 },
  });
  const code = await stage.locator("#short-code").textContent();
  const phones = [];
  for (const [name, locale] of Object.entries(GUESTS))
    phones.push(await join(t, server, code, name, locale));
  const [holder, pseudo] = phones;
  await stage.getByRole("button", { name: "Give Ζωή the remote" }).click();
  await stage.getByRole("link", { name: "Open the big screen" }).click();
  await host.order("clock", { seconds: 120 });
  await holder.locator("#in-lobby").getByRole("button", { name: "Start 15 min" }).click();

  const faults = new Set();
  const look = async (round) => {
    const checks = [
      [stage, spilled],
      [holder, spilled],
      [pseudo, englishIn],
      [pseudo, overflowing],
    ];
    for (const [page, check] of checks)
      for (const fault of await page.evaluate(check)) faults.add(`round ${round}: ${fault}`);
  };
  const roundNow = async () =>
    (await stage.locator(".stage").textContent()).match(/Round (\d+) of/)?.[1];
  const isOver = () => stage.locator(".act-podium").count();
  const answered = new Map();
  for (let turn = 0; !(await isOver()); turn++) {
    const round = await roundNow();
    const pressed = await Promise.all(phones.map((phone, at) => answer(phone, turn * 5 + at)));
    if (!round) continue;
    const counts = (answered.get(round) ?? phones.map(() => 0)).map((so, at) => so + pressed[at]);
    answered.set(round, counts);
    await look(round);
    if (Math.min(...counts) < ANSWERS) {
      await sleep(200);
      continue;
    }
    for (const page of [stage, holder]) await assertAccessible(page, ["light"]);
    if ((await roundNow()) !== round) continue;
    await host.order("skip", { number: round });
    await host.order("hurry");
    while (!(await isOver()) && (await roundNow()) === round) await sleep(100);
  }

  assert.ok(answered.size >= 4, `only ${answered.size} rounds`);
  for (const counts of answered.values()) assert.ok(Math.min(...counts) > 0);
  for (const phone of phones) await phone.locator("#at-podium").waitFor();
  await look("podium");
  assert.deepEqual([...faults], []);
  for (const page of [stage, holder]) await assertAccessible(page, ["light"]);
  await stage
    .getByText(/(wins|share) the evening/)
    .first()
    .waitFor();
});
