// A host and guests, each in a browser profile of their own.
import { once } from "node:events";

import { GUEST_HOST, PHONE, move, open, scriptsLoaded, serve } from "./harness.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => move(page, () => button(page, name).click());
export const connected = (page) => page.locator("html[data-connected]").waitFor();
export const shows = (page, selector, hasText) =>
  page.locator(selector).filter({ hasText }).first().waitFor({ state: "attached" });
export const hears = (page, words) => shows(page, "#announcer p", words);
export const standing = (page, name, points) =>
  shows(page, `#scoreboard li:has(bdi:text-is("${name}")) b`, new RegExp(`^${points} points$`));

/** Opens the remote at one of its sections. */
export async function openRemote(page, section) {
  await button(page, "Remote").click();
  const summary = page.locator("#remote summary", { hasText: section });
  if (!(await summary.evaluate((it) => it.parentElement.open))) await summary.click();
}

/** What the server writes to its terminal from now on, up to the link that guests join by. */
export async function printedInvitation(server) {
  let text = "";
  while (!/Or open \S+\n/.test(text)) text += (await once(server.process.stdout, "data"))[0];
  return text;
}

/** A room opened with `--lan`, and a guest for each name. The first guest has a phone. */
export async function gather(t, browser, ...names) {
  const server = await serve(t, "--lan");
  const host = await open(t, browser, `${server.url}/room`);
  const link = `http://${GUEST_HOST}:${server.port}${new URL(host.url()).pathname}`;
  const party = {
    server,
    host,
    link,
    guests: [],
    async arrive(name, options) {
      const page = await open(t, browser, link, options);
      await giveName(page, name);
      await shows(host, "#scoreboard bdi", name);
      party.guests.push(page);
      return page;
    },
    /** Starts a game from the lobby. `settings` are the fields to fill in, or `true` to check, by their labels. */
    async play(title, settings = {}) {
      await host.getByRole("link", { name: title, exact: true }).click();
      // Counting does not wait for the page, so this must.
      await host.locator(".setup .start").waitFor();
      await scriptsLoaded(host);
      const more = host.locator(".setup .folded:not([open]) > summary");
      if (await more.count()) await more.click();
      for (const [label, value] of Object.entries(settings)) {
        if (value === true) {
          await host.getByLabel(label, { exact: true }).check();
          continue;
        }
        const field = host.locator(`.field:has(> span:text-is("${label}")) > :is(input, select)`);
        const isList = await field.evaluate((field) => field.matches("select"));
        await (isList ? field.selectOption({ label: value }) : field.fill(value));
      }
      await button(host, "Play").click();
      await Promise.all([host, ...party.guests].map((page) => shows(page, "h1", title)));
      await host.locator("html[data-connected] #game").waitFor();
      await Promise.all([host, ...party.guests].map(scriptsLoaded));
    },
  };
  for (const name of names) await party.arrive(name, name === names[0] ? PHONE : {});
  return party;
}

export async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the room").click();
  await page.locator("html[data-connected] #scoreboard").waitFor();
}

/** Waits for this page's turn in Connect 4, and for the chip to land. */
export async function drop(page, column) {
  await shows(page, "#say strong", /choose a column/i);
  const before = await page.locator(".c4-chip").count();
  await button(page, `Drop in column ${column}`).click();
  await chips(page, before + 1);
}

export async function resign(page) {
  await button(page, "Resign").first().click();
  await button(page.locator("dialog[open]"), "Resign").click();
}

export const chips = (page, count) =>
  page.waitForFunction((count) => document.querySelectorAll(".c4-chip").length === count, count);
