// Guests bring any phone: small, sideways, forced dark, with another keyboard or language.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { GUEST_ADDRESS, PHONE, launch, move, open, serve, startGame } from "./harness.js";
import { chips, drop, gather } from "./party.js";
import { button, cell } from "./players.js";
import { BOARDS, SCREENS, coveredMarks, outOfSight } from "./sight.js";

const browser = await launch({ guestAddress: GUEST_ADDRESS });
after(() => browser.close());

const LONG_NAME = "W".repeat(40);

for (const viewport of [...SCREENS, { width: 390, height: 720 }]) {
  const size = `${viewport.width}×${viewport.height}`;

  test(`at ${size} every board shows whole, and a long name scrolls nothing`, async (t) => {
    const page = await open(t, browser, (await serve(t, "--seed", "1")).url, {
      ...PHONE,
      viewport,
    });
    for (const [game, parts] of Object.entries(BOARDS)) {
      await startGame(page, game, { name1: "Ada", pairs: 26 });
      assert.deepEqual(await page.evaluate(outOfSight, parts), [], game);
      await startGame(page, game, { name1: LONG_NAME });
      assert.deepEqual(await page.evaluate(outOfSight, ".plaque"), [], game);
    }
  });
}

test("on a phone the rail keeps to one line, and no tool lies over another", async (t) => {
  const party = await gather(t, browser, "Ada");
  const own = await open(t, browser, party.server.url, PHONE);
  const playWithRemote = async () => {
    await button(party.host, "Give Ada the remote").click();
    await party.play("Connect 4");
  };
  for (const [page, arrive, fewest] of [
    [own, () => {}, 1],
    [own, () => startGame(own, "rps"), 3],
    [party.guests[0], playWithRemote, 4],
  ]) {
    await arrive();
    const boxes = await page
      .locator(":is(.masthead, .title-bar) :is(.tool, .menu-button, .remote-button):visible")
      .evaluateAll((all) => all.map((tool) => tool.getBoundingClientRect().toJSON()));
    boxes.sort((a, b) => a.left - b.left);
    assert.ok(boxes.length >= fewest && boxes.every((box) => box.top < 20), JSON.stringify(boxes));
    assert.ok(boxes.slice(1).every((box, at) => box.left > boxes[at].right - 1));
  }
});

test("a guest's board shows whole too, and long names fit every page", async (t) => {
  const party = await gather(t, browser, LONG_NAME, "Ben");
  const [phone] = party.guests;
  const width = (page) => page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(await width(phone), 360);
  await party.play("Connect 4");
  for (const viewport of SCREENS) {
    await party.guests[1].setViewportSize(viewport);
    assert.deepEqual(await party.guests[1].evaluate(outOfSight, ".c4"), []);
  }
  const page = await open(t, browser, `${party.server.url}/dares`, PHONE);
  await page.getByLabel("Type or paste a list").fill("Hop on one foot around the table.");
  await button(page, "Preview").click();
  await page.locator("#keep input[name=name]").fill("W".repeat(60));
  await page.locator("#keep button.primary").click();
  await page.getByRole("link", { name: /WWWW/ }).click();
  await page.locator("h1", { hasText: "WWWW" }).waitFor();
  assert.equal(await width(page), 360);
  for (const address of ["dares", "new/odds", "", "history", "stats", "room"]) {
    await page.goto(`${party.server.url}/${address}`);
    assert.equal(await width(page), 360, address);
  }
});

test("Memory's cards lie in the rows and columns that they are named by", async (t) => {
  const page = await open(t, browser, (await serve(t)).url, { ...PHONE, viewport: SCREENS[0] });
  await startGame(page, "memory", { pairs: 26 });
  const [a, b, c] = await Promise.all(
    [cell(page, 1, 1), cell(page, 1, 9), cell(page, 4, 9)].map((card) => card.boundingBox()),
  );
  assert.ok(a.y === b.y && b.x === c.x && a.width >= 24 && a.height >= 44, JSON.stringify(a));
  await move(page, () => cell(page, 1, 9).tap());
  assert.ok((await page.locator(".close-up svg").boundingBox()).width > 70);
});

test("the result leaves the winning four in sight", async (t) => {
  const page = await open(t, browser, (await serve(t)).url);
  // Along the bottom, up a diagonal, and at the top of the middle column.
  const wins = { 445566: 7, 1223343447: 4, 44414242: 4 };
  for (const viewport of [...SCREENS, { width: 1280, height: 800 }, { width: 820, height: 1100 }]) {
    await page.setViewportSize(viewport);
    for (const [opening, column] of Object.entries(wins)) {
      await startGame(page, "connect4", { opening });
      await page.keyboard.press(String(column));
      await page.locator("#ending[open]").waitFor();
      const where = `${opening} at ${viewport.width}`;
      assert.deepEqual(await page.evaluate(coveredMarks), [false, false, false, false], where);
      assert.deepEqual(await page.evaluate(outOfSight, "[data-decisive], #ending"), [], where);
    }
  }
});

test("a browser that forces pages dark leaves the code and the chips as they are", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const { host } = party;
  await party.play("Connect 4");
  await drop(party.guests[0], 4);
  await drop(party.guests[1], 4);
  await chips(host, 2);
  // The middle of each, which has nothing of the page behind it.
  const look = async (selector) => {
    const { x, y, width } = await host.locator(selector).last().boundingBox();
    const [margin, side] = [width * 0.25, width * 0.5];
    const clip = { x: x + margin, y: y + margin, width: side, height: side };
    return (await host.screenshot({ clip })).toString("base64");
  };
  const parts = [".qr", ".plaque .chip", ".c4-chip", "#scoreboard"];
  const before = [];
  for (const part of parts) before.push(await look(part));
  const devTools = await host.context().newCDPSession(host);
  await devTools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const repainted = [];
  for (const [index, part] of parts.entries())
    if ((await look(part)) !== before[index]) repainted.push(part);
  assert.deepEqual(repainted, ["#scoreboard"]);
});

test("the digit row works on a French keyboard, and names are not for translating", async (t) => {
  const page = await open(t, browser, (await serve(t)).url);
  await startGame(page, "connect4", { name1: "Rose", name2: "Will", opening: "141414" });
  await page.locator("body").dispatchEvent("keydown", { key: "&", code: "Digit1" });
  await page.locator("#ending[open]").waitFor();
  const translatable = await page.evaluate(() =>
    [...document.querySelectorAll("main *")]
      .filter((element) => element.translate)
      .flatMap((element) => [...element.childNodes].map((node) => node.nodeValue ?? ""))
      .filter((text) => /Rose|Will/.test(text)),
  );
  assert.deepEqual(translatable, []);
});

test("the big screen asks for the press that turns its sound on", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  await party.play("Connect 4");
  const screen = await open(t, browser, "about:blank");
  // Driving a page counts as pressing it, so the browser's rule is put back by hand.
  await screen.addInitScript(() => {
    let wasPressed = false;
    addEventListener("click", () => (wasPressed = true), true);
    window.AudioContext = class {
      state = "suspended";
      async resume() {
        if (!wasPressed || this.state === "running") return;
        this.state = "running";
        this.onstatechange();
      }
    };
  });
  await screen.goto(party.host.url());
  const prompt = button(screen, "Press to turn the sound on");
  await prompt.click();
  await prompt.waitFor({ state: "hidden" });
  assert.equal(await button(party.guests[0], "Press to turn the sound on").count(), 0);
});
