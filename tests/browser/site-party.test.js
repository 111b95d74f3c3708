// Game nights and invitations that the site hosts, over WebRTC and a relay on loopback.
// scripts/check-site-nat plays them between networks, and tests/server/walls.rs tries every route.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, describe, test } from "node:test";

import { SITE, gzipped, hostFiles } from "./file-host.js";
import { assertAccessible } from "./harness.js";
import { makeDeck, photosShow } from "./photos.js";
import {
  command,
  drop,
  giveName,
  hasChips,
  hostNight,
  invite,
  join,
  laptop,
  launchForParties,
  noteConnections,
  phone,
  playConnect4,
  playOn,
  post,
  runKnockout,
  windowOf,
} from "./site-party.js";
import { drive, engines } from "./webdriver.js";

const browser = await launchForParties();
after(() => browser.close());

const NAMES = ["Ada", "Ben", "Cy", "Zoë", "小雨", "<b>Eve"];

/** Collects what a guest's page says that it left out of the host's HTML. */
function leftOutOn({ page }) {
  const lines = [];
  page.on("console", (line) => line.text().startsWith("Left out") && lines.push(line.text()));
  return lines;
}

/** Asks for an address through a page's own line, and gives the status. */
const statusOf = (window, address, method = "GET") =>
  window.run(
    async ([address, method]) => {
      const { href } = document.querySelector('[href$="/network.js"]');
      return (await (await import(href)).request(address, { method }))?.status;
    },
    [address, method],
  );

/** Run in the host's page, this adds to the `main` of each page that its Router gives a guest. */
function tamper() {
  const { addEventListener } = Worker.prototype;
  Worker.prototype.addEventListener = function (type, listener) {
    const changed = (event) => {
      const add = (text) => text.replace("</main>", `${window.extra ?? ""}</main>`);
      const { reply, update } = event.data ?? {};
      if (reply?.text.includes('id="sit"')) reply.text = add(reply.text);
      if (update?.regions.join().includes('id="sit"'))
        update.regions = update.regions.map((part) =>
          typeof part === "string" ? add(part) : part,
        );
      listener(event);
    };
    addEventListener.call(this, type, changed);
  };
}

/** Run in a page, this leaves its connections no way through, as a strict network does. */
function blockConnections() {
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(options) {
      super({ ...options, iceTransportPolicy: "relay" });
    }
  };
}

function whenDevicesConnect() {
  test("six guests play a night to its podium, and a television watches", async (t) => {
    const site = await hostFiles(t);
    const host = await laptop(t, browser);
    await host.go(site.url);
    assert.equal(await statusOf(host, "/"), 200);
    assert.equal(site.relay.connections(), 0);
    const link = await hostNight(host, site.url);
    await host.shows("#hosting-note", "Keep this tab open");
    await assertAccessible(host.page, ["light"]);

    const guests = [];
    for (const name of NAMES) {
      const prepare = (page) => page.addInitScript(noteConnections);
      guests.push(await phone(t, browser, { prepare, locale: name === "Zoë" ? "fr" : "en" }));
    }
    const leftOut = guests.map(leftOutOn);
    const fetched = new Set();
    guests[0].page.on("request", (request) => fetched.add(request.url()));
    await Promise.all(guests.slice(0, -1).map((guest, at) => join(guest, link, NAMES[at])));
    await guests[3].shows('html[lang="fr"] #menu', "Couleurs");

    // The last types the code, and waits for the host's yes.
    const [late, code] = [guests.at(-1), await host.page.locator("#short-code").textContent()];
    await late.go(`${site.url}join`);
    await late.shows("#site-introductions:visible", "see each other’s internet addresses");
    await assertAccessible(late.page, ["light"]);
    await late.fill("[name=code]", code.toLowerCase());
    await late.page.keyboard.press("Enter");
    await giveName(late, NAMES.at(-1));
    const number = await late.page.locator(".back-number").textContent();
    await host.shows(".back-request", number);
    await host.click(".back-request [value=true]");
    await late.shows("html[data-connected] #phone");
    assert.equal(late.page.url(), link);

    const television = await laptop(t, browser);
    leftOut.push(leftOutOn(television));
    await television.go(`${await host.page.locator("#watch-link").inputValue()}).`);
    await television.shows("html[data-connected] #big-screen", NAMES.at(-1));

    await Promise.all(guests.map(playOn));
    await runKnockout(host, link);
    await television.shows("#screen-podium");
    for (const guest of guests) {
      await guest.shows("#phone-podium");
      assert.equal(await guest.run(() => window.connections.length), 1);
    }
    assert.deepEqual(leftOut.flat(), []);

    // The picture of a guest's card is drawn in the page.
    const files = [...fetched]
      .filter((url) => !url.startsWith("blob:"))
      .map((url) => new URL(url).pathname.slice(new URL(site.url).pathname.length));
    assert.deepEqual(
      files.filter((file) => /wasm|worker/.test(file)),
      [],
    );
    const zipped = (file) => gzipped(path.join(SITE, file.replace(/\/$/, "/index.html")));
    const bytes = [...new Set(files)].reduce((sum, file) => sum + zipped(file).length, 0);
    assert.ok(bytes < 200_000, `a guest fetched ${bytes} bytes`);
    t.diagnostic(`A guest fetched ${bytes} bytes, gzipped`);
    for (const secret of [link.split("/").pop(), code, "a=fingerprint", "candidate:"])
      assert.ok(!site.relay.heard.join().includes(secret), `the relay read ${secret}`);

    await post(host, "/room/end");
    await guests[0].shows("#farewell");
  });

  test("an invitation lasts through reloads, a closed tab and a second tab", async (t) => {
    const site = await hostFiles(t);
    let host = await laptop(t, browser);
    const guest = await phone(t, browser);
    const leftOut = leftOutOn(guest);
    await join(guest, await invite(host, site.url, "connect4"), "Ben");
    await drop(host, 1, 1);
    await guest.page.reload();
    await drop(guest, 2, 2);

    // The host is warned. Staying on the page keeps the guest connected.
    host.page.removeAllListeners("dialog");
    const warning = host.page.waitForEvent("dialog");
    await host.page.close({ runBeforeUnload: true });
    await (await warning).dismiss();
    host = windowOf(host.page);
    await drop(host, 1, 3);
    await hasChips(guest, 3);
    await host.page.reload();
    await drop(guest, 2, 4);

    const [context, address] = [host.page.context(), host.page.url()];
    const second = windowOf(await context.newPage());
    await second.go(address);
    await drop(second, 1, 5);
    await hasChips(guest, 5);
    await host.page.close();
    await drop(guest, 2, 6);
    await hasChips(second, 6);

    await second.page.close();
    await guest.shows("#connection", "Reconnecting");
    host = windowOf(await context.newPage());
    await host.go(address);
    await drop(host, 1, 7);
    await guest.shows("#ending[open]", "Ada wins");
    assert.deepEqual(leftOut, []);
  });

  test("a guest sees the host's photos in Memory, and nothing else of the host's", async (t) => {
    const site = await hostFiles(t);
    const [host, guest] = [await laptop(t, browser), await phone(t, browser)];
    await host.go(`${site.url}#/decks`);
    await makeDeck(host.page);
    const deck = host.page.url().match(/decks\/(\w+)/)[1];
    const link = await invite(host, site.url, "memory", { deck, pairs: 3, people: 2 });
    await join(guest, link, "Ben");
    await host.click('[value="flip 1 1"]');
    await photosShow(guest.page, 1);

    for (const address of ["/history", "/you/download", `/decks/${deck}`, "/room", "/join"])
      assert.equal(await statusOf(guest, address), 403, address);
    assert.equal(await statusOf(guest, "/you/delete", "POST"), 403);
    const own = new URL(link).hash.slice(1);
    const statuses = await guest.run(async (own) => {
      const { request } = await import(document.querySelector('[href$="/network.js"]').href);
      const answers = await Promise.all(Array.from({ length: 200 }, () => request(own, {})));
      return [...new Set(answers.map((answer) => answer?.status ?? "refused"))].sort();
    }, own);
    assert.deepEqual(statuses, [200, "refused"]);
  });

  test("what a host sends runs no script, and reaches nothing that the guest has stored", async (t) => {
    const site = await hostFiles(t);
    const host = await laptop(t, browser, { prepare: (page) => page.addInitScript(tamper) });
    const link = await invite(host, site.url, "rps");
    const shell = new URL(await host.page.locator("[data-worker]").getAttribute("src"), site.url);
    const run = "window.hasRun = true";
    const extra = `<div id="extra">
    <script>${run}</script><script type="module" src="${shell}"></script>
    <img src="${site.url}probe" onerror="${run}"><img srcset="${site.url}probe" name="body">
    <svg onload="${run}"><use href="${site.url}probe#a"/><a href="javascript:${run}"><text>a</text></a></svg>
    <iframe src="${site.url}"></iframe><object data="${site.url}"></object><base href="${site.url}probe">
    <meta http-equiv="refresh" content="0; ${site.url}probe"><link rel="stylesheet" href="${site.url}probe">
    <style>* { display: none }</style><a href="javascript:${run}" style="color: red">b</a>
    <p data-script="${shell}"></p><p data-script="/assets/0/../../main.js"></p>
    <p data-script="/assets/0/%2e%2e/%2e%2e/main.js"></p><p data-script="${site.url}probe.js"></p>
    <form id="preference-form" name="querySelector"><input name="theme" value="x"></form>
  </div>`;
    await host.run((extra) => (window.extra = extra), extra);

    // The policy would stop most of this too, so it is set aside to test the first wall alone.
    const guest = await phone(t, browser, { bypassCSP: true });
    const fetched = [];
    guest.page.on("request", (request) => fetched.push(request.url()));
    await guest.go(link);
    await guest.shows("html[data-connected] #extra");
    const left = await guest.page.locator("#extra").innerHTML();
    assert.deepEqual(left.match(/ (?!data-)[\w-]+="[^"]*"/g), [' name="theme"', ' value="x"']);
    assert.doesNotMatch(left, /<(script|iframe|object|base|meta|link|style)/);
    assert.equal(await guest.run(() => window.hasRun), undefined);
    assert.deepEqual(await guest.run(() => indexedDB.databases()), []);
    assert.deepEqual(
      fetched.filter((url) => url.includes("probe") || url.startsWith(shell.href)),
      [],
    );
    const policy = await guest.page.locator("meta[http-equiv]").getAttribute("content");
    assert.match(policy, /^default-src 'self';.* worker-src 'none'/);
  });

  test("the test build names no public service", () => {
    const texts = fs
      .readdirSync(SITE, { recursive: true })
      .filter((file) => /\.(js|html)$/.test(file));
    const naming = (file) =>
      /stuns?:\w|stun\$|wss:\/\/|nos\.lol/.test(fs.readFileSync(path.join(SITE, file)));
    assert.deepEqual(texts.filter(naming), []);
  });

  test(
    "Firefox hosts Chromium, and is its guest",
    { skip: !engines.includes("firefox") },
    async (t) => {
      const site = await hostFiles(t);
      const [firefox, chromium] = [await drive("firefox"), await laptop(t, browser)];
      t.after(firefox.quit);
      await join(chromium, await invite(firefox, site.url, "connect4"), "Ben");
      await Promise.all([playConnect4(firefox, true), playConnect4(chromium, false)]);

      const link = await hostNight(chromium, site.url);
      const other = await phone(t, browser);
      await Promise.all([join(firefox, link, "Ada"), join(other, link, "Ben")]);
      await Promise.all([firefox, other].map(playOn));
      await runKnockout(chromium, link);
      await firefox.shows("#phone-podium");
    },
  );
}

function whenDevicesCannotConnect() {
  const says = (window, words) => window.shows("#site-trouble p:visible", words);

  test("both sides are told of a blocked network, and no guest trusts another key", async (t) => {
    const site = await hostFiles(t);
    const host = await laptop(t, browser);
    const link = await hostNight(host, site.url);
    const prepare = (page) => page.addInitScript(blockConnections);
    const [blocked, doubter] = [await phone(t, browser, { prepare }), await phone(t, browser)];
    await blocked.go(link);
    await doubter.go(link.replace(/\?\w+/, "?0123456789abcdefghjk"));
    await says(blocked, "blocks the connection");
    await says(host, "Someone is trying to join");
    await assertAccessible(blocked.page, ["light"]);
    await says(doubter, "");
    assert.equal(await doubter.page.locator("#newcomer").count(), 0);
  });

  test("both sides are told when the relays are down, and meet once they are back", async (t) => {
    const site = await hostFiles(t);
    site.relay.isDown = true;
    const [host, guest] = [await laptop(t, browser), await phone(t, browser)];
    await guest.go(await hostNight(host, site.url));
    for (const window of [host, guest]) await says(window, "cannot reach the services");
    site.relay.isDown = false;
    for (const window of [host, guest]) await window.run(() => dispatchEvent(new Event("online")));
    await guest.shows("#newcomer");
    for (const window of [host, guest]) await window.shows("#site-trouble[hidden]");
  });

  test("a wrong code is named as such", async (t) => {
    const guest = await phone(t, browser);
    await guest.go(`${(await hostFiles(t)).url}join/#/code/BBBBBB/back`);
    await says(guest, "No game night was found with that code");
    await guest.click("#site-trouble a");
    await guest.shows("[name=code]:visible");
  });

  test("a link that is cut short, or is the host's own address, is named as such", async (t) => {
    const [guest, { url }] = [await phone(t, browser), await hostFiles(t)];
    const secret = "a".repeat(20);
    for (const cut of [`?${secret}#/room/${secret.slice(6)}`, `?${secret}`]) {
      await guest.go(`${url}join/${cut}`);
      await says(guest, "Part of this link is missing");
    }
    await guest.go(`${url}#/room/${secret}`);
    await guest.shows("#say", "ask them to press “Copy link”");
  });

  test("the timer stands still while the host's tab is frozen, and the night outlasts its crash", async (t) => {
    const site = await hostFiles(t);
    const host = await laptop(t, browser);
    const link = await hostNight(host, site.url);
    const guests = [await phone(t, browser), await phone(t, browser)];
    await Promise.all(guests.map((guest, at) => join(guest, link, NAMES[at])));
    await command(host, link, "timer", { seconds: 120 });
    await command(host, link, "start", { round: "knockout" });
    await guests[0].shows("#phone-rules");
    await command(host, link, "hurry");
    await guests[0].shows("#move [value^=throw]");
    const timeLeft = () =>
      guests[0].run(async () => {
        const { here, request } = await import(
          document.querySelector('[href$="/network.js"]').href
        );
        return Number((await request(here().href, {})).text.match(/data-left="(\d+)"/)[1]);
      });
    const [before, began] = [await timeLeft(), performance.now()];
    // Chromium will not freeze a page that a test drives, so a request that blocks stops its worker.
    const held = new Promise((resolve) => host.page.context().route("**/held", resolve));
    const blocked = host.page.workers()[0].evaluate(() => {
      const request = new XMLHttpRequest();
      request.open("GET", "held", false);
      request.send();
    });
    const route = await held;
    const frozenAt = performance.now();
    await guests[0].shows("#connection", "Reconnecting");
    const frozen = performance.now() - frozenAt;
    await Promise.all([route.fulfill(), blocked]);
    const counted = before - (await timeLeft());
    assert.ok(counted < performance.now() - began - frozen / 2, `${counted} ms were counted`);
    await guests[0].shows("html[data-connected] #connection:empty");

    await guests[0].click("#move [value^=throw]");
    await guests[0].until(() => !document.querySelector("#move [value^=throw]:enabled"));
    const context = host.page.context();
    const devtools = await context.newCDPSession(host.page);
    // It never answers.
    await Promise.race([host.page.waitForEvent("crash"), devtools.send("Page.crash")]);
    await guests[1].page.reload();
    const reopened = windowOf(await context.newPage());
    await reopened.go(site.url);
    await reopened.click('form[action="/room/open"] button');
    // The first throw was kept, so only the other guest is waited for.
    await reopened.shows("#waiting", NAMES[1]);
    assert.doesNotMatch(await reopened.page.locator("#waiting").textContent(), /Ada/);
    await guests[1].shows("html[data-connected] #move [value^=throw]:enabled");
    await guests[0].shows("html[data-connected] #connection:empty");
  });
}

// The second lot mostly wait for a time limit, which they can do together and beside the first.
describe("the site as a host", { concurrency: true }, () => {
  describe("when devices connect", { concurrency: false }, whenDevicesConnect);
  describe("when they cannot", { concurrency: true }, whenDevicesCannotConnect);
});
