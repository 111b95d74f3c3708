// Every game finished as a screen reader's user would: keys only, reading only the accessibility tree.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, assertAccessible, launch, open, serve, startGame } from "./harness.js";
import { button, findPairs, prefer, press, readCard } from "./players.js";

const browser = await launch();
after(() => browser.close());

const PATIENCE = 20_000;
const GAMES = ["connect4", "memory", "over-under", "rps", "odds"];

class Listener {
  #heard = new Set();

  static async start(t, game, choose = async () => {}) {
    const page = await open(t, browser, (await serve(t, "--seed", "2")).url);
    const listener = Object.assign(new Listener(), {
      page,
      keys: page.keyboard,
      cdp: await page.context().newCDPSession(page),
    });
    await listener.use(game);
    await listener.until((tree) => tree.some((node) => node.name === "Play"));
    await choose(listener);
    await listener.use("Play");
    await listener.until((tree) => tree.some((node) => node.name === "The table"));
    await page.waitForLoadState();
    return listener;
  }

  async tree() {
    const { nodes } = await this.cdp.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const has = (node, name) =>
      node.properties?.some((property) => property.name === name && property.value.value);
    const isLive = (node) =>
      Boolean(node) && (has(node, "live") || isLive(byId.get(node.parentId)));
    return nodes
      .filter(
        (node) => !node.ignored && !["RootWebArea", "InlineTextBox"].includes(node.role?.value),
      )
      .map((node) => ({
        id: node.nodeId,
        role: node.role?.value,
        name: node.name?.value ?? "",
        isFocused: has(node, "focused"),
        isLive: isLive(node),
      }));
  }

  async until(find) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline;) {
      // A page that is being left has no tree.
      const found = find(await this.tree().catch(() => []));
      if (found) return found;
      // The tree can change only with the next frame.
      await this.page.waitForFunction(() => new Promise(requestAnimationFrame));
    }
    assert.fail(`never found ${find}`);
  }

  async focused() {
    return (await this.tree()).find((node) => node.isFocused)?.name ?? "";
  }

  async tabTo(name) {
    for (let tabs = 0; !(await this.focused()).startsWith(name); tabs++) {
      assert.ok(tabs < 60, `Tab never reaches ${name}`);
      await this.keys.press("Tab");
    }
  }

  async use(name) {
    await this.tabTo(name);
    await this.keys.press("Enter");
  }

  async arrowTo({ row, column }) {
    const from = readCard(await this.focused());
    const steps = [
      [row - from.row, "ArrowDown", "ArrowUp"],
      [column - from.column, "ArrowRight", "ArrowLeft"],
    ];
    for (const [distance, forward, back] of steps) {
      for (let step = 0; step < Math.abs(distance); step++)
        await this.keys.press(distance > 0 ? forward : back);
    }
  }

  /** Waits for a new announcement. */
  async hears(words) {
    const line = await this.until((tree) =>
      tree.find((node) => node.isLive && !this.#heard.has(node.id) && words.test(node.name)),
    );
    this.#heard.add(line.id);
  }

  isTold(words) {
    return this.until((tree) =>
      tree.some((node) => /dialog/.test(node.role) && words.test(node.name)),
    );
  }
}

test("Connect 4 by ear", async (t) => {
  const listener = await Listener.start(t, "Connect 4", async (listener) => {
    await listener.tabTo("The computer");
    await listener.keys.press("ArrowRight");
  });
  await listener.tabTo("Row 6, column 4: empty");
  await listener.keys.press("Enter");
  await listener.hears(/red chip in column 4, row 6.*Black, choose/);
  await listener.keys.press("Enter");
  await listener.isTold(/Choose an empty/);
  await listener.use("OK");
  assert.equal(await listener.focused(), "Row 6, column 4: red, the last move");
  for (const column of [5, 4, 5, 4, 5]) {
    await listener.arrowTo({ row: 1, column });
    await listener.keys.press("Enter");
    await listener.hears(
      column === 5 ? /black chip in column 5/ : /red chip in column 4, row [45]/,
    );
  }
  await listener.arrowTo({ row: 1, column: 4 });
  await listener.keys.press("Enter");
  await listener.isTold(/Red wins/);
  assert.equal(await listener.focused(), "Rematch");
});

test("Memory by ear", async (t) => {
  const listener = await Listener.start(t, "Memory", async (listener) => {
    await listener.tabTo("26 pairs");
    await listener.keys.press("ArrowLeft");
    await listener.keys.press("ArrowLeft");
  });
  await listener.tabTo("Row 1, column 1");
  const look = async () => {
    const labels = (await listener.tree()).filter(
      (node) => /^Row \d/.test(node.name) && ["button", "image"].includes(node.role),
    );
    // Under the last message box the cards are out of the tree, all matched.
    const table = labels.length
      ? labels.map((node) => readCard(node.name))
      : Array(12).fill({ isMatched: true });
    return table.sort((a, b) => a.row - b.row || a.column - b.column);
  };
  let picks = 0;
  await findPairs(6, look, async (card) => {
    const isLast =
      ++picks % 2 === 0 && (await look()).filter((card) => card.isMatched).length === 10;
    await listener.arrowTo(card);
    await listener.keys.press("Enter");
    if (isLast) await listener.isTold(/You won the game, congrats/);
    else await listener.hears(new RegExp(`Row ${card.row}, column ${card.column}: \\w+ of`));
  });
  await listener.isTold(/\d guesses/);
});

test("Over/Under Seven by ear", async (t) => {
  const listener = await Listener.start(t, "Over/Under Seven");
  await listener.tabTo("Bet in dollars");
  await listener.keys.type("20\n");
  await listener.use("High 8 to 12");
  await listener.hears(/The dice show \d and \d.*You (won|lost) 20 dollars. You have \d+ dollars/);
  await listener.use("End the game");
  await listener.isTold(/Thank you for playing/);
});

test("Rock Paper Scissors by ear", async (t) => {
  const listener = await Listener.start(t, "Rock Paper Scissors");
  await listener.use("Paper");
  await listener.hears(/You threw paper. The computer threw \w+.*Score: you \d, computer \d/);
  await listener.use("End the game");
  await listener.isTold(/Final score/);
});

test("What Are the Odds by ear", async (t) => {
  const listener = await Listener.start(t, "What Are the Odds");
  await listener.use("1 in 3");
  await listener.hears(/1 in 3.*Pick a number/);
  await listener.use("2");
  await listener.hears(/The computer picked \d.*(must do the dare|off the hook)/);
  assert.equal(await listener.focused(), "Another dare");
  await listener.keys.press("Enter");
  await listener.hears(/^Dare: \w/);
  await listener.use("End the game");
  await listener.isTold(/dare/);
});

test("with text at 200% on a phone, every game still fits", async (t) => {
  const page = await open(t, browser, (await serve(t)).url, { ...PHONE, isMobile: false });
  const check = async () => {
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await assertAccessible(page, ["light"]);
  };
  await check();
  for (const game of GAMES) {
    await page.goto(new URL(`/new/${game}`, page.url()).href).then(check);
    await startGame(page, game, { name1: "W".repeat(40) }).then(check);
  }
});

test("the theme and the mute are remembered, and a muted game makes no sound", async (t) => {
  const page = await open(t, browser, (await serve(t)).url);
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.sounds = 0;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.sounds++;
      start.apply(this, when);
    };
  });
  await startGame(page, "over-under");
  await button(page, "Menu").click();
  await page.locator("#menu summary").click();
  await assertAccessible(page);
  await page.getByLabel("High contrast").check();
  await page.keyboard.press("Escape");
  await press(page, /^High/);
  await page.waitForFunction(() => window.sounds > 0);
  await prefer(page, "Sound", "Off");
  await page.reload();
  await press(page, /^High/);
  assert.equal(await page.evaluate(() => window.sounds), 0);
  assert.equal(await page.locator("html").getAttribute("data-look"), "contrast");
});

test("Dark chosen in one tab and no sound in another both hold", async (t) => {
  const first = await open(t, browser, (await serve(t)).url);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await prefer(first, "Colors", "Dark");
  await prefer(second, "Sound", "Off");
  await second.reload();
  for (const page of [first, second])
    await page
      .locator("html[data-look=dark] [name=sound][value=off]:checked")
      .waitFor({ state: "attached" });
});

test("playing shifts nothing on the table, and reduced motion stops every animation", async (t) => {
  const page = await open(t, browser, (await serve(t, "--seed", "1")).url);
  const moves = {
    connect4: [/^Row 1, column 1/],
    memory: [/^Row 1, column 1:/, /^Row 1, column 2/],
    "over-under": [/^High/],
    rps: ["Rock"],
    odds: ["1 in 2", "1"],
  };
  for (const game of GAMES) {
    await startGame(page, game);
    const places = () =>
      page
        .locator(".table, #say")
        .evaluateAll((all) => all.map((part) => [part.offsetTop, part.offsetHeight]));
    const before = await places();
    for (const name of moves[game]) await press(page, name);
    assert.deepEqual(await places(), before, game);
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0, game);
  }
});
