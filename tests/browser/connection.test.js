// A bad connection strands nobody.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  GUEST_ADDRESS,
  PHONE,
  launch,
  loggedMoves,
  move,
  open,
  serve,
  startGame,
} from "./harness.js";
import { chips, connected, drop, gather, giveName, shows } from "./party.js";
import { button, cell } from "./players.js";
import { relay, seeded } from "./relay.js";

const browser = await launch({ guestAddress: GUEST_ADDRESS });
after(() => browser.close());

async function table(t, fields, options, game = "connect4") {
  const server = await serve(t);
  const line = await relay(t, server);
  const page = await open(t, browser, line.to(server.url), options);
  await startGame(page, game, fields);
  return { server, line, page };
}

/** A room whose guests each have a relay of their own. The first one's refuses sockets. */
async function distantParty(t, options) {
  const party = await gather(t, browser);
  party.lines = [];
  for (const name of ["Ada", "Ben"]) {
    const line = await relay(t, party.server, GUEST_ADDRESS);
    line.refusesUpgrades = name === "Ada";
    const page = await open(t, browser, line.to(party.link), { ...PHONE, ...options });
    await giveName(page, name);
    party.guests.push(page);
    party.lines.push(line);
  }
  await shows(party.host, "#scoreboard", "Ben");
  return party;
}

test("a move whose request or whose answer vanishes is made once", async (t) => {
  const { server, line, page } = await table(t);
  const loseOne = (pattern) => {
    const before = line.counts.drop;
    line.fate = (text) => (line.counts.drop === before && pattern.test(text) ? "drop" : 0);
  };
  loseOne(/^POST/);
  await move(page, () => cell(page, 1, 1).click());
  loseOne(/^HTTP\/1.1 204/);
  const repeated = page.waitForResponse((response) => response.status() === 409);
  await cell(page, 1, 2).click();
  await repeated;
  assert.deepEqual(await loggedMoves(server, page), ["1 place 1 1", "2 place 1 2"]);
  await page.locator("#toast:empty").waitFor({ state: "attached" });
});

/** The addresses of the whole pages that `page` fetches from now on. */
function fetchedPages(page) {
  const fetched = [];
  page.on("request", (request) => {
    const isPage = request.method() === "GET" && request.resourceType() === "fetch";
    if (isPage && !request.url().endsWith("/live")) fetched.push(request.url());
  });
  return fetched;
}

/** Turns two cards without waiting for the first, and waits until both are shown. */
async function turnTwoAtOnce(page) {
  await page.evaluate(() => {
    for (const card of [...document.querySelectorAll(".card button")].slice(0, 2)) card.click();
  });
  await page.locator(".card:is([data-state=missed], [data-state=matched])").nth(1).waitFor();
}

for (const way of ["socket", "poll"]) {
  test(`moves made ahead come back by ${way} alone, even when the feed is the slower`, async (t) => {
    const { line, page } = await table(t, {}, { hasty: true }, "memory");
    line.refusesUpgrades = way === "poll";
    await page.reload().then(() => connected(page));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    line.fate = (text, isRequest) => (isRequest || /^HTTP\/1.1 204/.test(text) ? 0 : 150);
    const fetched = fetchedPages(page);
    await turnTwoAtOnce(page);
    assert.deepEqual(fetched, []);
  });
}

test("when the socket has died unnoticed, a move's result is fetched", async (t) => {
  const { line, page } = await table(t, {}, { hasty: true }, "memory");
  const isFeed = (text) => /"revision"|^upgrade: websocket|^x-parlor-poll/im.test(text);
  line.fate = (text) => (isFeed(text) ? "drop" : 0);
  const fetched = fetchedPages(page);
  await turnTwoAtOnce(page);
  assert.deepEqual(new Set(fetched), new Set([page.url()]));
});

test("the notice stays in sight until the page is connected, and a move can be made again", async (t) => {
  const { line, page } = await table(t, { opening: "121212" }, PHONE);
  const fail = () => ((line.fate = () => "cut"), line.cutAll());
  const notice = page.locator("#connection", { hasText: /Reconnecting|Still trying/ });
  fail();
  await notice.waitFor();
  await cell(page, 1, 1).click();
  await shows(page, "#toast", "cannot be reached");
  await page.locator("#toast:empty").waitFor({ state: "attached" });
  assert.ok(await notice.isVisible());

  line.fate = () => 0;
  await page.locator("#connection:empty").waitFor({ state: "attached" });
  await cell(page, 1, 1).click();
  await page.locator("#ending[open]").waitFor();
  fail();
  await notice.waitFor();
  const isOnTop = await notice.evaluate((notice) => {
    notice.style.pointerEvents = "auto";
    const { x, y, width, height } = notice.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === notice;
  });
  assert.ok(isOnTop);
  await button(page, "Close").click();
  await notice.waitFor();
});

test("a guest polls where sockets are refused, or where making one throws", async (t) => {
  const party = await distantParty(t);
  const [ada, ben] = party.guests;
  await ben.addInitScript(() => {
    window.WebSocket = function () {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  });
  await ben.reload().then(() => connected(ben));
  await party.play("Connect 4");
  await drop(ada, 4);
  await drop(ben, 3);
  await chips(ada, 2);
  assert.ok(party.lines[0].counts.refusal > 0);
  assert.equal(await party.host.locator("#scoreboard [data-away]").count(), 0);
});

/** Taps a move once it is offered, and impatiently again for as long as its question stays. */
async function insist(page, selector) {
  const isTaken = (tapping) => {
    const button = document.querySelector(tapping.selector);
    const ask = button?.form.elements.ask.value;
    if (tapping.begun && ask !== tapping.begun) return true;
    tapping.begun = ask;
    if (ask) button.click();
    return false;
  };
  const tapping = await page.evaluateHandle((selector) => ({ selector }), selector);
  await page.waitForFunction(isTaken, tapping, { polling: 100, timeout: 60_000 });
}

const alternately = (...moves) => moves.map((move, index) => `${(index % 2) + 1} ${move}`);
const buttonFor = (move) =>
  move.startsWith("bet") ? `.area[value=${move.split(" ")[2]}]` : `button[value="${move}"]`;

const inOrder = (moves) => async (make) => {
  for (const move of moves) await make(move);
};

/** Two pairs, one card of each in either half. The second turn shows how they lie. */
async function memory(make, { seats }) {
  const cards = await seats[0]
    .locator(".card button")
    .evaluateAll((all) => all.map((it) => it.value));
  const turn = (seat, ...picks) => inOrder(picks.map((pick) => `${seat} ${cards[pick]}`))(make);
  await turn(1, 0, 1);
  await turn(2, 2, 0);
  if (await seats[1].locator(".card[data-state=matched]").count()) return turn(2, 3, 1);
  await turn(1, 3, 0, 2, 1);
}

/** Only the host can end it. */
async function odds(make, { host }) {
  await inOrder(["1 odds 2", "1 pick 1", "2 pick 1", "2 next"])(make);
  await inOrder(["2 odds 2", "2 pick 2", "1 pick 1"])(make);
  await button(host, "End the game").first().click();
  await button(host.locator("dialog[open]"), "End the game").click();
}

const GAMES = [
  ["Connect 4", {}, inOrder(alternately(...[..."4433552"].map((column) => `drop ${column}`)))],
  [
    "Rock Paper Scissors",
    { "Points to win": "2" },
    inOrder(
      alternately(
        ..."rock rock rock paper paper rock rock paper".split(" ").map((hand) => `throw ${hand}`),
      ),
    ),
  ],
  [
    "Over/Under Seven",
    { "Number of rolls": "3" },
    inOrder(
      alternately(..."high low high low seven low".split(" ").map((call) => `bet 10 ${call}`)),
    ),
  ],
  ["Memory", { "2 pairs": true }, memory],
  ["What Are the Odds", {}, odds],
];

test("whole games over a bad line lose and double no move, and every page ends current", async (t) => {
  const party = await distantParty(t, { hasty: true });
  const { host, guests, lines, server } = party;
  for (const page of guests) await page.evaluate(() => (window.wasNotReloaded = true));
  const spoil = (line, index) => {
    const random = seeded(2026_1225 + index);
    line.fate = () => {
      const luck = random();
      return luck < 0.015 ? "drop" : luck < 0.075 ? "cut" : luck < 0.5 ? luck * 600 : 0;
    };
  };

  for (const [title, settings, play] of GAMES) {
    await party.play(title, settings);
    lines.forEach(spoil);
    const [first] = await host.locator(".plaque bdi").allInnerTexts();
    const seats = first === "Ada" ? guests : [...guests].reverse();
    const moves = [];
    const make = (move) => (moves.push(move), insist(seats[move[0] - 1], buttonFor(move.slice(2))));
    await play(make, { host, seats });
    await host.locator("#ending[open]").waitFor();
    const revision = () => host.locator("[data-moment]").getAttribute("data-moment");
    for (const page of guests)
      await page.locator(`[data-moment="${await revision()}"]`).waitFor({ timeout: 60_000 });
    const byGuests = (await loggedMoves(server, host)).filter((move) => !move.endsWith("stop"));
    assert.deepEqual(byGuests, moves);

    for (const line of lines) ((line.fate = () => 0), line.cutAll());
    await shows(host, "#scoreboard ol:not(:has([data-away]))", "Ada");
    await button(host.locator("#ending"), "Another game").click();
    for (const page of guests) await shows(page, "#phone", "The host is choosing");
  }
  for (const page of guests) assert.ok(await page.evaluate(() => window.wasNotReloaded));
  for (const fault of ["cut", "drop", "delay", "refusal"])
    assert.ok(
      lines.some((line) => line.counts[fault] > 0),
      `no ${fault} happened`,
    );
  t.diagnostic(JSON.stringify(lines.map((line) => line.counts)));
});
