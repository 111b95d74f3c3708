// What makes game night a show: the commentator, the music, reactions, the podium and the cards.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { hostOf, openRoom } from "./crowd.js";
import { GUEST_ADDRESS, GUEST_HOST, PHONE, launch, open, serve } from "./harness.js";
import { allThemes, faultsInScore, measure, render } from "./music.js";
import { button, giveName, hears, shows } from "./party.js";

const browser = await launch({ guestAddress: GUEST_ADDRESS });
after(() => browser.close());

const NAME = "<b>Zoë&[[x]]";

/** Run in a page, this stands in for the voice, motor and display that a test machine lacks. */
function noteDevices() {
  const noted = (window.noted = { spoken: [], levels: [], notes: 0, buzzes: 0, locks: 0 });
  const voices = [false, true].map((localService) => ({ lang: "en-US", localService }));
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => noted.spoken.push(utterance);
  navigator.vibrate = () => noted.buzzes++;
  const request = async () => (noted.locks++, { release() {} });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (level, ...rest) {
    if (window.event?.type === "speaking") noted.levels.push(level);
    else noted.notes++;
    return setTargetAtTime.call(this, level, ...rest);
  };
}

async function gather(t, options) {
  const { server, host, join } = await openRoom(t);
  const other = await join("Ben");
  const [screen, phone] = await Promise.all([
    open(t, browser, "about:blank", options),
    open(t, browser, "about:blank", { ...PHONE, ...options }),
  ]);
  for (const page of [screen, phone]) await page.addInitScript(noteDevices);
  await phone.goto(`http://${GUEST_HOST}:${server.port}${host.base}`);
  await giveName(phone, NAME);
  await screen.goto(`${server.url}/room/screen`);
  await screen.locator("html[data-connected].fills-screen").waitFor({ state: "attached" });
  await screen.keyboard.press("Shift");
  return { host, other, screen, phone };
}

test("every round has a tune of its own, and one that is rendered loops cleanly", async (t) => {
  const host = await hostOf(await serve(t, "--lan"));
  const options = (await host.page(host.base)).matchAll(/<option value="([a-z-]+)\/[a-z]/g);
  const rounds = new Set([...options].map(([, id]) => id));
  const themes = await allThemes();
  assert.ok(rounds.size > 2);
  for (const id of rounds) assert.ok(themes[id], `${id} has no theme`);
  for (const [name, theme] of Object.entries(themes))
    assert.deepEqual(faultsInScore(theme), [], name);
  assert.deepEqual(measure(themes.hurry, await render(browser, themes.hurry)).faults, []);

  const drone = { ...themes.hurry, tune: "A4 A4 A4 A4 | A4 - - - | A4 A4 A4 A4 | A4 - - -" };
  assert.ok(faultsInScore(drone).includes("the tune mostly stands still"));
});

test("the music gives way to the commentator, and reactions float by", async (t) => {
  const { host, other, screen, phone } = await gather(t);
  await screen.waitForFunction(() => window.noted.notes > 20);
  await host.command("start", { round: "dice" });
  const caption = await screen.locator("#caption").textContent();
  const spoken = await screen.waitForFunction(() => window.noted.spoken[0]);
  assert.deepEqual(await spoken.evaluate((it) => [it.text, it.voice.localService]), [
    caption,
    true,
  ]);
  await spoken.evaluate((it) => it.onend());
  assert.deepEqual(await screen.evaluate(() => window.noted.levels), [0.25, 1]);

  await host.command("hurry");
  await phone.waitForFunction(() => window.noted.buzzes > 0 && window.noted.locks === 1);

  await phone.locator("#reaction-buttons summary").click();
  await button(phone, "On fire!").click();
  await shows(screen, "#reactions > p bdi", NAME);
  const react = async () => (await other.post("/react", { reaction: "wow" })).status;
  const burst = await Promise.all(Array.from({ length: 6 }, react));
  assert.deepEqual(burst.sort(), [204, 204, 204, 204, 204, 429]);
  await host.command("reactions", { allowed: false });
  await phone.locator("#reaction-buttons").waitFor({ state: "detached" });
  assert.equal(await react(), 403);

  await button(screen, "Music").press("Enter");
  await screen.reload();
  await screen.locator('#music-switch[aria-pressed="false"]').waitFor({ state: "attached" });
  assert.ok(await screen.locator("#too-old").isHidden());
});

test("the buttons keep clear of the caption", async (t) => {
  const { host, screen } = await gather(t);
  await host.command("start", { round: "dice" });
  const edges = await screen.waitForFunction(() => {
    dispatchEvent(new Event("pointermove"));
    const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
    return box(".caption") && [box(".big-screen-tools").bottom, box(".caption").top];
  });
  const [tools, caption] = await edges.jsonValue();
  assert.ok(tools <= caption, `the buttons end at ${tools}, and the caption starts at ${caption}`);
});

test("with less motion, the curtains of a dare do not move", async (t) => {
  const { server, host, join } = await openRoom(t);
  const guests = [await join("Ada"), await join("Ben")];
  const screen = await open(t, browser, `${server.url}/room/screen`, { reducedMotion: "reduce" });
  await host.command("start", { round: "dares" });
  for (let turn = 0; !/dare-(suspense|revealed)/.test(await host.page("/room/screen")); turn++)
    await guests[turn % 2].act();
  const curtain = (stage) => getComputedStyle(stage, "::before").animationName;
  assert.equal(await screen.locator(".dare-performing").evaluate(curtain), "none");
});

test("no screen shows the winner early, and a guest saves their card", async (t) => {
  const { host, other, screen, phone } = await gather(t, { reducedMotion: "no-preference" });
  await button(screen, "Voice").press("Enter");
  await host.command("start", { round: "dice" });
  await host.command("hurry");
  await other.act();
  await phone.locator("#move button:enabled").last().click();
  await screen.locator(".has-rolled").first().waitFor();
  await host.command("finish");

  await Promise.all([screen, phone].map((page) => page.locator(".drum-roll").waitFor()));
  assert.ok(await screen.locator(".step-1 .on-step").isHidden());
  assert.ok(await phone.locator("#card").isHidden());
  await screen.locator(".step-1 .on-step").waitFor();
  await hears(screen, await screen.locator("#caption").textContent());
  assert.deepEqual(await screen.evaluate(() => window.noted.spoken), []);

  assert.equal(await phone.locator(".card-name").textContent(), NAME);
  const [download] = await Promise.all([
    phone.waitForEvent("download"),
    button(phone, "Save").click(),
  ]);
  const picture = fs.readFileSync(await download.path());
  const header = [
    picture.toString("latin1", 1, 4),
    ...[16, 20].map((at) => picture.readUInt32BE(at)),
  ];
  assert.deepEqual(header, ["PNG", 1080, 1350]);
});
