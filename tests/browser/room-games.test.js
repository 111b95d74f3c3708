// Each of the five games, played by a party with the host's screen as the table.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { GUEST_ADDRESS, assertAccessible, launch, move } from "./harness.js";
import { button, chips, drop, gather, hears, press, resign, shows, standing } from "./party.js";

const browser = await launch({ guestAddress: GUEST_ADDRESS });
after(() => browser.close());

/** What the server sends this page now. */
const markup = (page) => page.evaluate(async () => (await fetch(location.href)).text());

test("Connect 4: take-backs, the scoreboard, a rematch and winner stays on", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben", "Cy");
  const [host, ada, ben, cy] = [party.host, ...party.guests];
  await party.play("Connect 4");
  await shows(cy, "#watching", "You can play in the next game");
  assert.equal(await cy.locator(".c4 button").count(), 0);

  await Promise.all([hears(ben, /Ada dropped.*Choose a column/), drop(ada, 7)]);
  await press(ada, "Undo");
  await press(ben, "Say no");
  await shows(ada, "#say", "Ben said no");
  await chips(host, 1);
  await drop(ben, 7);
  await press(ben, "Undo");
  await press(ada, "Allow the undo");
  await chips(host, 1);

  for (const column of [1, 2, 3]) {
    await drop(ben, column);
    await drop(ada, column);
  }
  await drop(ben, 4);
  for (const page of [host, ada, cy]) await shows(page, "#ending[open]", "Ben wins");
  await standing(cy, "Ben", 100);
  await standing(cy, "Ada", 20);
  await standing(cy, "Cy", 0);
  assert.equal(await button(cy, "Rematch").count(), 0);
  await assertAccessible(ada, ["light"]);

  await button(ada, "Rematch").click();
  await shows(host, ".plaque.turn", /Ben.*1 win/s);
  await drop(ben, 4);
  await resign(ada);
  await standing(host, "Ben", 200);

  await button(host, "Winner plays next").click();
  await shows(ada, "#watching", "You are watching");
  await drop(cy, 4);
  await drop(ben, 4);
  await standing(ada, "Ben", 200);
});

test("Memory: a miss passes the turn, a match keeps it, and most pairs wins", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const pages = { Ada: party.guests[0], Ben: party.guests[1] };
  await party.play("Memory", { "3 pairs": true });
  const faces = new Map();
  const flip = async (page, index) => {
    await shows(page, "#say strong", /Pick a/);
    const card = page.locator(".card [aria-label]").nth(index);
    await move(page, () => card.click());
    await page.locator(".card").nth(index).and(page.locator(":not([data-state=down])")).waitFor();
    faces.set(index, (await card.getAttribute("aria-label")).match(/: ([a-z ]+)/)[1]);
  };
  const twinOf = (index) =>
    [...faces.keys()].find((i) => i !== index && faces.get(i) === faces.get(index));

  // Each half holds one of every face, so two cards of one half always miss.
  await flip(pages.Ada, 0);
  await shows(party.host, ".card[data-state=up]", "");
  await flip(pages.Ada, 1);
  await flip(pages.Ben, 3);
  await flip(pages.Ben, 4);
  await flip(pages.Ada, 2);
  await flip(pages.Ada, 0);
  await flip(pages.Ben, 5);
  await flip(pages.Ben, twinOf(5));
  for (const index of [3, 4]) {
    await flip(pages.Ben, index);
    await flip(pages.Ben, twinOf(index));
  }
  await shows(party.host, "#ending[open]", /Ben wins.*3 pairs/);
  await standing(pages.Ada, "Ben", 100);
});

test("Over/Under: one roll for all, a skip, and a late arrival who watches and joins", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const [host, ada, ben] = [party.host, ...party.guests];
  await party.play("Over/Under Seven", { "Number of rolls": "3" });
  const bet = (page, call) => move(page, () => page.locator(`button.area[value=${call}]`).click());
  const pool = async (name) => {
    const text = await host.locator(".plaque", { hasText: name }).locator("b").innerText();
    return Number(text.slice(1));
  };

  await ben.getByLabel("Bet in dollars").fill("25");
  await bet(ada, "low");
  await shows(ben, ".plaque", /Ada.*\$10 on low/s);
  await bet(ben, "high");
  await shows(host, ".recent", "Roll 2 of 3");
  const sum = Number(await host.locator(".recent li").innerText());
  assert.deepEqual(
    [await pool("Ada"), await pool("Ben")],
    [sum < 7 ? 110 : 90, sum > 7 ? 125 : 75],
  );

  const cy = await party.arrive("Cy");
  await press(cy, "Join the game");
  await shows(ada, ".plaque", "Cy");
  const before = await pool("Ben");
  await bet(ada, "seven");
  await bet(cy, "low");
  await press(host, "Skip Ben");
  await shows(host, ".recent", "Roll 3 of 3");
  assert.equal(await pool("Ben"), before);
  await assertAccessible(ada, ["dark"]);

  for (const page of [ada, ben, cy]) await bet(page, "high");
  await shows(host, "#ending[open]", /wins?|share|tie/);
  const pools = { Ada: await pool("Ada"), Ben: await pool("Ben"), Cy: await pool("Cy") };
  const most = Math.max(...Object.values(pools));
  const isLevel = most === Math.min(...Object.values(pools));
  const pointsFor = (dollars) => (isLevel ? 60 : dollars === most ? 100 : 20);
  for (const [name, dollars] of Object.entries(pools))
    await standing(host, name, pointsFor(dollars));

  await button(cy, "Rematch").click();
  await shows(host, ".recent", "Roll 1 of 3");
  assert.equal(await host.locator(".plaque").count(), 3);
});

test("Rock Paper Scissors: a throw is secret until both are in", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const [host, ada, ben] = [party.host, ...party.guests];
  await party.play("Rock Paper Scissors");
  const throwsMarked = (page) => page.locator(".throw.chosen").allInnerTexts();

  for (const [round, [mine, theirs]] of [
    ["Paper", "Rock"],
    ["Scissors", "Paper"],
    ["Rock", "Scissors"],
  ].entries()) {
    const hands = await ben.locator("#hands").innerHTML();
    await press(ada, mine);
    for (const page of [host, ben]) {
      await shows(page, ".plaque", /Ada.*ready/s);
      const said = (await page.locator("#say").textContent()).replace(
        "Choose rock, paper or scissors.",
        "",
      );
      assert.doesNotMatch(said, /rock|paper|scissors/i);
      assert.deepEqual(await throwsMarked(page), []);
    }
    assert.equal(await ben.locator("#hands").innerHTML(), hands);
    assert.deepEqual(
      (await throwsMarked(ada)).map((text) => text.trim()),
      [mine],
    );
    await press(ben, theirs);
    for (const page of [ada, ben]) await page.locator(`#round-${round + 1}`).waitFor();
  }
  await shows(host, "#ending[open]", "Ada wins");
  await standing(ben, "Ada", 100);
});

test("Rock Paper Scissors: the others are sent the same page whatever was thrown", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const [host, ada, ben] = [party.host, ...party.guests];
  const seen = [];
  for (const thrown of ["Rock", "Scissors"]) {
    await party.play("Rock Paper Scissors");
    await press(ada, thrown);
    const table = (await ben.locator("[data-moment]").getAttribute("id")).replace("table-", "");
    const pages = [await markup(host), await markup(ben)].join();
    seen.push(pages.replaceAll(table, "").replace(/data-revision="\d+/g, ""));
    await button(host, "Another game").click();
    await button(host, "Choose another").click();
    await shows(ada, "#lobby", "");
  }
  assert.match(seen[0], /Ada<\/bdi> is ready/);
  assert.equal(seen[0], seen[1]);
});

test("What Are the Odds: picks are secret, and the dare goes round", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const [host, ada, ben] = [party.host, ...party.guests];
  await party.play("What Are the Odds");
  const pick = async (page) => {
    await page.getByLabel(/Your number/).fill("987654");
    await press(page, "Pick");
  };

  await shows(ben, ".dare-card", "A dare for Ada");
  await ada.getByLabel("Other odds").fill("1000000");
  await press(ada, "Set the odds");
  await pick(ada);
  await shows(ada, ".answer", "You picked 987654");
  await shows(ben, "#say", "Ada is ready");
  for (const page of [host, ben]) assert.doesNotMatch(await markup(page), /987,?654/);
  await pick(ben);
  await shows(host, ".verdict", "Do the dare!");

  const dealer = await Promise.any(
    [ada, ben].map((page) =>
      button(page, "Another dare")
        .waitFor()
        .then(() => page),
    ),
  );
  await press(dealer, "Another dare");
  await shows(host, ".dare-card", "A dare for Ben");
  await press(ben, "Pass");

  await button(host, "End the game").first().click();
  await button(host.locator("dialog[open]"), "End the game").click();
  await standing(ben, "Ada", 100);
});
