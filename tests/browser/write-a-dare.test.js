// Write a Dare on a big screen and two phones, one of which has the remote.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openRoom } from "./crowd.js";
import { GUEST_ADDRESS, GUEST_HOST, PHONE, assertAccessible, launch, open } from "./harness.js";
import { button, giveName, shows } from "./party.js";

const browser = await launch({ guestAddress: GUEST_ADDRESS });
after(() => browser.close());

const MARKUP = "<b>a goose</b>";

async function write(phone, words) {
  const field = phone.locator("#write-sheet input");
  const question = await field.getAttribute("data-fresh");
  await field.fill(words);
  await phone.locator("#write-send").click();
  await phone.locator(`[data-fresh="${question}"]`).waitFor({ state: "detached" });
}

test("guests write, the host vetoes one out of the room's sight, and the room votes", async (t) => {
  const { server, host, join } = await openRoom(t);
  const phones = [];
  for (const name of ["Ada", "Ben"]) {
    phones.push(await open(t, browser, `http://${GUEST_HOST}:${server.port}${host.base}`, PHONE));
    await giveName(phones.at(-1), name);
  }
  const [ada, ben] = phones;
  const cleo = await join("Cleo");
  const screen = await open(t, browser, `${server.url}/room/screen`);
  await host.command("audience", { audience: "office" });
  await host.command("timer", { seconds: 120 });
  await host.command("hand", { guest: 1 });
  await host.command("start", { round: "write-a-dare" });
  await host.command("hurry");

  const field = ben.locator("#write-sheet input");
  await field.fill("half a thought");
  await host.command("pause");
  await field.waitFor({ state: "detached" });
  await button(screen.locator("#paused"), "Resume").click();
  assert.equal(await field.inputValue(), "half a thought");
  await assertAccessible(ben, ["light"]);
  await write(ben, "something wicked");
  await write(ben, MARKUP);
  await button(ada, "Fill it in for me (half points)").click();
  await shows(ada, ".write-hint", "Dare 2 of 2");
  await write(ada, "a damp sock");

  await screen.getByRole("button", { name: /^Remote/ }).click();
  await shows(screen, "#remote-requests h3", "Waiting for your approval: 3");
  assert.doesNotMatch(await screen.locator("body").innerText(), /wicked|goose|sock/);
  await screen.keyboard.press("Escape");
  await ada.getByRole("button", { name: /^Remote/ }).click();
  assert.doesNotMatch(await ada.locator("#remote-requests").innerText(), /Ben/);
  await button(ada, "Remove “something wicked”").click();
  await shows(ben, "#say", "The host asked for a different answer.");
  await write(ben, MARKUP);
  await cleo.act();
  await cleo.act();
  await button(ada, "Accept all 5").click();
  await screen.locator("#screen-write-duel").waitFor();
  await ada.keyboard.press("Escape");

  // Ben is in two of the three duels.
  for (let number = 1; ; number++) {
    await screen.locator(`#endings-${number}`).waitFor();
    assert.doesNotMatch(await screen.locator("#screen-write-duel").textContent(), /Ada|Ben|Cleo/);
    const isBens = (await screen.locator(".ending-words", { hasText: MARKUP }).count()) > 0;
    for (const phone of phones) {
      const keys = phone.locator(".ending-keys .key");
      await (isBens ? keys.filter({ hasText: MARKUP }) : keys.first()).click();
    }
    await cleo.act();
    await screen.locator(".unmasked").first().waitFor();
    if (isBens) break;
    await host.command("hurry");
  }
  await shows(screen, `.ending-side:has(.ending-words:has-text("${MARKUP}")) .unmasked`, "Ben");
  await shows(ben, "#say", /Yours got \d+% of the votes/);
});
