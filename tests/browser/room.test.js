// Game night around the games: getting in, staying connected, and what the host can do.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  GUEST_ADDRESS,
  GUEST_HOST,
  PHONE,
  assertAccessible,
  launch,
  open,
  scriptsLoaded,
  serve,
} from "./harness.js";
import {
  button,
  chips,
  connected,
  drop,
  gather,
  giveName,
  hears,
  openRemote,
  press,
  printedInvitation,
  resign,
  shows,
  standing,
} from "./party.js";
import { relay } from "./relay.js";

const browser = await launch({ guestAddress: GUEST_ADDRESS });
after(() => browser.close());

const ONE_THEME = ["light"];

test("the button opens the room, a guest joins by its link, and the night ends", async (t) => {
  const server = await serve(t);
  const host = await open(t, browser, server.url);
  const early = await open(t, browser, "about:blank");
  const frontPage = `http://${GUEST_HOST}:${server.port}/`;
  await assert.rejects(early.goto(frontPage), /ERR_CONNECTION_REFUSED/);

  const printed = printedInvitation(server);
  await button(host, "Game night").click();
  const link = await host.locator("#link").inputValue();
  assert.match(await printed, /█▀+█/);
  assert.ok((await printed).includes(`Or open ${link}\n`));

  const phone = await open(t, browser, link, PHONE);
  assert.deepEqual(await phone.evaluate(() => [isSecureContext, "clipboard" in navigator]), [
    false,
    false,
  ]);
  await assertAccessible(phone);
  await connected(host);
  const name = "<i>Ada</i> & co";
  await Promise.all([hears(host, `${name} has arrived.`), giveName(phone, name)]);
  await standing(host, name, 0);
  assert.equal(await host.locator("main i").count(), 0);
  assert.equal(await phone.locator("nav, #invitation, #remote").count(), 0);
  await assertAccessible(host);
  await assertAccessible(phone, ["dark"]);

  await phone.goto(frontPage);
  await connected(phone);
  assert.equal(phone.url(), link);

  const twin = await open(t, browser, link);
  await twin.getByLabel("Your name").fill(name.toUpperCase());
  await button(twin, "Join the room").click();
  await shows(twin, "#notice[open]", "is here already");

  await host.getByRole("link", { name: "Connect 4", exact: true }).click();
  await button(host, "Play").click();
  await resign(phone);
  await button(host.locator("#ending"), "Another game").click();
  await host.locator("#lobby").waitFor();
  await openRemote(host, "End game night");
  await assertAccessible(host, ONE_THEME);
  await button(host, "End it").click();
  await shows(phone, "#farewell", name);
  await host.waitForURL("**/evenings/*");
  await shows(host, ".score-list", name);
  await host.goto(server.url);
  await button(host, "Game night").click();
  assert.notEqual(await host.locator("#link").inputValue(), link);
  assert.equal((await phone.reload()).status(), 404);
});

test("a guest chooses an avatar, and sees it in its color before joining", async (t) => {
  const { host, link } = await gather(t, browser);
  const phone = await open(t, browser, link, PHONE);
  await scriptsLoaded(phone);
  const colorOf = (part) => part.evaluate((it) => getComputedStyle(it).color);
  await phone.getByLabel("Teapot").check();
  await phone.getByLabel("Purple").check();
  const purple = await colorOf(phone.locator("[name=color]:checked + *"));
  assert.equal(await colorOf(phone.locator("[name=shape]:checked + *")), purple);
  await giveName(phone, "Ada");
  assert.equal(await colorOf(host.locator('#scoreboard svg:has([href$="#teapot"])')), purple);
});

test("the host chooses another address, and copies the link with no clipboard API", async (t) => {
  const { host, server } = await gather(t, browser);
  const code = () => host.locator(".qr path").getAttribute("d");
  const before = await code();
  await button(host, "Cannot connect?").click();
  await assertAccessible(host, ONE_THEME);
  await host.getByLabel("Address in the QR code").fill("not an address");
  await button(host, "Use it").click();
  await shows(host, "#notice[open]", "Enter a name or an IPv4");
  await button(host, "OK").click();
  await host.getByLabel("Address in the QR code").fill("den.test");
  await button(host, "Use it").click();
  await host.locator(`#link[value^="http://den.test:${server.port}/room/"]`).waitFor();
  assert.notEqual(await code(), before);
  await host.keyboard.press("Escape");

  const link = await host.locator("#link").inputValue();
  await host.evaluate(() => {
    delete Navigator.prototype.clipboard;
    document.addEventListener("copy", () => (window.copied = String(getSelection())));
  });
  await button(host, "Copy link").click();
  await shows(host, "#toast", "Link copied.");
  assert.equal(await host.evaluate(() => window.copied), link);

  await host.evaluate(() => void (document.execCommand = () => false));
  await button(host, "Copy link").click();
  await shows(host, "#toast", "The link is selected.");
  assert.equal(await host.evaluate(() => String(getSelection())), link);
});

test("a seat outlasts a reload, a lost signal and a killed server", async (t) => {
  const party = await gather(t, browser);
  const line = await relay(t, party.server, GUEST_ADDRESS);
  const ada = await open(t, browser, line.to(party.link), PHONE);
  await giveName(ada, "Ada");
  party.guests.push(ada);
  const ben = await party.arrive("Ben");
  const { host } = party;
  // The line is cut too, so that the server need not wait for a silent socket to time out.
  const setSignal = async (isOn) => {
    line.fate = () => (isOn ? 0 : "cut");
    if (!isOn) line.cutAll();
    await ada.context().setOffline(!isOn);
  };
  await party.play("Connect 4");
  await drop(ada, 1);
  await ben.reload();
  await drop(ben, 2);
  await drop(ada, 1);

  await Promise.all([hears(ben, "Ada is away."), setSignal(false)]);
  await shows(host, ".plaque", /Ada\s+away/);
  await shows(ada, "#connection", "Reconnecting");
  await drop(ben, 2);
  await Promise.all([hears(ben, "Ada is back."), setSignal(true)]);
  await chips(ada, 4);
  await drop(ada, 1);

  await party.server.kill();
  await shows(ben, "#connection", "Reconnecting");
  await party.server.start([]);
  await button(host, "Open the room").click();
  await connected(ben);
  await drop(ben, 2);

  await party.server.kill();
  await party.server.start();
  await connected(ada);
  await drop(ada, 1);
  await standing(host, "Ada", 100);
  await ada.locator("#connection:empty").waitFor({ state: "attached" });
});

test("a socket that goes silent is replaced", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const [ada, ben] = party.guests;
  let isAsleep = false;
  await ben.clock.install();
  await ben.routeWebSocket(/live/, (socket) => {
    const goesDead = !isAsleep;
    socket.connectToServer().onMessage((message) => (goesDead && isAsleep) || socket.send(message));
  });
  await ben.reload();
  await party.play("Connect 4");
  isAsleep = true;
  await drop(ada, 4);
  await chips(ben, 0);
  await ben.clock.fastForward("02:00");
  await drop(ben, 4);
  await chips(ada, 2);
});

test("a double tap, or a request sent twice, acts once", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const [host, ada, ben] = [party.host, ...party.guests];
  await party.play("Connect 4");
  const sent = ada.waitForRequest(/actions$/);
  await button(ada, "Drop in column 4").dblclick();
  await drop(ben, 3);
  await chips(ada, 2);
  const resend = async ([address, body]) =>
    (await fetch(address, { method: "POST", body: new URLSearchParams(body) })).status;
  const request = await sent;
  assert.equal(await ada.evaluate(resend, [request.url(), request.postData()]), 409);
  await drop(ada, 5);
  await shows(host, "#say", "column 5");
  await chips(host, 3);

  // Ben's button takes the place of Ada's between two taps. With time stopped, they are always quick.
  await openRemote(host, "Guests");
  await host.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }));
  const { x, y } = await button(host, "Remove Ada").boundingBox();
  await host.mouse.click(x + 20, y + 20);
  await button(host, "Remove Ada").waitFor({ state: "detached" });
  const under = await host.evaluate(
    (at) => document.elementFromPoint(...at).closest("li")?.textContent,
    [x + 20, y + 20],
  );
  assert.match(under, /Remove Ben/);
  await host.mouse.click(x + 20, y + 20);
  await host.getByLabel("Add someone").fill("Gran");
  await button(host, "Add").click();
  await standing(host, "Gran", 0);
  await standing(host, "Ben", 0);
});

test("the host hands a seat to a late arrival or the computer, and removes a guest", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const [host, ada, ben] = [party.host, ...party.guests];
  await party.play("Connect 4");
  await drop(ada, 4);
  await shows(host, "#game #invitation", "Scan to join");
  const code = await host.locator(".qr").boundingBox();
  assert.ok(code.width > 100 && code.y + code.height < host.viewportSize().height);
  await assertAccessible(host);
  const cy = await party.arrive("Cy", PHONE);
  await chips(cy, 1);
  await assertAccessible(cy, ONE_THEME);

  const handOver = async (name, label) => {
    await host.getByLabel(`Give ${name}'s seat to`).selectOption({ label });
    await press(host, `Hand over ${name}'s seat`);
  };
  await openRemote(host, "Guests");
  await assertAccessible(host, ["dark"]);
  const seat = host.getByLabel("Give Ada's seat to");
  await seat.selectOption({ label: "Computer: Hard" });
  await party.arrive("Di");
  assert.equal(await seat.inputValue(), "hard");
  await handOver("Ben", "Cy");
  await shows(ben, "#watching", "You are watching");
  await drop(cy, 4);
  await handOver("Ada", "Computer: Easy");
  await chips(cy, 3);

  await Promise.all([hears(ada, "Ben has left."), press(host, "Remove Ben")]);
  await shows(ben, "#farewell", "You have been removed");

  // Nobody who has gone home is dealt into the rematch.
  await handOver("The computer", "Ada");
  await resign(cy);
  await shows(host, "#ending[open]", "Ada wins");
  await button(host.locator("#ending"), "Close").click();
  await press(host, "Remove Cy");
  await button(ada, "Rematch").click();
  await shows(ada, ".plaque", "Computer");
  await chips(ada, 1);
});

test("a name that the host is typing outlasts an arrival, and goes once it is added", async (t) => {
  const party = await gather(t, browser);
  const field = party.host.getByLabel("Add someone");
  await openRemote(party.host, "Guests");
  await field.fill("Gran");
  await party.arrive("Ada");
  assert.equal(await field.inputValue(), "Gran");
  await button(party.host, "Add").click();
  await standing(party.host, "Gran", 0);
  assert.equal(await field.inputValue(), "");
});

test("someone who is away is neither dealt in nor offered to the winner", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben", "Cy");
  const [host, ada, , cy] = [party.host, ...party.guests];
  await party.play("Connect 4");
  await resign(ada);
  await button(host, "Winner plays next").waitFor();
  await party.guests.pop().goto("about:blank");
  await button(host, "Winner plays next").waitFor({ state: "detached" });

  await button(host.locator("#ending"), "Another game").click();
  await party.play("Over/Under Seven");
  assert.deepEqual(await host.locator(".plaque bdi").allInnerTexts(), ["Ada", "Ben"]);

  // Removed and back again, Ada has her old seat and no second one.
  await openRemote(host, "Guests");
  await press(host, "Remove Ada");
  await ada.goto(party.link);
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Join the room");
  await host.keyboard.press("Escape");
  await press(host, "Allow");
  await cy.goto(party.link);
  for (const page of [ada, cy]) await press(page, "Join the game");
  assert.deepEqual(await cy.locator(".plaque bdi").allInnerTexts(), ["Ada", "Ben", "Cy"]);
});

test("the settings page takes in arrivals, and someone can play on the host's screen", async (t) => {
  const party = await gather(t, browser);
  const { host } = party;
  await openRemote(host, "Guests");
  await host.getByLabel("Add someone who plays on this screen").fill("Gran");
  await press(host, "Add");
  await host.keyboard.press("Escape");
  await host.getByRole("link", { name: "Over/Under Seven" }).click();
  await shows(host, ".rules", "richest");
  await button(host, "Play").click();
  await shows(host, "#notice[open]", "at least two players");
  await button(host, "OK").click();

  const ada = await open(t, browser, party.link, PHONE);
  await giveName(ada, "Ada");
  await host.getByRole("checkbox", { name: "Ada", checked: true }).waitFor();
  await assertAccessible(host);
  await button(host, "Play").click();
  for (const page of [host, ada]) await page.locator("button.area[value=low]").click();
  await shows(host, ".recent", "Roll 2 of 10");

  await button(host, "Another game").click();
  await button(host, "Choose another").click();
  await shows(ada, "#phone", "The host is choosing");
});
