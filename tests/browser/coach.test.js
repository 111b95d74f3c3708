// The Connect 4 coach's pages: analysis, review and puzzles.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";

import {
  assertAccessible,
  BINARY,
  launch,
  move,
  open,
  PHONE,
  serve,
  startGame,
} from "./harness.js";

const LONG_GAME = "353433367234456654456456567771722";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function visit(t, path, options) {
  const server = await serve(t);
  return Object.assign(await open(t, browser, server.url + path, options), { server });
}

const says = (page, text) => page.getByText(text).first().waitFor();
const settled = (page) => page.locator("#more").waitFor({ state: "detached" });
const link = (page, name) => page.getByRole("link", { name });
const button = (page, name) => page.getByRole("button", { name });

/** Each column's score after `moves`, from the command line. */
function scores(moves) {
  const line = execFileSync(BINARY, ["solve", "-a"], { input: `${moves}\n`, encoding: "utf8" });
  return line.trim().split(" ").slice(-7).map(Number);
}

test("the analysis board plays, steps and keeps its position in the link", async (t) => {
  const page = await visit(t, "/connect4/analysis");
  await button(page, "Column 4: wins in 21 , best").waitFor();
  await page.keyboard.type("4455");
  await says(page, "Red can win in 2 moves. Columns 3 and 6 are best.");
  assert.match(page.url(), /\?moves=4455$/);
  await assertAccessible(page);

  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/moves=4455&at=2$/);
  await page.reload();
  assert.equal(await page.locator(".c4-chip").count(), 2);
  await button(page, /^Column 5:/).click();
  await page.waitForURL(/moves=4455&at=3$/);
  await button(page, "Row 1, column 1: empty").click();
  await page.waitForURL(/moves=4451$/);
});

test("typed moves are shown, and bad ones refused with the cause", async (t) => {
  const page = await visit(t, "/connect4/analysis?moves=444444", PHONE);
  await button(page, "Drop in column 4").click();
  await says(page, /Column 4 is full/);
  await button(page, "OK").click();
  await page.getByLabel("Moves, as column numbers").fill("12<b>");
  await button(page, "Show").click();
  await says(page, "Move 3 is '<'");
  await button(page, "OK").click();
  await page.getByLabel("Moves, as column numbers").fill("1 2 1 2 1 2 1");
  await button(page, "Show").click();
  await says(page, "Red won on move 7.");
  assert.equal(await link(page, "Play from here").count(), 0);
  await assertAccessible(page);
});

test("missing results are fetched, and no longer once the position changes", async (t) => {
  const page = await visit(t, "/");
  // However quick the solver is, these two pages come as if it had not finished.
  await page.route(/moves=(4455|44)$/, async (route) => {
    const response = await route.fetch();
    const more = `<a id="more" href="${route.request().url()}&more=true">Working</a></main>`;
    await route.fulfill({ response, body: (await response.text()).replace("</main>", more) });
  });
  await page.goto(`${page.server.url}/connect4/analysis?moves=4455`);
  await settled(page);
  assert.match(page.url(), /moves=4455$/);

  await page.route(/moves=44&more/, () => {});
  const asked = page.waitForRequest(/moves=44&more/);
  await page.goto(`${page.server.url}/connect4/analysis?moves=44`);
  await asked;
  const dropped = page.waitForEvent("requestfailed");
  await page.keyboard.press("1");
  assert.match((await dropped).url(), /moves=44&more/);
});

test("the experts' part judges every move, and the game can be tried again", async (t) => {
  const page = await visit(t, `/connect4/review?moves=${LONG_GAME}`);
  assert.ok(!(await page.locator(".swing").isVisible()));
  await page.getByText("For experts").click();
  await settled(page);
  await link(page, "Move 4, black in column 4, lost the game.").click();
  await says(page, "It loses in 18. Column 3 was better: it draws.");
  await says(page, "for example by leaving Black no safe move");
  assert.equal(await page.locator(".c4-step").count(), 0);
  assert.equal(await page.locator(".swing-mark").count(), 2);
  await assertAccessible(page);

  await page.locator(".swing-pick").nth(19).click();
  await says(page, "Move 20: Black, column 5.");
  await link(page, "3 inaccuracies by Red").click();
  await says(page, "Move 11: Red, column 3.");
  await page.keyboard.press("ArrowRight");
  await says(page, "Move 12: Black, column 4.");

  await link(page, "Try again from here").click();
  await page.waitForURL(/opening=35343336723&colour=black$/);
  await button(page, /^Play$/).click();
  await page.locator("html[data-connected] .table").waitFor();
  assert.equal(await page.locator(".c4-chip").count(), 11);
});

test("a review fits a phone, from one move to a full board", async (t) => {
  const page = await visit(t, "/connect4/review?moves=4&at=99", PHONE);
  await says(page, "never let it slip");
  await page.goto(
    `${page.server.url}/connect4/review?moves=643426421252361677317153414534371522655677`,
  );
  await page.getByText("For experts").click();
  await says(page, "let the last win slip");
  await assertAccessible(page);
});

test("a puzzle is played out, and progress outlasts the server", async (t) => {
  const page = await visit(t, "/connect4/puzzles", PHONE);
  await says(page, "0 of 1,600 solved");
  await link(page, /^Puzzle 1$/).click();
  await says(page, "to play and win in 2");
  const ranked = () => {
    const all = scores(new URL(page.url()).pathname.split("/").at(-1));
    const worst = Math.min(...all.filter((score) => score > -1000));
    return [Math.max(...all), worst].map((score) => String(all.indexOf(score) + 1));
  };
  const [right, wrong] = ranked();
  await page.keyboard.press(wrong);
  await says(page, `Not that one. Red plays column ${wrong}, which lets Black`);
  assert.equal(await page.locator(".c4-refutation .c4-step").count(), 3);
  await page.keyboard.press(right);
  await says(page, "Now make four.");
  for (const step of ["Hint", "Show the cells", "Show the column"]) {
    await button(page, step).click();
  }
  await says(page, /You can make four .* column \d/);
  await assertAccessible(page);
  await page.keyboard.press((await page.locator("#feedback").innerText()).match(/\d/)[0]);
  await says(page, "Solved!");

  await button(page, "Next puzzle").click();
  await page.getByRole("heading", { name: /^Puzzle (?!1$)\d+$/ }).waitFor();
  await page.server.kill();
  await page.server.start();
  await page.goto(`${page.server.url}/connect4/puzzles`);
  await says(page, "1 of 1,600 solved");
  assert.equal(await page.locator(".tiles .solved").count(), 1);
  await assertAccessible(page);
});

test("a missed win becomes a puzzle", async (t) => {
  const page = await visit(t, "/");
  await startGame(page, "connect4", { vs: "friend", name1: "<Ada>" });
  for (const key of "44551") await move(page, () => page.keyboard.press(key));
  await page.goto(`${page.server.url}/connect4/puzzles`);
  await link(page, /Two threats at once <Ada>, move 5/).click();
  await says(page, "Red to play and win in 2");
  await page.keyboard.type("6");
  await says(page, "Black answers in column 3.");
  await link(page, "Start again").click();
  await says(page, "Find the fastest win");
  await page.keyboard.type("67");
  await says(page, "Solved! And at the first try.");
});

test("a position with no win is no puzzle", async (t) => {
  const page = await visit(t, "/connect4/puzzles/44553");
  await says(page, "cannot force a win");
});

test("a rush shows its clock, plays a miss out, and asks for the result at zero", async (t) => {
  const page = await visit(t, "/connect4/puzzles", PHONE);
  await link(page, "Play puzzle rush").click();
  await assertAccessible(page, ["light"]);
  await page.clock.install();
  await button(page, "Start").click();
  await says(page, "to play and");
  await page.clock.fastForward(61_000);
  await page
    .getByRole("timer")
    .getByText(/^1:[0-5]\d$/)
    .waitFor();

  // Any column is an answer, and the easiest puzzles have one right one.
  const misses = page.getByText("Misses: 1 of 3");
  for (let solved = 1; !(await misses.count()); solved++) {
    await button(page, /^Row 1, column \d: empty/)
      .first()
      .click();
    await misses
      .or(page.getByText(`Solved: ${solved}`))
      .first()
      .waitFor();
  }
  await says(page, "Not that one.");
  await link(page, /^Next$/).click();
  await page.getByText("Not that one.").waitFor({ state: "detached" });

  const asked = page.waitForRequest(/connect4\/rush$/);
  await page.clock.fastForward(180_000);
  await asked;
});
