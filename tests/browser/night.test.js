// A whole game night on a big screen and four phones. Each round is ended once everyone has had some
// answers in it.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { CROWD_FLAGS, hostOf } from "./crowd.js";
import {
  GUEST_ADDRESS,
  GUEST_HOST,
  PHONE,
  assertAccessible,
  launch,
  open,
  serve,
} from "./harness.js";
import { englishIn, overflowing } from "./leftovers.js";
import { button, shows } from "./party.js";
import { spilled } from "./spill.js";

const browser = await launch({ guestAddress: GUEST_ADDRESS });
after(() => browser.close());

const GUESTS = { Ζωή: "en", Лёша: "en-XA", سارة: "ar", 小雨: "zh-CN" };
const ANSWERS = 3;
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
  await phone.locator("html[data-connected] #phone").waitFor();
  return phone;
}

/** Waits until the page shows everything that has happened so far. */
const caughtUp = (page) =>
  page.evaluate(async () => {
    const { src } = document.querySelector('script[src$="/main.js"]');
    const { delivered } = await import(new URL("../../html/js/live.js", src));
    const { hurry } = await import(new URL("../../html/js/updates.js", src));
    if (!(await delivered(20_000))) throw new Error("the page is not connected");
    hurry();
  });

/**
 * Run in a phone, this presses one of its answers. It finds and presses the button in one step,
 * because the night may move on at any moment.
 */
function pressAnswer([selector, turn]) {
  const buttons = [...document.querySelectorAll(selector)];
  if (buttons.length === 0) return "not asked";
  const ready = buttons.filter(window.isDeliberate);
  const button = ready[turn % ready.length];
  if (!button) return false;
  const { x, y, width, height } = button.getBoundingClientRect();
  const [clientX, clientY] = [x + width / 2, y + height / 2];
  if (!button.contains(document.elementFromPoint(clientX, clientY)))
    throw new Error(`${button.outerHTML} is covered`);
  button.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, clientX, clientY }),
  );
  return "pressed";
}

/** Answers the phone's question, and says whether it had one. */
async function answer(phone, turn) {
  await caughtUp(phone);
  const outcome = await phone.waitForFunction(pressAnswer, [OPEN_ANSWERS, turn]);
  return (await outcome.jsonValue()) === "pressed";
}

test("phones in four languages play every round, up to the podium", async (t) => {
  const server = await serve(t, ...CROWD_FLAGS, "--seed", "7");
  const host = await hostOf(server);
  const screen = await open(t, browser, `${server.url}/room`, {
    viewport: { width: 1280, height: 720 },
  });
  const code = await screen.locator("#short-code").textContent();
  const phones = [];
  const taken = [];
  for (const [name, locale] of Object.entries(GUESTS)) {
    const phone = await join(t, server, code, name, locale);
    const index = phones.push(phone) - 1;
    phone.on("response", (it) => it.url().endsWith("/answer") && it.ok() && taken[index]++);
  }
  const [holder, pseudo] = phones;
  await button(screen, "Give Ζωή the remote").click();
  await screen.getByRole("link", { name: "Open the big screen" }).click();
  await screen.locator("html[data-connected] #big-screen").waitFor();
  await host.command("timer", { seconds: 120 });
  const variants = await holder
    .locator('#remote-start [name="round"] option')
    .evaluateAll((options) => options.map((option) => option.value));
  const rounds = variants.filter((name) => !name.includes("/"));
  assert.ok(rounds.length >= 6);

  const faults = new Set();
  const look = async (where) => {
    const checks = [
      [screen, spilled],
      [holder, spilled],
      [pseudo, englishIn],
      [pseudo, overflowing],
    ];
    for (const [page, check] of checks)
      for (const fault of await page.evaluate(check)) faults.add(`${where}: ${fault}`);
  };
  const everyoneShows = async (scene) => {
    await screen.locator(`#screen-${scene}`).waitFor();
    for (const phone of phones) await phone.locator(`#phone-${scene}`).waitFor();
    await look(scene);
  };
  /** A reveal cannot be hurried, and a page that asks for news all through one is disconnected. */
  const hurry = async () => {
    const shown = await screen.locator("main").innerHTML();
    await host.command("hurry");
    await screen.waitForFunction((it) => document.querySelector("main").innerHTML !== it, shown);
  };
  const checkAccess = () =>
    Promise.all([screen, holder].map((page) => assertAccessible(page, ["light"])));

  for (const round of rounds) {
    await host.command("start", { round });
    await everyoneShows("rules");
    const title = await screen.locator("h1").textContent();
    await Promise.all(phones.map((phone) => answer(phone, 0)));
    await screen.locator("#screen-rules").waitFor({ state: "detached" });
    await Promise.all(phones.map(caughtUp));

    phones.forEach((_, index) => (taken[index] = 0));
    const isPlaying = async () => !(await screen.locator("#screen-standings").count());
    for (let turn = 0; Math.min(...taken) < ANSWERS && (await isPlaying()); turn++) {
      const pressed = await Promise.all(phones.map((phone, at) => answer(phone, turn * 5 + at)));
      await caughtUp(screen);
      if (!pressed.includes(true) && (await isPlaying())) await hurry();
      await look(title);
    }
    assert.ok(Math.min(...taken) > 0, `${title}: the phones gave ${taken} answers`);
    await checkAccess();
    await caughtUp(screen);
    if (await isPlaying()) await host.command("skip", { number: 1 });
    await everyoneShows("standings");
    await host.command("hurry");
    await everyoneShows("podium");
  }

  assert.deepEqual([...faults], []);
  await checkAccess();
  await shows(screen, "#screen-podium h2", /wins the night|share the win/);
});
