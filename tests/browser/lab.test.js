// The odds lab, and its panel beside the dice table.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import {
  BINARY,
  PHONE,
  assertAccessible,
  launch,
  move,
  open,
  serve,
  startGame,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("a class can find the fair payout for Seven", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}/lab`);
  await page.getByRole("heading", { name: /loses 16\.7 cents/ }).waitFor();
  await page.getByRole("radio", { name: "Seven" }).check();
  await page.locator(".lab-form summary").click();
  await page.getByRole("textbox", { name: "Seven pays" }).fill("５");
  await page.getByRole("button", { name: "Roll the dice" }).click();
  await page.getByRole("heading", { name: /is fair/ }).waitFor();
  assert.match(await page.locator(".lab-figures").textContent(), /In theory: \$100/);

  for (const summary of await page.locator(".plot summary").all()) await summary.click();
  assert.equal(await page.locator(".plot table:visible").count(), 2);
  await assertAccessible(page);
});

test("on a small phone, a roll brings its results into view", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}/lab`, PHONE);
  const isInView = () =>
    document.querySelector(".lab-figures").getBoundingClientRect().bottom <= innerHeight + 1;
  assert.equal(await page.evaluate(isInView), false);
  await page.getByRole("button", { name: "Roll the dice" }).click();
  await page.waitForFunction(isInView);
});

test("the page's CSV is the command's with the settings added, for the run that is shown", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, `${server.url}/lab?strategy=martingale&players=50`, PHONE);
  await assertAccessible(page, ["light"]);
  const [, seed] = (await page.getByRole("link", { name: /Link to/ }).textContent()).match(/(\d+)/);
  const href = await page.getByRole("link", { name: "Download as CSV" }).getAttribute("href");
  const flags = `simulate over-under --strategy martingale --players 50 --csv --seed ${seed}`;
  const printed = execFileSync(BINARY, [...flags.split(" "), "--data-dir", server.dataDir]);
  const [header, ...rows] = printed.toString().trim().split("\n");
  const labeled = [
    `${header},call,strategy,bet,rounds,players,seven_pays,seed`,
    ...rows.map((row) => `${row},high,martingale,10,100,50,4,${seed}`),
  ];
  assert.deepEqual((await (await server.fetch(href)).text()).trim().split("\n"), labeled);
});

test("a reload shows the same run, and rolling again another", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}/lab?players=50`);
  const link = page.getByRole("link", { name: /Link to/ });
  for (let run = 0; run < 3; run++) {
    const [seed, results] = [await link.textContent(), page.locator(".lab-results")];
    const shown = await results.textContent();
    await page.reload();
    assert.equal(await results.textContent(), shown);
    await page.getByRole("button", { name: "Roll the dice" }).click();
    await link.filter({ hasNotText: seed }).waitFor();
  }
});

test("settings past the page's limits are refused by name", async (t) => {
  const { url } = await serve(t);
  const refusals = {
    "players=20001": /Players/,
    "rounds=0": /Rounds/,
    "strategy=luck": /strategy/,
  };
  for (const [query, sentence] of Object.entries(refusals)) {
    const response = await fetch(`${url}/lab?${query}`);
    assert.equal(response.status, 422);
    assert.match(await response.text(), sentence);
  }
});

test("the odds open beside a game, and follow its rolls", async (t) => {
  const page = await open(t, browser, (await serve(t)).url, PHONE);
  await startGame(page, "over-under");
  await page.getByText("Show the odds").click();
  assert.equal(await page.locator(".outcomes td[data-call]:visible").count(), 36);
  await move(page, () => page.getByRole("button", { name: /High/ }).click());

  const plot = page.locator(".plot", { hasText: "Money so far" });
  await plot.locator("summary").click();
  const [pool, expected] = await plot.locator("tbody tr:last-child td").allTextContents();
  assert.ok(["90", "110"].includes(pool));
  assert.equal(expected, "98.33");
  await assertAccessible(page);
});
