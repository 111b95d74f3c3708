// Takes the guide's pictures:              node scripts/screenshots.js
// Or every page and state, to look over:   node scripts/screenshots.js FOLDER [SCREEN...]
// Build first with `cargo build`.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { CROWD_FLAGS, hostOf, scriptedGuest } from "../tests/browser/crowd.js";
import { PHONE, launch, open, serve, startGame } from "../tests/browser/harness.js";
import { button, cell, clickPairs, dropChips, press } from "../tests/browser/players.js";

const SIZES = { 360: PHONE, 1280: {}, 1920: { viewport: { width: 1920, height: 1080 } } };
const IN_GUIDE = [
  "home",
  "start",
  "connect4",
  "memory",
  "over-under",
  "rps",
  "odds",
  "review",
  "game-night",
  "children",
];
const GUESTS = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Hugo", "Ines"];

async function tour(page, shoot) {
  const go = (address) => page.goto(new URL(address, page.url()).href);
  const shootEnding = async (name) => {
    await page.locator("#ending[open]").waitFor();
    await shoot(name);
  };
  await shoot("home");
  for (const empty of ["history", "stats"]) await go(empty).then(() => shoot(`${empty}-empty`));
  await go("/new/connect4").then(() => shoot("start"));
  for (const game of ["memory", "over-under", "rps", "odds"])
    await go(`/new/${game}`).then(() => shoot(`${game}-start`));
  await button(page, "Menu").click();
  await shoot("menu");

  await startGame(page, "connect4", { name1: "Ada", name2: "Sam" });
  await dropChips(page, "44533556226");
  await cell(page, 1, 4).hover();
  await shoot("connect4");
  await cell(page, 6, 4).click();
  await page.locator("#notice[open]").waitFor();
  await shoot("connect4-refusal");
  await button(page, "OK").click();
  await dropChips(page, "74");
  await press(page, "Undo");
  await shoot("connect4-undo");
  await press(page, "Say no");
  await button(page, "Resign").first().click();
  await page.locator("dialog[open] [value=resign]").click();
  await shootEnding("connect4-end");

  await startGame(page, "memory", { deck: "animals", pairs: 12 });
  await clickPairs(page, 7);
  await shoot("memory");
  await startGame(page, "memory", { pairs: 4 });
  await clickPairs(page, 4);
  await shootEnding("memory-end");

  await startGame(page, "over-under");
  await shoot("over-under-empty");
  for (const call of [/^High/, /^Low/, /^Seven/, /^High/, /^Low/]) await press(page, call);
  await shoot("over-under");
  await press(page, "End the game");
  await shootEnding("over-under-end");

  await startGame(page, "rps");
  for (const hand of ["Rock", "Scissors", "Rock", "Paper"]) await press(page, hand);
  await page.getByText("You threw paper").first().waitFor();
  await shoot("rps");
  await press(page, "End the game");
  await shootEnding("rps-end");

  await startGame(page, "odds");
  await shoot("odds-empty");
  await press(page, "1 in 5");
  await shoot("odds-picking");
  await press(page, "3");
  await shoot("odds");

  await go("/").then(() => shoot("home-unfinished"));
  for (const name of [
    "history",
    "stats",
    "you",
    "dares",
    "lab",
    "decks",
    "connect4/learn",
    "connect4/puzzles",
    "children",
  ]) {
    await go(`/${name}`).then(() => shoot(path.basename(name)));
  }
  await go("/connect4/analysis?moves=3534333672344566");
  await page.waitForLoadState("networkidle");
  await shoot("analysis");
  await go("/connect4/review?moves=412343354447241532736556&red=Ada&black=Sam&answer=true");
  await shoot("review");
}

async function gameNight(server, page, shoot) {
  const present = new AbortController();
  const host = await hostOf(server);
  const guests = [];
  for (const name of GUESTS)
    guests.push(await scriptedGuest(server, host.base, name, present.signal));
  await page.context().clearCookies({ name: "parlor-language" });
  await page.goto(`${server.url}/?key=${server.key}`);
  await page.goto(`${server.url}/room`);
  await shoot("room");
  await host.command("timer", { seconds: 60 });
  await host.command("start", { round: "swiss" });
  await host.command("hurry");
  await page.goto(`${server.url}/room/screen`);
  for (let turn = 0; turn < 5; turn++) for (const guest of guests) await guest.act();
  // Any press turns the sound on, and driving the page may already have counted as one.
  await page.locator("h1").click();
  await page.locator("#sound-prompt").waitFor({ state: "hidden" });
  await page.locator("html.at-rest").waitFor({ state: "attached" });
  await shoot("game-night");
  present.abort();
}

const [folder, ...only] = process.argv.slice(2);
const all = Object.keys(SIZES).flatMap((size) => [`${size}-light`, `${size}-dark`]);
const screens = folder
  ? all.filter((screen) => only.length === 0 || only.includes(screen))
  : ["1280-light"];
const destination = folder ?? fileURLToPath(new URL("../docs/pictures", import.meta.url));
fs.mkdirSync(destination, { recursive: true });

const browser = await launch();
const cleanUps = [];
const run = { after: (cleanUp) => cleanUps.push(cleanUp) };
try {
  for (const screen of screens) {
    const [size, colorScheme] = screen.split("-");
    const server = await serve(run, "--seed", "7");
    const page = await open(run, browser, server.url, { ...SIZES[size], colorScheme });
    const shoot = async (name) => {
      await page.waitForTimeout(150);
      if (folder)
        await page.screenshot({ path: path.join(folder, `${screen}-${name}.png`), fullPage: true });
      else if (IN_GUIDE.includes(name))
        await page.screenshot({ path: path.join(destination, `${name}.jpg`), quality: 85 });
    };
    await tour(page, shoot);
    await gameNight(await serve(run, ...CROWD_FLAGS), page, shoot);
  }
} finally {
  await Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
  await browser.close();
}
