// The five games played to their ends in each of three engines, by real clicks and keys.
// PARLOR_SITE names a site to play on in place of a server started here.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Key } from "selenium-webdriver";

import { serve } from "./harness.js";
import { findPairs, readCard } from "./players.js";
import { relay } from "./relay.js";
import { BOARDS, SCREENS, coveredMarks, outOfSight } from "./sight.js";
import { drive, engines } from "./webdriver.js";

const RESULT = "#ending[open]:not([data-unread])";

/** Goes from the home page to a new game, with these fields set. */
async function start(window, site, game, fields = {}) {
  await window.go(site);
  await window.click(`a.box-link[href$="new/${game}"]`);
  await window.until(() => document.readyState === "complete" && document.querySelector(".setup"));
  await window.run((fields) => {
    const form = document.querySelector(".setup form");
    for (const [name, value] of Object.entries(fields)) {
      form.elements[name].value = value;
      form.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }, fields);
  await window.click(".start button");
  await window.shows("html[data-connected] .table");
  // Waits for the table's own script. Under Firefox's driver, `import` would run a second copy.
  await window.run(
    () =>
      new Promise((resolve) => {
        const { script: src } = document.querySelector(".table").dataset;
        const script = Object.assign(document.createElement("script"), { type: "module", src });
        script.onload = () => resolve(true);
        document.head.append(script);
      }),
  );
}

async function assertFits(window, game) {
  for (const screen of SCREENS) {
    const { width } = await window.resize(screen);
    await window.run(() => scrollTo(0, 0));
    assert.deepEqual(await window.run(outOfSight, BOARDS[game]), [], `${width} wide`);
  }
  await window.resize({ width: 500, height: 700 });
}

const press = (window, selector) => window.move(() => window.click(selector));

const PLAY = {
  async "Connect 4: clicks, keys, a double click, a refusal, a reload and a rematch"(window, site) {
    await start(window, site, "connect4", { with: "here", name1: "Ada", name2: "Zoë" });
    await assertFits(window, "connect4");
    await window.move(() =>
      window.run(() => [0, 1].forEach(() => document.querySelector('[value="place 1 4"]').click())),
    );
    await press(window, '[value="place 2 4"]');
    await window.click('[value="place 6 4"]');
    await window.shows("#notice[open]", "Choose an empty");
    await window.keys(Key.ENTER);
    await window.shows("#notice:not([open])");
    for (const key of "32") await window.move(() => window.keys(key));
    await window.driver.navigate().refresh();
    await window.shows("html[data-connected] #say", "Ada, choose a column");
    for (const key of "576") await window.move(() => window.keys(key));
    await window.shows(RESULT, "Ada wins");
    assert.equal((await window.labels(".c4-chip")).length, 7);
    assert.deepEqual(await window.run(coveredMarks), [false, false, false, false]);
    await window.click("#ending .primary");
    await window.shows("#say", "Zoë, choose a column");
  },

  async "Memory: a miss turns back, and every pair is found"(window, site) {
    await start(window, site, "memory", { pairs: "26" });
    await assertFits(window, "memory");
    for (const column of [1, 2]) await press(window, `[value="flip 1 ${column}"]`);
    await window.shows("#say", "Not a match");
    await window.until(() => !document.querySelector(".front"));
    await start(window, site, "memory", { pairs: "2" });
    const look = async () => (await window.labels(".card [aria-label]")).map(readCard);
    await findPairs(2, look, ({ row, column }) => press(window, `[value="flip ${row} ${column}"]`));
    await window.shows(RESULT, "You won the game, congrats");
  },

  async "Over/Under Seven: a typed bet, a chip, a roll and cashing out"(window, site) {
    await start(window, site, "over-under");
    await assertFits(window, "over-under");
    await window.fill("[name=dollars]", "20");
    await window.click('[data-add="5"]');
    await press(window, ".area[value=high]");
    await window.shows("#say", " 25 dollars");
    await window.click(".tools [value=stop]");
    await window.shows(RESULT, "Thank you for playing");
  },

  async "Rock Paper Scissors: two people throw in secret"(window, site) {
    await start(window, site, "rps", { with: "here", "first-to": "1", name2: "Zoë" });
    await assertFits(window, "rps");
    await window.move(() => window.keys("r"));
    await press(window, '[value="throw paper"]');
    await window.shows(RESULT, "Zoë wins");
  },

  async "What Are the Odds: a sure thing"(window, site) {
    await start(window, site, "odds");
    await assertFits(window, "odds");
    await window.move(() => window.fill("[name=odds]", `1 in 1${Key.ENTER}`));
    await press(window, '[value="pick 1"]');
    await window.shows("#say", "You must do the dare");
    await window.click(".tools [value=stop]");
    await window.shows(RESULT, "You took on 1 dare");
  },

  async "the dark theme is chosen, kept and painted"(window, site) {
    await window.go(site);
    const colors = () =>
      window.run(() =>
        ["color", "backgroundColor"].map((name) => getComputedStyle(document.body)[name]),
      );
    assert.deepEqual(await colors(), ["rgb(42, 29, 20)", "rgb(239, 227, 200)"]);
    await window.click(".menu-button");
    await window.run(() => document.querySelector("[value=dark]").click());
    await window.driver.navigate().refresh();
    assert.deepEqual(await colors(), ["rgb(243, 232, 208)", "rgb(27, 19, 13)"]);
  },
};

/** A move made elsewhere reaches the page by socket, and by polling once sockets are refused. */
async function followMovesFromElsewhere(t, window, server) {
  const line = await relay(t, server);
  await start(window, line.to(server.url), "connect4", { with: "here" });
  for (const column of [1, 2]) {
    const [action, fields] = await window.run(() => {
      const form = document.querySelector("#move");
      return [form.getAttribute("action"), Object.fromEntries(new FormData(form))];
    });
    const body = new URLSearchParams({ ...fields, action: `drop ${column}` });
    await server.fetch(action, { method: "POST", body });
    await window.shows("#say", `chip in column ${column}`);
    line.refusesUpgrades = true;
    if (column === 1) line.cutAll();
  }
  assert.ok(line.counts.refusal > 0);
}

for (const engine of engines) {
  test(engine, async (t) => {
    const server = process.env.PARLOR_SITE ? undefined : await serve(t, "--seed", "1");
    const site = process.env.PARLOR_SITE ?? server.url;
    const window = await drive(engine);
    t.after(window.quit);
    if (server) await window.go(`${site}/?key=${server.key}`);
    for (const [name, play] of Object.entries(PLAY)) await t.test(name, () => play(window, site));
    if (server)
      await t.test("moves made elsewhere arrive, with sockets or without", (t) =>
        followMovesFromElsewhere(t, window, server),
      );
  });
}
