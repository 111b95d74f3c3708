// Opening the site and playing on it.
import { move, open, scriptsLoaded } from "./harness.js";

/** The unoptimized module takes a while to start. */
const PATIENCE = 90_000;

/** `prepare` is given the page before it loads. The offline copy is off unless it is asked for. */
export async function visit(t, browser, address, { prepare, ...options } = {}) {
  const page = await open(t, browser, "about:blank", { serviceWorkers: "block", ...options });
  page.context().setDefaultTimeout(PATIENCE);
  await prepare?.(page);
  await page.goto(address);
  return page;
}

export async function start(page, fields = "vs=friend") {
  await page.evaluate((fields) => (location.hash = `/new/connect4?${fields}`), fields);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator("html[data-connected] .table").waitFor();
  await scriptsLoaded(page);
}

export const drop = (page, column) =>
  move(page, () => page.locator(`[value="drop ${column}"]`).click());

export const hasChips = (page, count) =>
  page.waitForFunction((count) => document.querySelectorAll(".c4-chip").length === count, count);

/** Run in a page, this makes a download that holds `count` full decks of grainy photos. */
function downloadWithDecks(count) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 448 });
  const pen = canvas.getContext("2d");
  const photo = (_, slot) => {
    for (let grain = 0; grain < 600; grain++) {
      pen.fillStyle = `hsl(${(grain * 47 + slot * 13) % 360} 50% ${20 + (grain % 60)}%)`;
      pen.fillRect((grain * (slot + 37)) % 320, (grain * 71 + slot) % 448, 18, 18);
    }
    return { slot, caption: "", jpeg: canvas.toDataURL("image/jpeg", 0.78).split(",")[1] };
  };
  const photos = Array.from({ length: 26 }, photo);
  const deck = (_, number) => ({
    id: `${number}`.padStart(20, "a"),
    name: `Deck ${number}`,
    photos,
  });
  const nothing = { games: [], decks: [], packs: {}, hidden_dares: [], settings: {} };
  return JSON.stringify({
    parlor: 1,
    ...nothing,
    photo_decks: Array.from({ length: count }, deck),
  });
}

/** Stores that many decks of 26 photos, by restoring a download. */
export async function storeDecks(page, count) {
  const buffer = Buffer.from(await page.evaluate(downloadWithDecks, count));
  await page.evaluate(() => (location.hash = "/you"));
  const file = page.locator('input[type="file"]');
  await file.setInputFiles({ name: "parlor.json", mimeType: "application/json", buffer });
  await page.getByRole("button", { name: "Restore", exact: true }).click();
  await page.waitForURL(/loaded=/);
}
