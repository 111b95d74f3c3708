// Learning Connect 4: moments in a review, hints in steps, lessons, ratings and the page of them all.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { assertAccessible, launch, move, open, PHONE, serve, startGame } from "./harness.js";

/** Red's last move lets black win with a threat on an even row. */
const EVEN_ROW_GAME = "6345141571444364573672226333555611762";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function visit(t, path, options) {
  const server = await serve(t);
  return Object.assign(await open(t, browser, server.url + path, options), { server });
}

const says = (page, text) => page.getByText(text).first().waitFor();
const link = (page, name) => page.getByRole("link", { name });
const button = (page, name) => page.getByRole("button", { name });
const count = (page, selector) => page.locator(selector).count();

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

async function assertOnFirstScreen(page, ...selectors) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).first().boundingBox();
    assert.ok(
      y >= 0 && y + height <= page.viewportSize().height,
      `${selector} ends at ${y + height}`,
    );
  }
}

test("a review asks for the better move, plays a wrong one out, and then explains", async (t) => {
  const page = await visit(t, "/connect4/review?moves=4215752565&red=<Ada>&you=red", SMALL_PHONE);
  await says(
    page,
    "Black is about to make four, but <Ada> plays column 6. Can you find the better",
  );
  assert.equal(await count(page, "#chips .c4-chip"), 8);
  await assertOnFirstScreen(page, ".c4-grid", "#why", "#reveal");
  await assertAccessible(page);

  await page.keyboard.press("3");
  await says(page, /Not that one. Black is about to make four straight up in column 5/);
  await button(page, "Row 3, column 5: empty, upcoming move 1").click();
  await says(page, "Right. Column 5 blocks the four. In the game, <Ada> played column 6.");
  await says(page, "Row 3, column 5: empty, the good move");
  await assertOnFirstScreen(page, ".c4-grid", "#why");
  await assertAccessible(page, ["light"]);

  await button(page, "Share").click();
  const shared = await page.getByLabel("Link to this review").inputValue();
  assert.equal(shared, `${page.server.url}/connect4/review?moves=4215752565&red=%3CAda%3E&you=red`);
  await page.keyboard.press("Escape");
  await link(page, "Lesson: Blocking").click();
  await says(page, "Lesson 2, exercise 1 of 4");
  await assertOnFirstScreen(page, "#teaching", ".c4-grid", "#feedback");
});

test("the longest answers fit a small phone in every language", async (t) => {
  const server = await serve(t);
  for (const locale of ["en", "de", "es", "fr", "ar", "zh"]) {
    const review = `/connect4/review?moves=${EVEN_ROW_GAME}&red=Alexandra&black=Maximilian&answer=true`;
    const page = await open(t, browser, server.url + review, { ...SMALL_PHONE, locale });
    await assertOnFirstScreen(page, ".c4-grid", "#why");
    await page.goto(`${server.url}/connect4/lessons/stacked-threats/1`);
    await assertOnFirstScreen(page, "#teaching", ".c4-grid");
  }
});

test("Show me plays a moment's line, and says when it is only one way", async (t) => {
  const page = await visit(t, `/connect4/review?moves=${EVEN_ROW_GAME}&red=<Ada>&black=Bo`, PHONE);
  await link(page, "Show me").click();
  await says(page, "That makes four for Bo.");
  await says(page, "This is one way the game could go.");
  assert.equal(await count(page, ".c4-line"), 4);
  await page.keyboard.press("ArrowLeft");
  await says(page, "Bo can make four in column 2.");
  await page.keyboard.press("ArrowLeft");
  await says(page, "<Ada> has no safe move left.");
  await assertAccessible(page, ["light"]);

  await link(page, /^Back$/).click();
  await says(
    page,
    /lets Bo play column . and win within 3 moves, for example by leaving <Ada> no safe/,
  );
  await button(page, "Row 1, column 2: empty, black would make four here").waitFor();
  await link(page, /a good find/)
    .first()
    .click();
  await says(page, /^Well spotted!/);
});

test("a hint gives the idea, then the cells, then the column", async (t) => {
  const page = await visit(t, "/");
  await startGame(page, "connect4", { vs: "friend", opening: "4424" });
  await button(page, "Hint").click();
  await says(page, "You can threaten four in two places at once.");
  assert.equal(await count(page, ".c4-star, .c4-advice"), 0);
  await button(page, "Show the cells").click();
  await says(page, "Aim for a four at row 6 column 1 and row 6 column 5.");
  assert.deepEqual([await count(page, ".c4-star"), await count(page, ".c4-advice")], [2, 0]);
  await button(page, "Show the column").click();
  await says(page, "You can play column 3 and get two ways to win, in columns 1 and 5");
  assert.equal(await count(page, ".c4-advice"), 1);
  await move(page, () => page.keyboard.press("3"));
  await button(page, "Hint").waitFor();
});

test("a lesson answers, says why a move fails, and is remembered", async (t) => {
  const page = await visit(t, "/connect4/lessons/open-three", PHONE);
  await page.keyboard.press("3");
  await says(page, "Black answers in column 1.");
  await page.keyboard.press("5");
  await link(page, "Next exercise").click();
  await says(page, "Stop red from making an open three");
  await page.keyboard.press("1");
  await says(page, /lets Red play column 3 and get two ways to win, in columns 2 and 6/);
  await assertAccessible(page);
  await page.keyboard.press("6");
  await says(page, "A wrong move would have let Red threaten four in two places at once.");

  await page.goto(`${page.server.url}/connect4/learn`);
  await link(page, /Three with open ends 2 of 4/).click();
  await says(page, "exercise 3 of 4");
});

test("the learning page follows a lost game and a failed puzzle", async (t) => {
  const page = await visit(t, "/", PHONE);
  await link(page, "Learn Connect 4").click();
  await link(page, "Lesson: Four in a row").waitFor();
  await startGame(page, "connect4", { vs: "friend", name1: "Ada", name2: "Bo" });
  for (const key of "4455673") await move(page, () => page.keyboard.press(key));

  await page.goto(`${page.server.url}/connect4/puzzles`);
  await link(page, /^Making four/).click();
  await says(page, "to play and win in 1");
  await button(page, "Hint").click();
  await says(page, "You will get this puzzle again tomorrow.");
  const [rating] = (await page.locator("#ratings dd").first().innerText()).match(/\d+/);
  assert.ok(Number(rating) < 1000);
  await button(page, /^Skip$/).click();
  await says(page, "Find the fastest win");
  assert.match(page.url(), /theme=missed-win$/);

  await link(page, /^Learn$/).click();
  await link(page, /^Bo$/).click();
  await says(page, "Two threats at once: this decided a game");
  await page.locator("#next-step").getByText("Lesson: Three with open ends").waitFor();
  await says(page, `Your rating is ${rating}.`);
  await assertAccessible(page);
  await link(page, "Latest example").click();
  await link(page, "See the answer").click();
  await says(page, "lets Ada play column 3 and get two ways to win, in columns 2 and 6");
});
