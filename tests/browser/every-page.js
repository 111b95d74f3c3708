// A walk through the pages that needs none of their words, so that it works in any language.
import { PHONE, atTable, move, open, serve } from "./harness.js";

/** In no language's letters but their own, so that they are never taken for English. */
export const NAMES = ["Ζωή", "سارة", "Лёша"];

/** Addresses that differ only in their IDs, numbers and values are one page. */
function kindOf(address) {
  const { pathname, searchParams } = new URL(address);
  const path = pathname
    .replace(/\/([0-9a-z]*\d[0-9a-z]*)(?=\/|$)/g, (part) => (part === "/connect4" ? part : "/*"))
    .replace(/(?<=\/lessons\/).*/, "*");
  return `${path}?${[...searchParams.keys()].sort()}`;
}

async function start(page, game, fields) {
  await page.goto(new URL(`/new/${game}?${new URLSearchParams(fields)}`, page.url()).href);
  await page.locator("main form button.primary").first().click();
  await atTable(page);
}

async function playEveryGame(page, look) {
  const press = (selector) => move(page, () => page.locator(selector).first().click());
  const drop = (column) => press(`[value="drop ${column}"]:visible`);
  const two = { name1: NAMES[0], name2: NAMES[1] };

  await start(page, "connect4", { vs: "friend", ...two });
  for (const column of "445566") await drop(column);
  await look("connect4");
  await drop(7);
  await page.locator("#ending[open]").waitFor();
  await look("connect4-end");

  await start(page, "memory", { pairs: 26 });
  for (const column of [1, 2]) await press(`[value="flip 1 ${column}"]`);
  await look("memory");

  await start(page, "over-under", {});
  await press(".area");
  await look("over-under");

  await start(page, "rps", {});
  await press(".throw");
  await look("rps");

  await start(page, "odds", {});
  await look("odds");
  await press('[value^="odds "]');
  await press('[value^="pick "]');
  await look("odds-revealed");
}

async function followEveryLink(page, origin, look) {
  const review = "/connect4/review?moves=353433367234456654456456567771722";
  const queue = ["/", review, "/join", "/device", "/no-such-page"].map((path) => origin + path);
  const seen = new Set(queue.map(kindOf));
  for (const address of queue) {
    const answer = await page.request.get(address);
    if (!answer.headers()["content-type"]?.startsWith("text/html")) continue;
    await page.goto(address);
    await look(kindOf(address).replace(/\W+/g, " ").trim().replaceAll(" ", "-") || "home");
    const links = await page.locator("a[href]").evaluateAll((all) => all.map((link) => link.href));
    for (const link of links.filter((link) => link.startsWith(origin))) {
      if (!seen.has(kindOf(link))) queue.push(link);
      seen.add(kindOf(link));
    }
  }
}

/** Plays each game and follows each kind of link, calling `look(page, name)` at every stop. */
export async function walk(t, browser, locale, look, screen = PHONE) {
  const server = await serve(t, "--seed", "7");
  const page = await open(t, browser, server.url, { ...screen, locale });
  await playEveryGame(page, (name) => look(page, name));
  await followEveryLink(page, server.url, (name) => look(page, name));
}
