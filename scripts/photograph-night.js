// Plays every round of a game night with scripted guests, and photographs what the screens showed:
//   node scripts/photograph-night.js FOLDER [GUESTS...]      3, 8 and 60 guests unless told
// The pages are kept in FOLDER, and drawn with the styles and scripts as they now are in src. So
// after changing only those, there is no need to build or to play again:
//   node scripts/photograph-night.js FOLDER --again [PATTERN]
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { CROWD_FLAGS, hostOf, scriptedGuest } from "../tests/browser/crowd.js";
import { GUEST_HOST, launch, serve } from "../tests/browser/harness.js";
import { spilled } from "../tests/browser/spill.js";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
const TELEVISIONS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];
const PHONES = [{ width: 360, height: 640 }];
const NAMES =
  `Ada Ben Cleo Dev Esme Finn Grandma_Josephine Hugo Ines Jun Kofi Lena Mo Nadia Omar Priya
  Quinn Rosa Sam Tomasz`.split(/\s+/);

/** By round, what the big screen has at each moment worth a picture. The last ends the round. */
const MOMENTS = {
  dice: {
    bets: /Roll 2 of[^]*id="face-down"[^]*id="waiting"/,
    roll: /Roll 2 of.*has-rolled/,
  },
  knockout: {
    first: /-round-1"/,
    bracket: /class="bracket bracket-of-[34][^]*-round-1"/,
    semi: /bracket-of-2[^]*-round-1"/,
    final: /class="final"[^]*-round-1"/,
    champion: /is the champion/,
  },
  machine: {
    throwing: /<small>–4</,
    result: /id="machine-verdict"/,
    clue: /id="read-tease"/,
    reading: /id="read-pattern"/,
  },
  race: { going: /data-sixths="3"/, closing: /id="finishers"/, home: /(\b\d+) of \1 finished/ },
  "find-the-win": {
    asking: /id="task-1"[^]*id="waiting"/,
    picks: /id="picks"/,
    answer: /id="find-result"/,
  },
  swiss: { going: /with [89] chips/, over: /All the games are over/ },
  teams: { voting: /with [78] chips/ },
  "write-a-dare": {
    writing: /class="is-done"/,
    screening: /screen-screening/,
    heats: /Votes so far: [1-9]/,
    voting: /screen-write-duel/,
    counting: /class="ending-votes"><li class=""/,
    unmasked: /ending-stamp/,
  },
  dares: {
    naming: /dare-naming/,
    picking: /dare-picking/,
    revealed: /dare-revealed/,
    performing: /id="claps-[1-9]/,
    done: /dare-done/,
  },
};

/** A phone's screens are told apart by their scene, their buttons and whose turn it is. */
function phoneMoment(markup) {
  const scene = markup.match(/phone-scene phone-([\w-]+)/)[1];
  const mood = markup.match(/class="phone felt ?([\w-]*)/)[1];
  const keys = markup.match(/class="keys ([\w-]+)/)?.[1];
  const mark = markup.match(/data-clap|class="picks"|decline/)?.[0].replace(/^\w+\W+|"/g, "");
  return ["phone", scene, mood, keys, mark].filter(Boolean).join("-");
}

async function playNight(size, keep) {
  const [endings, present] = [[], new AbortController()];
  const server = await serve({ after: (ending) => endings.push(ending) }, ...CROWD_FLAGS);
  try {
    const host = await hostOf(server);
    const show = async (name) => keep(`${size}-${name}`, await host.page("/room/screen"));
    const guests = [];
    for (let index = 0; index < size; index++) {
      const name = `${NAMES[index % NAMES.length].replace("_", " ")} ${["", "B.", "K."][Math.floor(index / NAMES.length)]}`;
      guests.push(await scriptedGuest(server, host.base, name.trim(), present.signal));
    }
    const keepPhone = (markup) => keep(phoneMoment(markup), markup);
    await host.command("timer", { seconds: 120 });
    await show("lobby");
    keepPhone(await guests[0].page());

    for (const [name, moments] of Object.entries(MOMENTS)) {
      await host.command("start", { round: name });
      for (const guest of guests.slice(0, size / 2)) keepPhone(await guest.act());
      await show(`${name}-rules`);
      await host.command("hurry");
      let [turn, markup] = [0, await host.page("/room/screen")];
      const last = Object.values(moments).at(-1);
      while (!last.test(markup) && !/screen-(standings|podium)/.test(markup)) {
        for (let acted = 0; acted < size / 8; acted++) keepPhone(await guests[turn++ % size].act());
        markup = await host.page("/room/screen");
        for (const [moment, sign] of Object.entries(moments))
          if (sign.test(markup)) keep(`${size}-${name}-${moment}`, markup);
        if (markup.includes("screen-screening")) await host.command("accept-all", { id: 1000 });
        if (!markup.includes('id="waiting"')) await sleep(30);
      }
      if (!/screen-(standings|podium)/.test(markup)) await host.command("skip", { number: 1 });
      if (name === "swiss") await show("standings");
      keepPhone(await guests[0].page());
      await host.command("finish");
    }
    await show("podium");
    keep(`phone-finish-${size}`, await guests[0].page());
  } finally {
    present.abort();
    for (const ending of endings) await ending();
  }
}

/** The one style sheet, joined in the server's order. */
function styles() {
  const sheets = (folder) =>
    fs
      .readdirSync(path.join(SOURCE, folder), { recursive: true })
      .filter((file) => file.endsWith(".css"))
      .sort()
      .map((file) => fs.readFileSync(path.join(SOURCE, folder, file), "utf8"));
  return ["html", "games", "app"].flatMap(sheets).join("");
}

async function photograph(folder, pattern) {
  const browser = await launch();
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const sheet = styles();
  page.on("pageerror", (error) => console.error(error));
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    const asset = pathname.match(/^\/assets\/\w+\/(.*)/)?.[1];
    if (asset?.endsWith(".css")) return route.fulfill({ contentType: "text/css", body: sheet });
    if (asset) return route.fulfill({ path: path.join(SOURCE, asset) });
    const markup = fs.readFileSync(path.join(folder, pathname), "utf8");
    return route.fulfill({
      contentType: "text/html",
      body: markup.replace(/ data-(live="[^"]*"|watched)/g, ""),
    });
  });
  const files = fs
    .readdirSync(folder)
    .filter((file) => file.endsWith(".html") && pattern.test(file));
  for (const file of files) {
    await page.goto(`http://${GUEST_HOST}/${file}`);
    await page.locator("html.fills-screen").waitFor({ state: "attached" });
    await page.evaluate(() => {
      document.documentElement.classList.add("at-rest");
      // A guest has been tapping, so their phone shows no ring for the keyboard.
      document.activeElement?.blur();
    });
    for (const size of file.startsWith("phone") ? PHONES : TELEVISIONS) {
      await page.setViewportSize(size);
      await page.evaluate(() => dispatchEvent(new Event("resize")));
      const name = file.replace(/\.html$/, `-${size.width}.png`);
      await page.screenshot({ path: path.join(folder, name) });
      for (const fault of await page.evaluate(spilled)) console.error(`${name}: ${fault}`);
    }
  }
  await browser.close();
}

const [folder, ...rest] = process.argv.slice(2);
if (!folder) {
  console.error("usage: photograph-night.js FOLDER [GUESTS... | --again [PATTERN]]");
  process.exit(2);
}
fs.mkdirSync(folder, { recursive: true });
const isAgain = rest[0] === "--again";
const kept = new Set();
for (const size of isAgain ? [] : rest.length > 0 ? rest : [3, 8, 60]) {
  await playNight(Number(size), (name, markup) => {
    if (!kept.has(name)) fs.writeFileSync(path.join(folder, `${name}.html`), markup);
    kept.add(name);
  });
}
await photograph(folder, new RegExp(isAgain ? (rest[1] ?? "") : `^(${[...kept].join("|")})\\.`));
