// The children's table: alone, and with a grown-up.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, assertAccessible, atTable, launch, move, open, serve } from "./harness.js";
import { button, cards, clickPairs, dropChips } from "./players.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function start(page, game, players = "Just me") {
  await page.goto(new URL("/children", page.url()).href);
  await page.getByLabel(players).check();
  await button(page, game).click();
  await atTable(page);
}

async function playAgain(page) {
  const last = page.url();
  await page.locator(".cheer[open]:not([data-unread])").waitFor();
  await button(page, "Play again").click();
  await page.waitForURL((url) => url.href !== last);
  await atTable(page);
}

const starsWon = (page) =>
  page
    .locator(".plaque")
    .evaluateAll((all) => all.map((plaque) => plaque.querySelectorAll(".stars .won").length));

test("the children's table starts games from pictures, cheers, and leads nowhere else", async (t) => {
  const server = await serve(t, "--seed", "7");
  const page = await open(t, browser, server.url, PHONE);
  await page.getByRole("link", { name: /^Children/ }).click();
  const staysPut = async () => {
    const links = await page
      .locator("a[href]")
      .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
    assert.deepEqual(
      links.filter((link) => !["#main", "/children"].includes(link)),
      [],
    );
    await assertAccessible(page, ["light", "dark"]);
  };
  /** Presses one of `choices` whenever the page shows `yourTurn`, until the game is over. */
  const anyOf = (choices, yourTurn) => async () => {
    for (let turn = 0; ; turn++) {
      await page.locator(`.cheer, ${yourTurn}`).first().waitFor({ state: "attached" });
      if (await page.locator(".cheer").count()) return;
      const open = await page.locator(choices).all();
      await move(page, () => open[turn % open.length].click());
    }
  };
  for (const [game, play] of [
    ["Memory: Animals", async () => clickPairs(page, (await page.locator(".card").count()) / 2)],
    ["Connect 4", anyOf('[aria-label^="Row 1,"][aria-label$="empty"]', ".c4-ghost")],
    ["Rock Paper Scissors", anyOf(".throw", ".throw")],
  ]) {
    await page.locator(".toy-shelf").waitFor();
    await staysPut();
    await button(page, game).click();
    await atTable(page);
    await staysPut();
    await play();
    await page.locator(".cheer[open]").waitFor();
    await staysPut();
    await page.locator(".cheer").getByRole("link", { name: "Children's table" }).click();
  }

  await button(page, "Exit").click();
  for (const typed of ["7", "42"]) {
    assert.ok(page.url().endsWith("/children"));
    await page.getByLabel("Type forty-two").fill(typed);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("heading", { name: "What shall we play?" }).waitFor();
});

test("Memory grows from three pairs as the child wins, and shrinks if they give up", async (t) => {
  const page = await open(t, browser, (await serve(t)).url, PHONE);
  const pairs = async () => (await cards(page)).length / 2;
  await start(page, "Memory: Animals");
  assert.equal(await pairs(), 3);
  await clickPairs(page, 3);
  await playAgain(page);
  assert.equal(await pairs(), 4);
  await clickPairs(page, 4);
  await start(page, "Memory: Food");
  assert.equal(await pairs(), 6);
  await move(page, () => page.locator('[value="flip 1 1"]').click());
  await start(page, "Memory: Food");
  assert.equal(await pairs(), 4);
});

test("against a grown-up the child starts Memory with a star, and a voice names the cards", async (t) => {
  const page = await open(t, browser, (await serve(t)).url, PHONE);
  // A headless browser has no voices.
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true }];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  });
  await start(page, "Memory: Animals", "With a grown-up");
  assert.deepEqual(await starsWon(page), [1, 0]);
  await assertAccessible(page);
  await move(page, () => page.locator('[value="flip 1 1"]').click());
  assert.deepEqual(await page.evaluate(() => window.said), [(await cards(page))[0].face]);

  // One stray press on the house does not end the game.
  await button(page, "Children's table").click();
  await assertAccessible(page);
  await button(page, "Keep playing").click();
  assert.equal(await page.locator(".card[data-state=up]").count(), 1);
  await button(page, "Children's table").click();
  await page.getByRole("link", { name: "Stop" }).click();
  assert.ok(await page.getByLabel("With a grown-up").isChecked());
});

test("against a grown-up the child keeps a head start in Connect 4, and a full column shakes", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, server.url, { ...PHONE, reducedMotion: "no-preference" });
  await start(page, "Connect 4", "With a grown-up");
  assert.ok(await page.locator("#tip .finger").isVisible());
  await dropChips(page, "2");
  // It would lead the child to make the grown-up's move.
  assert.equal(await page.locator("#tip").count(), 0);
  await dropChips(page, "22225");
  await page.locator('[value="drop 2"]').click();
  const shaking = () => document.querySelector("#chip-12red").getAnimations()[0]?.animationName;
  assert.equal(await page.evaluate(shaking), "refuse");
  await page.locator("#toast", { hasText: "is full" }).waitFor({ state: "attached" });
  assert.equal(await page.locator("dialog[open]").count(), 0);

  const own = (await page.locator("#chip-53red").count()) ? "3" : "4";
  await dropChips(page, own);
  assert.equal(await page.locator(".c4-star").count(), 0);
  await dropChips(page, "5");
  await page.locator(".c4-star.red").waitFor();
  await dropChips(page, own);
  await page.getByRole("heading", { name: "Hooray!" }).waitFor();
  await playAgain(page);
  assert.equal(await page.locator(".c4-chip").count(), 4);
  assert.match(await page.locator(".plaque.turn use").first().getAttribute("href"), /#child$/);
});
