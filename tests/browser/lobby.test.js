// Planning a night from the big screen and from the host's phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { hostOf } from "./crowd.js";
import { PHONE, assertAccessible, launch, open } from "./harness.js";
import { button, gather, giveName, openRemote, shows } from "./party.js";
import { spilled } from "./spill.js";

const browser = await launch();
after(() => browser.close());

const pressed = (page, name) => page.getByRole("button", { name, pressed: true }).waitFor();

test("the host plans a night, locks the room, and plays again after the finale", async (t) => {
  const party = await gather(t, browser, "Ada", "Ben");
  const { host: screen, server } = party;
  const [phone] = party.guests;
  await button(screen, "Give Ada the remote").click();
  await screen.getByRole("link", { name: "Open the big screen" }).click();
  await screen.locator("html[data-connected] #screen-lobby").waitFor();
  const lobby = screen.locator("#screen-lobby");
  const lineUp = () => lobby.locator(".line-up-preview b").allTextContents();

  await button(lobby, "60 min").click();
  await pressed(lobby, "60 min");
  assert.deepEqual(await screen.evaluate(spilled), []);
  await assertAccessible(screen, ["light"]);
  await button(phone, "Choose the rounds").click();
  await button(phone, "Friends").click();
  await pressed(lobby, "Friends");
  await button(phone, "15 min").click();
  await pressed(lobby, "15 min");
  await assertAccessible(phone, ["light"]);
  const [dropped] = await lineUp();
  await button(phone, `Remove ${dropped}`).first().click();
  await button(lobby, "Put removed rounds back (1)").waitFor();
  const planned = await lineUp();
  assert.ok(!planned.includes(dropped));

  await button(screen, "Stop new guests joining").click();
  await shows(screen, ".join-card", "No new guests can join");
  const late = await open(t, browser, party.link, PHONE);
  await shows(late, "#door", "The host has stopped new guests");
  await button(phone.locator("#remote"), "Start").click();

  const remote = await hostOf(server);
  for (const [index, title] of planned.entries()) {
    const isFinale = index + 1 === planned.length;
    const count = isFinale ? "Finale" : `Round ${index + 1} of ${planned.length}`;
    await shows(screen, "#screen-head .round-count", count);
    assert.equal(await screen.locator("h1").textContent(), title);
    if (isFinale) await shows(phone, ".finale-banner", "Points count double");
    await remote.command("skip", { number: index + 1 });
  }
  await button(phone.locator("#at-podium"), "Play again").click();
  await shows(screen, "#screen-head .round-count", "Round 1 of");

  await remote.command("finish");
  await button(screen.locator("#screen-head"), "Back to the lobby").click();
  await openRemote(phone, "Guests");
  await button(phone, "Let new guests join").click();
  await giveName(late, "Cy");
});
