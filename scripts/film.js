// Makes the README's moving picture: node scripts/film.js
// Build first with `cargo build`. It needs img2webp, which Debian has in the package webp.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { launch, open, serve, startGame } from "../tests/browser/harness.js";
import { clickPairs, dropChips, press } from "../tests/browser/players.js";

const SCREEN = { viewport: { width: 1120, height: 720 }, reducedMotion: "no-preference" };
/** The fewest milliseconds between frames. */
const FRAME = 60;

/** Each scene gets ready off camera, and gives back what is to be filmed. */
const SCENES = [
  async (page) => () => page.waitForTimeout(1800),
  async (page) => {
    await startGame(page, "connect4", { name1: "Ada", name2: "Sam", opening: "44533556" });
    await dropChips(page, "22");
    return () => dropChips(page, "66744");
  },
  async (page) => {
    await startGame(page, "memory", { deck: "animals", pairs: 6 });
    return () => clickPairs(page, 2);
  },
  async (page) => {
    await startGame(page, "over-under");
    await press(page, /^Low/);
    return () => press(page, /^High/);
  },
  async (page) => {
    await startGame(page, "rps");
    await press(page, "Rock");
    return () => press(page, "Paper");
  },
  async (page) => {
    await startGame(page, "odds");
    await press(page, "1 in 3");
    return () => press(page, "2");
  },
];

/** The frames of `act`, each a PNG with the milliseconds for which it shows. */
async function film(page, act) {
  const frames = [{ picture: await page.screenshot(), time: Date.now() }];
  const session = await page.context().newCDPSession(page);
  session.on("Page.screencastFrame", ({ data, sessionId }) => {
    const frame = { picture: Buffer.from(data, "base64"), time: Date.now() };
    if (frame.time - frames.at(-1).time >= FRAME) frames.push(frame);
    else frames.at(-1).picture = frame.picture;
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Page.startScreencast", { format: "png" });
  await page.waitForTimeout(400);
  await act();
  await page.waitForTimeout(900);
  await session.detach();
  const end = Date.now();
  return frames.map(({ picture, time }, index) => ({
    picture,
    lasts: Math.max(1, (frames[index + 1]?.time ?? end) - time),
  }));
}

const browser = await launch();
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-film-"));
const cleanUps = [() => fs.rmSync(folder, { recursive: true })];
const run = { after: (cleanUp) => cleanUps.push(cleanUp) };
try {
  const page = await open(run, browser, (await serve(run, "--seed", "7")).url, SCREEN);
  const frames = [];
  for (const getReady of SCENES) frames.push(...(await film(page, await getReady(page))));
  const inputs = frames.flatMap(({ picture, lasts }, index) => {
    const file = path.join(folder, `${index}.png`);
    fs.writeFileSync(file, picture);
    return ["-d", String(lasts), file];
  });
  const output = fileURLToPath(new URL("../docs/pictures/tour.webp", import.meta.url));
  execFileSync("img2webp", ["-kmax", "0", "-lossy", "-q", "70", ...inputs, "-o", output]);
} finally {
  await Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
  await browser.close();
}
