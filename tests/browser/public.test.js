// `serve --public` and `serve --url` behind a real Caddy with its own certificates, all on loopback.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { promisify } from "node:util";

import { BINARY, PHONE, assertAccessible, launch, open } from "./harness.js";
import { button, chips, drop, shows } from "./party.js";
import { invite } from "./players.js";
import { caddy, funnel, serveBehind } from "./proxies.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function behindCaddy(t, proxy = caddy, flag = "--public") {
  const visit = (address, more) => open(t, browser, address, { ignoreHTTPSErrors: true, ...more });
  return { ...(await serveBehind(t, proxy, flag)), visit };
}

async function sit(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the game").click();
}

test("a friend plays by link, over WebSockets and through a restart", async (t) => {
  const { server, origin, visit, log, errors } = await behindCaddy(t);
  const ada = await visit(origin);
  const [cookie] = await ada.context().cookies();
  assert.ok(cookie.secure && cookie.httpOnly);
  await ada.getByRole("link", { name: "Connect 4", exact: true }).click();
  await invite(ada, "Ada");
  const link = await ada.getByRole("textbox", { name: "Link" }).inputValue();
  assert.ok(link.startsWith(`${origin}/invite/`), link);
  await assertAccessible(ada);

  const bo = await visit("about:blank", PHONE);
  const frames = [];
  bo.on("websocket", (socket) => socket.on("framereceived", () => frames.push(socket.url())));
  await bo.goto(link);
  await assertAccessible(bo, ["light"]);
  await sit(bo, "Bo");
  await drop(ada, 4);
  await bo.waitForFunction(() => document.title.startsWith("Your turn!"));
  await assertAccessible(bo, ["light"]);
  await drop(bo, 1);
  assert.ok(frames.some((url) => url.startsWith("wss://")));
  const watcher = await visit(link);
  await watcher.getByText("You are watching this game.").waitFor();

  server.process.kill("SIGTERM");
  assert.deepEqual(await once(server.process, "exit"), [0, null]);
  // Caddy logs each request that it cannot pass on, as the open pages try to reconnect.
  while (!log().includes('"status":502')) await once(errors, "data");
  assert.ok(!log().includes(new URL(link).pathname));
  await server.start();
  for (const [page, column] of [
    [ada, 4],
    [bo, 1],
    [ada, 4],
    [bo, 1],
    [ada, 4],
  ])
    await drop(page, column);
  await chips(watcher, 7);
  await button(bo, "Ask for a rematch").click();
  await button(ada, "Accept the rematch").click();
  await chips(bo, 0);

  for (const [page, words] of [
    [bo, "Ada won"],
    [watcher, "Nothing played yet"],
  ]) {
    await page.goto(`${origin}/history`);
    await shows(page, "main", words);
  }
  await bo.goto(`${origin}/you`);
  await assertAccessible(bo);
});

test("a visitor opens a game night, a stranger joins by its code, and a reported host is removed", async (t) => {
  const { server, origin, visit } = await behindCaddy(t);
  const host = await visit(origin);
  await button(host, "Game night").click();
  const code = await host.locator("#short-code").textContent();
  const guest = await visit(origin, PHONE);
  await guest.getByRole("link", { name: "Join a game night" }).click();
  await guest.getByLabel("The code on the big screen").fill(code);
  await button(guest, "Join").click();
  await guest.getByLabel("Your name").fill("Cy");
  await button(guest, "Join the room").click();
  await shows(host, "#scoreboard bdi", "Cy");

  await guest.locator("button.me").click();
  await guest.locator("#me").getByRole("link", { name: "Report a photo, name or dare" }).click();
  await guest.getByLabel("Something else").fill("The host is rude.");
  await assertAccessible(guest, ["light"]);
  await button(guest, "Send the report").click();
  await shows(guest, "#say", "Thank you");
  await guest.getByRole("link", { name: "Back to the game" }).click();
  await guest.locator("html[data-connected] #phone").waitFor();
  const visitors = (...args) =>
    promisify(execFile)(BINARY, ["visitors", ...args, "--data-dir", server.dataDir]);
  const [reported] = (await visitors("list", "--reported")).stdout.match(/\b[0-9a-f]{32}\b/);
  await visitors("remove", reported);
  await shows(guest, "#say", "Game night is over");
});

test("a host at home plays a distant friend through a tunnel", async (t) => {
  const { server, origin, visit } = await behindCaddy(t, funnel, "--url");
  const ada = await visit(`${server.url}/new/connect4`);
  await invite(ada, "Ada");
  const link = await ada.getByRole("textbox", { name: "Link" }).inputValue();
  assert.ok(link.startsWith(`${origin}/invite/`), link);

  const bo = await visit(link, { ...PHONE, keyless: true });
  await sit(bo, "Bo");
  await drop(ada, 4);
  await drop(bo, 1);
  await chips(ada, 2);
  assert.equal((await bo.goto(`${origin}/history`)).status(), 403);
});
