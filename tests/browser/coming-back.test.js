// Coming back on another device, with both screens open.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, assertAccessible, launch, move, open, serve, startGame } from "./harness.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Checks that both screens show one number, and answers. */
async function answer(asker, holder, label) {
  const number = await asker.locator("html[data-connected] .back-number").textContent();
  await holder.getByRole("alert").getByText(number).waitFor();
  for (const page of [asker, holder]) await assertAccessible(page, ["light"]);
  await button(holder, label).click();
  await holder.locator(".back-request").waitFor({ state: "detached" });
}

test("a family phone is let in, and later gets its games back with no cookie", async (t) => {
  const server = await serve(t);
  const host = await open(t, browser, `${server.url}/you`);
  await button(host, "Let them connect").click();
  const link = await host.getByRole("textbox", { name: "Link" }).inputValue();
  const phone = await open(t, browser, link, PHONE);
  await phone.getByLabel("Your name").fill("Gran");
  await button(phone, "Ask the host").click();
  await answer(phone, host, "Allow");
  await host.locator(".own-family").getByText("Gran").waitFor();
  await phone.getByText("What shall we play?").waitFor();
  await startGame(phone, "connect4", { vs: "friend" });
  await move(phone, () => phone.locator('[value="drop 4"]').click());
  const game = new URL(phone.url()).pathname;

  await phone.context().clearCookies();
  await phone.goto(link);
  await button(phone, "Gran").click();
  await answer(phone, host, "Decline");
  await phone.locator("main").getByText("Your request was declined.").waitFor();
  await assertAccessible(phone, ["light"]);
  await button(phone, "Gran").click();
  await answer(phone, host, "Allow");
  await phone.locator(`a[href="${game}"]`).waitFor();
  assert.equal(await host.locator(".own-family li").count(), 1);
});

test("a browser becomes the host by the host's link, whose key leaves the address bar", async (t) => {
  const server = await serve(t);
  const page = await open(t, browser, server.url, { keyless: true });
  await page.getByText("Open the host’s link").waitFor();
  await page.goto(`${server.url}/?key=${server.key}`);
  assert.equal(page.url(), `${server.url}/`);
  await button(page, "Game night").waitFor();
});

test("a guest with a new phone gets their place in the room back", async (t) => {
  const server = await serve(t, "--lan");
  const host = await open(t, browser, `${server.url}/room`);
  const link = await host.getByRole("textbox", { name: "Link" }).first().inputValue();
  const old = await open(t, browser, link, PHONE);
  await old.getByLabel("Your name").fill("Ada");
  await old.keyboard.press("Enter");
  await old.locator("#door").waitFor({ state: "detached" });

  const phone = await open(t, browser, link, PHONE);
  await phone.getByRole("link", { name: "I was here before" }).click();
  await button(phone, "Ada").click();
  await answer(phone, host, "Allow");
  await phone.waitForURL(link);
  await phone.locator("main").getByText("Ada").first().waitFor();
  await old.locator("#door").waitFor();
});

test("an invited friend gets their seat back in another browser", async (t) => {
  const server = await serve(t);
  const ada = await open(t, browser, `${server.url}/new/connect4?with=link&name1=Ada`);
  await button(ada, "Invite a friend").click();
  const link = await ada.getByRole("textbox", { name: "Link" }).inputValue();
  const inChatApp = await open(t, browser, link, PHONE);
  await inChatApp.getByLabel("Your name").fill("Bo");
  await button(inChatApp, "Join the game").click();
  await ada.locator(".table").waitFor();
  await move(ada, () => ada.locator('[value="drop 4"]').click());

  const bo = await open(t, browser, link, PHONE);
  await bo.getByRole("link", { name: "I was here before" }).click();
  await button(bo, "Bo").click();
  await answer(bo, ada, "Allow");
  await inChatApp.getByText("You are watching this game.").waitFor();
  await bo.locator("html[data-connected] .table").waitFor();
  await move(ada, () => bo.locator('[value="drop 3"]').click());
});
