// Starts the real binary and a real Chromium. PARLOR_BIN and CHROMIUM say where they are, if not
// in target/debug and on PATH.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { notePresses, pressDeliberately } from "./deliberate.js";

/** Guests' own loopback address. As on a real network, a server that is not open refuses it. */
export const GUEST_ADDRESS = "127.0.0.2";
/** The name that guests reach the server by. It leads to loopback, yet is no secure context. */
export const GUEST_HOST = "parlor.test";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const BINARY =
  process.env.PARLOR_BIN ?? fileURLToPath(new URL("../../target/debug/parlor", import.meta.url));

export function findChromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    names.map((name) => path.join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? places.find(fs.existsSync);
  assert.ok(found, "Chromium is not on PATH; set CHROMIUM to its path");
  return found;
}

/** Pages connect to each other by this machine's own addresses, and announce no names to its network. */
export const WEBRTC_FLAGS = [
  "--allow-loopback-in-peer-connection",
  "--disable-features=WebRtcHideLocalIpsWithMdns",
];

/** `guestAddress` is where the guests' name leads. */
export function launch({ guestAddress = "127.0.0.1", flags = [], program = findChromium() } = {}) {
  return chromium.launch({
    executablePath: program,
    args: [
      "--disable-gpu",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${GUEST_HOST} ${guestAddress}`,
      ...flags,
    ],
  });
}

/** The host's cookie of each running server. Only pages at 127.0.0.1 send them. */
const hostCookies = new Map();

/** A server with a data folder of its own. `t.after` is given what cleans it up. */
export async function serve(t, ...flags) {
  const server = {
    dataDir: fs.mkdtempSync(path.join(os.tmpdir(), "parlor-")),
    port: 0,
    async start(more = flags) {
      const args = ["serve", "--no-open", "--port", this.port, "--data-dir", this.dataDir];
      if (!more.includes("--public")) args.push("--address", GUEST_HOST);
      this.process = spawn(BINARY, [...args, ...more], { stdio: ["ignore", "pipe", "inherit"] });
      const lines = on(createInterface(this.process.stdout), "line");
      const nextLine = async () => (await lines.next()).value[0];
      const line = await nextLine();
      this.url = line.match(/http:\/\/[^/]+/)[0];
      this.port = new URL(this.url).port;
      this.key = more.includes("--public") ? undefined : (await nextLine()).split("?key=")[1];
      const cookie = { name: `parlor-host-${this.port}`, value: this.key, url: this.url };
      if (this.key) hostCookies.set(this, cookie);
    },
    /** A request as the host. */
    fetch(address, init) {
      const headers = { cookie: `parlor-host=${this.key}`, ...init?.headers };
      return fetch(new URL(address, this.url), { ...init, headers });
    },
    async kill() {
      if (this.process.kill("SIGKILL")) await once(this.process, "exit");
    },
  };
  await server.start();
  t.after(async () => {
    hostCookies.delete(server);
    await server.kill();
    fs.rmSync(server.dataDir, { recursive: true });
  });
  return server;
}

/**
 * A page in a browser profile of its own, without animation unless `options` asks for it. With
 * `hasty`, even a press that repeats the last comes at once. It is the host unless `keyless`.
 */
export async function open(t, browser, url, { hasty = false, keyless = false, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  if (!keyless) await context.addCookies([...hostCookies.values()]);
  if (!hasty) {
    await context.addInitScript(notePresses);
    context.on("page", pressDeliberately);
  }
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

/** A table's own script is fetched after the table shows. */
export const scriptsLoaded = (page) =>
  page.evaluate(async () => {
    for (const { dataset } of document.querySelectorAll("[data-script]"))
      await import(dataset.script);
  });

/** Waits until a game can be played. */
export async function atTable(page) {
  await page.locator("html[data-connected] .table").waitFor();
  await scriptsLoaded(page);
}

/** The moves of the game that a page shows, as the server has logged them. */
export async function loggedMoves(server, page) {
  const id = (await page.locator("[data-moment]").getAttribute("id")).replace("table-", "");
  const record = await (await server.fetch(`/games/${id}/record`)).text();
  return record.split("\n").filter((line) => /^\d/.test(line));
}

/** Starts a game with `fields` filled in as a link can. Connect 4 is for two people unless they say. */
export async function startGame(page, game, fields = {}) {
  if (game === "connect4") fields = { vs: "friend", ...fields };
  await page.goto(new URL(`/new/${game}?${new URLSearchParams(fields)}`, page.url()).href);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await atTable(page);
}

/** Does something, and waits for the game to move on because of it. */
export async function move(page, act) {
  const before = await page.locator("main").getAttribute("data-revision");
  await act();
  await page.locator(`main:not([data-revision="${before}"])`).waitFor();
}

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** Themes differ only in their colors, so the other rules are run in the first alone. */
const COLOR_RULES = ["color-contrast", "link-in-text-block"];

/** In every theme, axe finds no WCAG 2.2 AA violation and nothing scrolls sideways. */
export async function assertAccessible(page, themes = ["light", "dark", "contrast"]) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const theme of themes) {
    const runOnly = theme === themes[0] ? WCAG : COLOR_RULES;
    const found = await page.evaluate(
      async ([theme, runOnly]) => {
        const root = document.documentElement;
        root.dataset.look = theme;
        // A reaction fades in and out, so it is held where it shows fully.
        const fades = document.getElementById("reactions")?.getAnimations({ subtree: true }) ?? [];
        for (const fade of fades) {
          fade.pause();
          fade.currentTime = fade.effect.getTiming().duration / 4;
        }
        const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
        for (const fade of fades) fade.play();
        const faults = violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html}`),
        );
        return root.scrollWidth > root.clientWidth ? [...faults, "sideways scroll"] : faults;
      },
      [theme, runOnly],
    );
    assert.deepEqual(found, [], `${page.url()} in the ${theme} theme`);
  }
  await page.evaluate(() => document.dispatchEvent(new Event("preferred")));
}
