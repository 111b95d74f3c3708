// Hosting from the site and joining it, in any browser. A window here is one of webdriver.js, or a
// Playwright page made to look like one.
import { PHONE, WEBRTC_FLAGS, launch } from "./harness.js";
import { visit } from "./site.js";

export const launchForParties = (options) => launch({ flags: WEBRTC_FLAGS, ...options });

/** Its functions take one value each, as Playwright's do. */
export function windowOf(page) {
  page.on("dialog", (dialog) => dialog.accept());
  return {
    page,
    go: (address) => page.goto(address),
    run: (script, value) => page.evaluate(script, value),
    until: async (script, value) => (await page.waitForFunction(script, value)).jsonValue(),
    shows: (selector, hasText = "") =>
      page.locator(selector).filter({ hasText }).first().waitFor({ state: "attached" }),
    click: (selector) => page.locator(selector).first().click(),
    fill: (selector, text) => page.locator(selector).fill(text),
  };
}

/** A phone with a profile of its own, at no address yet. */
export const phone = async (t, browser, options) =>
  windowOf(await visit(t, browser, "about:blank", { ...PHONE, ...options }));

export const laptop = async (t, browser, options) =>
  windowOf(await visit(t, browser, "about:blank", options));

/** Run in a page, this lists its connections in `window.connections`. */
export function noteConnections() {
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(options) {
      super(options);
      window.connections.push(this);
    }
  };
}

const linkOn = (window) => window.until(() => document.querySelector("#link")?.value);

/** Presses "Game night", and gives the room's link. */
export async function hostNight(host, site) {
  await host.go(site);
  await host.click('form[action="/room/open"] button');
  return linkOn(host);
}

/** Gives the link of a new invitation. */
export async function invite(host, site, game, fields = {}) {
  await host.go(site);
  await post(host, `/new/${game}`, { with: "link", name1: "Ada", ...fields });
  await host.shows("#link, #sit");
  if (await host.run(() => Boolean(document.querySelector("#sit")))) await giveName(host, "Ada");
  return linkOn(host);
}

export async function giveName(window, name) {
  const form = 'main form:is([action$="/join"], [action$="/sit"], [action$="/back"])';
  await window.shows(`${form} [name=name]`);
  await window.fill(`${form} [name=name]`, name);
  await window.click(`${form} button.primary`);
}

export async function join(guest, link, name) {
  await guest.go(link);
  await giveName(guest, name);
  await guest.shows("html[data-connected] :is(#phone, .table)");
}

/** Sends a form from the page, as one of its own buttons would. */
export const post = (window, action, fields = {}) =>
  window.run(
    ([action, fields]) => {
      const form = Object.assign(document.createElement("form"), { method: "post", action });
      for (const [name, value] of Object.entries(fields))
        form.append(Object.assign(document.createElement("input"), { name, value }));
      document.body.append(form);
      form.requestSubmit();
      form.remove();
    },
    [action, fields],
  );

/** Presses a button of the remote. */
export const command = (host, link, command, fields = {}) =>
  post(host, `${new URL(link).hash.slice(1)}/remote`, { command, ...fields });

/** Has a phone answer every question that it is asked, until its page is loaded again. */
export const playOn = (guest) =>
  guest.run(() => {
    setInterval(() => {
      const answers = [...document.querySelectorAll("#move button:enabled:not(.decline)")];
      const answer = answers[Math.floor(Math.random() * answers.length)];
      answer?.form.requestSubmit(answer);
    }, 150);
  });

/** Plays a knockout to the podium, without waiting through the pauses. */
export async function runKnockout(host, link) {
  await command(host, link, "start", { round: "knockout" });
  const scene = () =>
    host.until((seen) => {
      const now = document.querySelector("main").dataset.revision;
      return now !== seen && { now, isOver: Boolean(document.querySelector("#screen-podium")) };
    }, seen);
  let seen;
  await host.shows("#big-screen");
  for (let isOver = false; !isOver;) {
    ({ now: seen, isOver } = await scene());
    const isPausing = () => !document.querySelector("#waiting, #screen-podium");
    if (await host.run(isPausing)) await command(host, link, "hurry");
  }
}

export const hasChips = (window, count) =>
  window.until((count) => document.querySelectorAll(".c4-chip").length === count, count);

/** Makes the move that puts this many chips on the board. */
export async function drop(window, column, chips) {
  await hasChips(window, chips - 1);
  await window.click(`html[data-connected] [value="drop ${column}"]:enabled`);
  await hasChips(window, chips);
}

/** One side of a game of Connect 4 that the `first` player wins in seven moves. */
export async function playConnect4(window, isFirst) {
  for (let chips = isFirst ? 1 : 2; chips <= 7; chips += 2)
    await drop(window, isFirst ? 1 : 2, chips);
  await window.shows("#ending[open]");
}
