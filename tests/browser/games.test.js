// Each game played to its end on one screen, and the faults that such games are known for.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  PHONE,
  assertAccessible,
  launch,
  loggedMoves,
  move,
  open,
  serve,
  startGame,
} from "./harness.js";
import { button, cards, cell, clickPairs, dropChips, press } from "./players.js";

const browser = await launch();
after(() => browser.close());

const MOVING = { reducedMotion: "no-preference" };

async function table(t, game, fields, options) {
  const server = await serve(t, "--seed", "1");
  const page = await open(t, browser, server.url, options);
  await startGame(page, game, fields);
  return { server, page };
}

const chips = (page) => page.locator(".c4-chip").count();
const says = (page, words) => page.locator("#say", { hasText: words }).waitFor();
const ending = (page) => page.locator("#ending[open]").innerText();

async function refusal(page, act) {
  await act();
  const words = await page.locator("#notice[open] p").innerText();
  await page.evaluate(() => {
    const notice = document.querySelector("#notice");
    window.closing = new Promise((closed) => notice.addEventListener("close", () => closed()));
  });
  await button(page, "OK").click();
  await page.evaluate(() => window.closing);
  return words;
}

/** Gets a move from the same level in another game. One that it began earlier is due by then. */
async function outlastTheComputer(page, vs) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await startGame(other, "connect4", { vs, opening: "" });
  await dropChips(other, "4");
  await other.locator(".c4-chip").nth(1).waitFor();
  await other.close();
}

test("any game is two clicks from the home page, with the last name and settings", async (t) => {
  const { server, page } = await table(t, "memory", { name1: '<b>"Zoë" 李', pairs: 3 });
  await page.goto(server.url);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Memory", exact: true }).click();
  await assertAccessible(page);
  await button(page, "Play").click();
  assert.equal(await page.locator(".plaque bdi").innerText(), '<b>"Zoë" 李');
  assert.equal((await cards(page)).length, 6);
});

test("Connect 4: five in a row is one win, and the rematch swaps colors and keeps score", async (t) => {
  const { page } = await table(t, "connect4", { name1: "Ada", name2: "Sam" });
  await dropChips(page, "11224455");
  await assertAccessible(page);
  await page.reload();
  await dropChips(page, "3");
  assert.match(await ending(page), /Ada wins/);
  assert.equal(await page.locator(".c4-line").count(), 5);
  await assertAccessible(page);
  await button(page, "Rematch").click();
  await says(page, "Sam, choose a column");
  assert.match(await page.locator(".plaques").innerText(), /Sam.*0 wins.*Ada.*1 win/s);
  await dropChips(page, "4");
  assert.equal(await chips(page), 1);
  await button(page, "Resign").first().click();
  await page.locator("dialog[open] [value=resign]").click();
  assert.match(await ending(page), /Sam has 1 win, Ada has 1 win/);
});

test("Connect 4: move 42 can win or tie", async (t) => {
  const { page } = await table(t, "connect4", {
    opening: "67247255621426311721563156153562737334474",
  });
  await dropChips(page, "4");
  assert.match(await ending(page), /Black wins/);
  await startGame(page, "connect4", { opening: "64342642125236167731715341453437152265567" });
  await dropChips(page, "7");
  assert.match(await ending(page), /It is a tie/);
});

test("Connect 4: refusals are message boxes that cost no turn", async (t) => {
  const { page } = await table(t, "connect4", { placement: "strict" });
  assert.match(await refusal(page, () => cell(page, 1, 4).click()), /row 6/);
  for (let chip = 0; chip < 6; chip++) await move(page, () => page.keyboard.press("4"));
  assert.match(await refusal(page, () => cell(page, 3, 4).click()), /Choose an empty/);
  await page.keyboard.press("4");
  await page.locator("#notice[open]", { hasText: "is full" }).waitFor();
  await assertAccessible(page);
  await says(page, "Red, choose a column");
  assert.equal(await chips(page), 6);
});

test("Connect 4: a move that the computer was thinking of never lands after an undo", async (t) => {
  const { page } = await table(t, "connect4", { vs: "easy", opening: "4433" });
  await dropChips(page, "7");
  const [undo] = await Promise.all([
    page.waitForResponse(/actions$/),
    button(page, "Undo").click(),
  ]);
  // If the reply crossed that undo it was stale, and a second takes back both moves.
  if (undo.status() === 409) await says(page, "Choose a column").then(() => press(page, "Undo"));
  await says(page, "took back");
  await outlastTheComputer(page, "easy");
  assert.equal(await chips(page), 4);
  for (const step of ["Hint", "Show the cells", "Show the column"]) await press(page, step);
  await says(page, /Hint: .*[Cc]olumn [25]/);
  assert.equal(await page.locator(".c4-advice").count(), 1);
});

test("Connect 4: a restart while the computer thinks leaves the new board empty", async (t) => {
  const { page } = await table(t, "connect4", { vs: "hard" });
  await dropChips(page, "4");
  await page.getByRole("link", { name: "New game" }).click();
  await button(page, "Play").click();
  await says(page, "Choose a column");
  await outlastTheComputer(page, "hard");
  assert.equal(await chips(page), 0);
});

test("a tab left open carries on after the server is killed", async (t) => {
  const { server, page } = await table(t, "connect4");
  await dropChips(page, "44");
  await server.kill();
  await page.locator("#connection", { hasText: "Reconnecting" }).waitFor();
  await server.start();
  await page.locator("html[data-connected]").waitFor();
  await dropChips(page, "4");
  assert.equal(await chips(page), 3);
  await page.goto(server.url);
  await page.locator(".unfinished a").click();
  await says(page, "Black, choose");
});

test("Memory: on a phone, the game ends with a comparison to perfect recall", async (t) => {
  const { page } = await table(t, "memory", {}, PHONE);
  await assertAccessible(page);
  await startGame(page, "memory", { pairs: 5 });
  await clickPairs(page, 5);
  assert.match(
    await ending(page),
    /You won the game, congrats.*\d+ guesses.*takes about 7 guesses/s,
  );
  await assertAccessible(page);
});

test("Memory: quick clicks never show three faces, and a miss leaves nothing behind", async (t) => {
  const { page } = await table(t, "memory", {}, MOVING);
  await page.evaluate(() => {
    window.most = 0;
    const count = () =>
      (window.most = Math.max(window.most, document.querySelectorAll(".front").length));
    new MutationObserver(count).observe(document.body, { subtree: true, childList: true });
    // In the top half no two cards match.
    for (const column of [1, 2, 3]) document.querySelector(`[value="flip 1 ${column}"]`).click();
  });
  await says(page, "Row 1, column 3");
  assert.equal(await page.evaluate(() => window.most), 2);

  await cell(page, 1, 3).click();
  await page.locator("#toast", { hasText: "already face up" }).waitFor();
  assert.match(await page.locator(".plaque").innerText(), /1 guess /);

  await cell(page, 1, 4).click();
  await says(page, "Not a match, try again");
  assert.equal((await cards(page)).filter((card) => card.face).length, 2);
  await page.locator(".front").first().waitFor({ state: "detached" });
  assert.doesNotMatch(await page.content(), /of (hearts|spades)|(hearts|spades)-\d/);
});

test("Memory: a computer takes its turns", async (t) => {
  const { page } = await table(t, "memory", { computers: 1, vs: "perfect" });
  for (const column of [1, 2]) await move(page, () => cell(page, 1, column).click());
  await says(page, "The computer is thinking");
  await page.locator(".card[data-state=up]").waitFor();
});

test("Over/Under: bad bets roll nothing, chips add up, and ruin ends the game", async (t) => {
  const { page } = await table(t, "over-under");
  const bet = page.getByLabel("Bet in dollars");
  for (const bad of ["101", "-5", "2.5", "1e9", "9".repeat(40)]) {
    await bet.fill(bad);
    assert.match(
      await refusal(page, () => button(page, /^High/).click()),
      /between 0 and 100 dollars/,
    );
  }
  await page.getByText("No rolls yet").waitFor();
  for (const name of ["Clear", "Add 25 to the bet", "Add 5 to the bet"])
    await button(page, name).click();
  await press(page, /^Low/);
  await says(page, /You (won|lost) 30 dollars/);
  await button(page, "Add 5 to the bet").click();
  assert.equal(await bet.inputValue(), "35");
  await assertAccessible(page);
  while (await button(page, "All in").count()) {
    await button(page, "All in").click();
    await press(page, /^Seven/);
  }
  assert.match(await ending(page), /You ran out of money! Better luck next time!/);
});

test("Over/Under: a bet of 0, in any digits, asks before it leaves", async (t) => {
  const { page, server } = await table(t, "over-under");
  for (const [people, zero] of [
    [2, "$٠"],
    [1, "0"],
  ]) {
    await startGame(page, "over-under", { people });
    await page.getByLabel("Bet in dollars").fill(zero);
    await button(page, /^High/).click();
    await button(page, "Keep playing").click();
    assert.deepEqual(await loggedMoves(server, page), []);
  }
  await button(page, /^High/).click();
  await button(page.locator("dialog[open]"), "End the game").click();
  assert.match(await ending(page), /Thank you for playing/);
});

test("Over/Under: a chip adds to the bet on offer, and someone who left holds no amount", async (t) => {
  const { page } = await table(t, "over-under", { people: 3, name1: "Bo" });
  await button(page, "Add 5 to the bet").click();
  assert.equal(await page.getByLabel("Bet in dollars").inputValue(), "15");
  await button(page, "Leave the game").click();
  await move(page, () => page.locator("dialog[open] [value=leave]").click());
  assert.match(await page.locator(".plaque").first().innerText(), /^Bo\s+has left\s+\$100\s*$/);
});

test("Memory: a miss that has turned back stays down after a reload", async (t) => {
  const { page } = await table(t, "memory");
  for (const column of [1, 2]) await move(page, () => cell(page, 1, column).click());
  await page.locator(".front").first().waitFor({ state: "detached" });
  // With this pause nothing turns back by itself.
  await page.evaluate(() => localStorage.setItem("preferences", '{"pause":"0"}'));
  await page.reload();
  await page.locator("html.misses-judged[data-connected]").waitFor();
  assert.doesNotMatch(await page.content(), /of (hearts|spades)|(hearts|spades)-\d/);
});

test("the settings page offers the computers that fit, and the rules follow the form", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}/new/memory?computers=3`);
  const rules = (words) => page.locator(".rules", { hasText: words }).waitFor();
  const offered = () => page.locator("[data-seats] label:visible").allInnerTexts();
  assert.deepEqual(await offered(), ["1", "2", "3"]);
  await rules(/most pairs/);
  await page.getByLabel("A friend here").check();
  await page.getByLabel("Number of people").selectOption("3");
  assert.deepEqual(await offered(), ["0", "1"]);
  await page.locator("[data-seats]").getByLabel("1").check();
  await button(page, "Play").click();
  await page.locator(".plaque").nth(3).waitFor();

  await page.goto(new URL("/new/over-under", page.url()).href);
  assert.doesNotMatch(await page.locator(".rules").innerText(), /richest/);
  await page.getByLabel("A friend here").check();
  await page.locator(".setup summary").click();
  await page.getByLabel("Number of rolls").fill("37");
  await rules(/37 rolls/);
});

test("Over/Under: nothing tells the result while the dice tumble", async (t) => {
  const { page } = await table(t, "over-under", {}, MOVING);
  const [before, during] = await page.evaluate(async () => {
    const words = () =>
      document.querySelector("main").textContent + document.querySelector("#announcer").textContent;
    const before = words();
    document.querySelector("[value=high]").click();
    while (!document.querySelector("#roll-1")) {
      await new Promise((changed) =>
        new MutationObserver(changed).observe(document.body, { subtree: true, childList: true }),
      );
    }
    return [before, words()];
  });
  assert.equal(during, before);
  await says(page, "The dice show");
  await button(page, "End the game").click();
  assert.match(await ending(page), /Thank you for playing/);
});

test("Rock Paper Scissors: keys throw, and leaving gives the final score", async (t) => {
  const { page } = await table(t, "rps", {}, MOVING);
  for (const [index, key] of [..."1r3"].entries()) {
    await page.keyboard.press(key);
    await page.locator(`.table:not([data-waiting]) #round-${index + 1}`).waitFor();
  }
  await button(page, "End the game").click();
  assert.match(await ending(page), /Final score: you \d, computer \d/);
});

test("Rock Paper Scissors: leaving a shared screen is judged alike whoever leads", async (t) => {
  const { page } = await table(t, "rps");
  for (const round of [
    ["Paper", "Rock"],
    ["Rock", "Paper"],
  ]) {
    await startGame(page, "rps", { vs: "friend" });
    for (const hand of [...round, ...round]) await press(page, hand);
    await button(page, /^End the game/).click();
    await page.locator("dialog[open] [value=stop]").click();
    const result = await ending(page);
    assert.match(result, /Final score/);
    assert.match(result, /nobody wins/);
  }
});

test("Rock Paper Scissors: a shared screen is the same whatever the first throw was", async (t) => {
  const { page } = await table(t, "rps");
  const screens = [];
  for (const hand of ["Rock", "Scissors"]) {
    await startGame(page, "rps", { vs: "friend", "first-to": 1 });
    await press(page, hand);
    const screen = await page
      .locator("main")
      .evaluate((main) => main.innerHTML + document.activeElement.outerHTML);
    screens.push(screen.replaceAll(page.url().split("/").pop(), "ID"));
  }
  assert.equal(screens[0], screens[1]);
  await assertAccessible(page);
  await press(page, "Paper");
  assert.match(await ending(page), /Player 1 wins/);
});

test("Over/Under: someone at a shared screen leaves, and is dealt in again", async (t) => {
  const { page } = await table(t, "over-under", { people: 2, name1: "Ada" });
  await button(page, "Leave the game").click();
  await move(page, () =>
    page
      .getByRole("dialog", { name: /for Ada/ })
      .locator("[value=leave]")
      .click(),
  );
  await press(page, "Add Ada");
  await says(page, "Ada joined the table");
});

test("Over/Under: going broke among several is a message box, once", async (t) => {
  const { page } = await table(t, "over-under", { people: 2, name1: "Ada", rolls: 99 });
  while (!(await page.locator("#ruin-1").count())) {
    await button(page, "All in").click();
    await press(page, /^Seven/);
    await press(page, "Skip this round");
  }
  await page.getByRole("dialog", { name: "Ada ran out of money" }).waitFor();
  await page.reload();
  await press(page, /^Low/);
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

test("Memory: a computer waits for the player's own pause", async (t) => {
  const { page } = await table(t, "memory", { computers: 1 });
  await page.evaluate(() => (document.documentElement.dataset.pause = "4"));
  await move(page, () => cell(page, 1, 1).click());
  const before = Date.now();
  await move(page, () => cell(page, 1, 2).click());
  await page.locator(".card[data-state=up]").waitFor();
  assert.ok(Date.now() - before >= 4000);
});

test("What Are the Odds: it needs a pack, and its buttons stay still on a phone", async (t) => {
  const { page } = await table(t, "odds", {}, PHONE);
  const places = new Set();
  for (const name of ["1 in 10", "3", "Another dare"]) {
    await press(page, name);
    const below = await page.locator(".odds").boundingBox();
    const leave = await button(page, "End the game").boundingBox();
    places.add(Math.round(leave.y - below.y - below.height));
  }
  assert.equal(places.size, 1);

  await page.goto(new URL("/new/odds", page.url()).href);
  for (const pack of [/Family/, /Friends/, /Office/]) await page.getByLabel(pack).uncheck();
  assert.match(await refusal(page, () => button(page, "Play").click()), /at least one dare pack/);
});

test("a newcomer joins at a shared screen, and the rematch is for those who stayed", async (t) => {
  const { page } = await table(t, "over-under", { people: 2, name1: "Ada", name2: "Bo" });
  const add = async (name) => {
    await button(page, "Add a player").click();
    await page.getByLabel("Their name").fill(name);
    await button(page, "Add them").click();
  };
  const confirm = async (label, action) => {
    await button(page, label).click();
    await move(page, () => page.locator(`dialog[open] [value=${action}]`).click());
  };
  assert.match(await refusal(page, () => add("ADA")), /already at the table/);
  await add("Cy");
  await says(page, "Cy joined the table");
  await confirm("Leave the game", "leave");
  await confirm("End the game", "stop");
  await button(page, "Rematch").click();
  await page.locator(".plaque", { hasText: "Ada" }).waitFor({ state: "detached" });
  await page.locator(".plaque", { hasText: "Cy" }).waitFor();
  assert.deepEqual(await page.locator(".plaque bdi").allInnerTexts(), ["Bo", "Cy"]);
});

test("a setting that is out of sight cannot refuse a game", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}/new/over-under?people=2`);
  await page.locator(".setup summary").click();
  await page.getByLabel("Number of rolls").fill("");
  await page.getByLabel("Just me").check();
  await button(page, "Play").click();
  await page.getByText("No rolls yet").waitFor();
});

test("What Are the Odds: a sure thing, a pass, and a dare hidden for good", async (t) => {
  const { page } = await table(t, "odds");
  const odds = page.getByLabel("Other odds");
  const dares = new Set();
  const note = async () => dares.add(await page.locator(".dare").innerText());
  await assertAccessible(page);
  await odds.fill("0");
  assert.match(await refusal(page, () => odds.press("Enter")), /from 1 to 1000000/);
  await odds.fill("1 in 1");
  await press(page, "Set the odds");
  await press(page, "1");
  await says(page, "You must do the dare");
  await assertAccessible(page);
  for (const next of ["Another dare", "Pass", "Hide this dare", "End the game"])
    await note().then(() => press(page, next));
  assert.equal(dares.size, 4);
  assert.match(await ending(page), /You took on 1 dare/);
});

test("What Are the Odds: two people at one screen pick unseen", async (t) => {
  const { page } = await table(t, "odds", { people: 2, rebound: "on" });
  await press(page, "1 in 2");
  await page.keyboard.type("7");
  assert.match(await refusal(page, () => page.keyboard.press("Enter")), /from 1 to 2/);
  for (const number of "12") {
    assert.equal(await page.locator("input[type=password]:focus").inputValue(), "");
    await page.keyboard.type(number);
    await move(page, () => page.keyboard.press("Enter"));
  }
  await says(page, "Player 2 must do the dare");
});
