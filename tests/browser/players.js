// Playing the games with the mouse, for tests and screenshots.
import { move } from "./harness.js";

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const cell = (page, row, column) =>
  button(page, new RegExp(`^Row ${row}, column ${column}:`));
export const press = (page, name) => move(page, () => button(page, name).click());

export async function dropChips(page, columns) {
  for (const column of columns) await move(page, () => cell(page, 1, column).click());
}

/** Every card's place and what its label says of it. */
export async function cards(page) {
  const labels = await page
    .locator(".card button")
    .evaluateAll((all) => all.map((card) => card.ariaLabel));
  return labels.map(readCard);
}

export function readCard(label) {
  const [, row, column, face] = label.match(/Row (\d+), column (\d+): ([^,"]+)/);
  return {
    row: Number(row),
    column: Number(column),
    face: face === "face down" ? undefined : face,
    isMatched: label.endsWith("matched"),
  };
}

/** Plays Memory with perfect recall until `pairs` are found, through whatever looks and picks. */
export async function findPairs(pairs, look, pick) {
  const seen = new Map();
  const turn = async (index) => {
    await pick((await look())[index]);
    seen.set(index, (await look())[index].face);
  };
  const twinOf = (index) =>
    [...seen.keys()].find((other) => other !== index && seen.get(other) === seen.get(index));
  for (
    let table = await look();
    table.filter((card) => card.isMatched).length < 2 * pairs;
    table = await look()
  ) {
    const unseen = () => table.findIndex((_, index) => !seen.has(index));
    const first =
      [...seen.keys()].find((index) => !table[index].isMatched && twinOf(index) !== undefined) ??
      unseen();
    await turn(first);
    await turn(twinOf(first) ?? unseen());
  }
}

export function clickPairs(page, pairs) {
  // A finished table has no buttons, and the same labels.
  const look = async () =>
    (
      await page
        .locator(".card [aria-label]")
        .evaluateAll((all) => all.map((card) => card.ariaLabel))
    ).map(readCard);
  return findPairs(pairs, look, ({ row, column }) =>
    move(page, () => page.locator(`[value="flip ${row} ${column}"]`).click()),
  );
}

/** On a game's start page, makes an invitation from `name`. */
export async function invite(page, name) {
  await page.getByLabel("A friend by link").check();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Invite a friend").click();
  await page.waitForURL(/invite/);
}

/** Chooses one of this device's preferences in the menu. */
export async function prefer(page, group, choice) {
  await button(page, "Menu").click();
  await page.getByRole("group", { name: group }).getByLabel(choice).check();
  await page.keyboard.press("Escape");
}

/** Follows one of the menu's links. */
export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await page.locator("#menu").getByRole("link", { name }).click();
}
