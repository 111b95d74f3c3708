// The Dares page: bringing a list in, and looking after packs.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { PHONE, assertAccessible, launch, open, serve, startGame } from "./harness.js";

const SAMPLES = path.join(import.meta.dirname, "../fixtures/dares");
const browser = await launch();
after(() => browser.close());

const shelf = async (t, options) => open(t, browser, `${(await serve(t)).url}/dares`, options);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const previewed = (page) => page.locator(".dare-rows li:not(.out) span > span").allTextContents();
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

async function paste(page, list) {
  await page.getByLabel("Type or paste a list").fill(list);
  await press(page, "Preview");
}

async function refusal(page) {
  const text = await page.locator("#notice[open] p").textContent();
  await press(page, "OK");
  return text;
}

test("a dropped file is previewed, then saved under its own name", async (t) => {
  const page = await shelf(t);
  await assertAccessible(page);
  const bytes = [...fs.readFileSync(path.join(SAMPLES, "excel-semicolon.csv"))];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(bytes)], "party.csv"));
    return dragged;
  }, bytes);
  await page.dispatchEvent("h1", "drop", { dataTransfer });

  await heading(page, "4 dares to save");
  const expected = fs.readFileSync(path.join(SAMPLES, "expected.txt"), "utf8");
  assert.deepEqual(await previewed(page), expected.trim().split("\n"));
  assert.match(await page.locator(".dare-rows .out").last().textContent(), /oldest toy\? truth/);
  await assertAccessible(page);
  await press(page, "Save the pack");
  await page.getByRole("link", { name: /party\s*4 dares/ }).waitFor();
});

test("a doubtful column is asked about, on a phone", async (t) => {
  const page = await shelf(t, PHONE);
  await assertAccessible(page, ["light"]);
  await paste(page, "en,fr\nSing a song.,Chante un air.");
  await heading(page, "Which column holds the dares?");
  await assertAccessible(page, ["light"]);
  await page.getByRole("radio", { name: /fr/ }).check();
  await heading(page, "1 dare to save");
  await press(page, "Save the pack");
  await page.getByRole("link", { name: /Our dares/ }).click();
  assert.equal(await page.getByLabel("Dares, one per line").inputValue(), "Chante un air.");
});

test("lists side by side can all be read, and an odd row is pointed out", async (t) => {
  const page = await shelf(t, PHONE);
  await paste(page, "Easy,Hard\nSing a song.,Bow to a fork.\nHop about.,Wave at us.\nYhteensä,");
  await page.getByRole("radio", { name: /All lists/ }).check();
  await heading(page, "5 dares to save");
  assert.match(await page.locator("#odd-rows").innerText(), /Yhteensä/);
  await assertAccessible(page, ["light"]);
  await page.getByRole("checkbox", { name: /Yhteensä/ }).uncheck();
  await heading(page, "4 dares to save");
  assert.equal(await page.locator("#odd-rows").count(), 0);
});

test("a refusal names its cause and loses nothing", async (t) => {
  const page = await shelf(t);
  const workbook = {
    name: "a.xlsx",
    mimeType: "application/zip",
    buffer: Buffer.from("PK\x03\x04"),
  };
  await page.locator("input[type=file]").setInputFiles(workbook);
  assert.match(await refusal(page), /save it as CSV/);
  await paste(page, '[\n"Sing.",\n]');
  assert.match(await refusal(page), /line 3/);
  assert.equal(await page.getByLabel("Type or paste a list").inputValue(), '[\n"Sing.",\n]');

  await paste(page, "Sing.");
  await page.getByLabel("Name of the pack").fill("Family");
  await press(page, "Save the pack");
  assert.match(await refusal(page), /built-in/);
  assert.deepEqual(await previewed(page), ["Sing."]);
});

test("a pack is edited, renamed, exported and removed, and its text stays text", async (t) => {
  const [markup, name] = ["</textarea><img src=x> Bow.", '../<b>"é" & co'];
  const page = await shelf(t);
  await paste(page, `${markup}\nSing.`);
  await heading(page, "2 dares to save");
  assert.deepEqual(await previewed(page), [markup, "Sing."]);
  await press(page, "Save the pack");

  await page.getByRole("link", { name: /Our dares/ }).click();
  await heading(page, "Our dares");
  await assertAccessible(page);
  assert.equal(await page.getByLabel("Dares, one per line").inputValue(), `${markup}\nSing.`);
  await page.getByLabel("Name of the pack").fill(name);
  await page.getByLabel("Dares, one per line").fill("=1+1\nHop.");
  await press(page, "Save");
  await page.getByRole("link", { name }).click();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as CSV" }).click();
  const sheet = fs.readFileSync(await (await download).path(), "utf8");
  assert.equal(sheet, '\uFEFF"dare"\r\n"\'=1+1"\r\n"Hop."\r\n');

  await press(page, "Remove");
  await press(page, "Remove the pack");
  await heading(page, "Add your own dares");
  assert.equal(await page.locator(".pack.own").count(), 0);
});

test("a built-in dare is hidden and restored, and its pack can be copied", async (t) => {
  const page = await shelf(t, PHONE);
  await page.getByRole("link", { name: /Car/ }).click();
  const dare = await page.locator(".dare-sheet li > span").first().textContent();
  await press(page, `Hide: ${dare}`);
  await page.locator(".struck").waitFor();
  await assertAccessible(page, ["dark"]);
  await press(page, "Edit a copy");
  await heading(page, "my car");

  await page.goto(new URL("/dares", page.url()).href);
  await press(page, `Restore: ${dare}`);
  await page.locator(".hidden-dares").waitFor({ state: "detached" });
});

/** Adds a pack as the page's own form would, and opens it. */
async function openPack(page, name, dares) {
  const body = new FormData();
  body.set("name", name);
  body.set("text", dares.join("\n"));
  const address = new URL("/dares/add", page.url()).href;
  assert.ok((await page.request.post(address, { multipart: body })).ok());
  await page.goto(new URL(`/dares/pack?name=${name}`, page.url()).href);
}

test("Back, the arrow or Cancel from a preview leads to the shelf, with the list as it was", async (t) => {
  const page = await shelf(t);
  await paste(page, "Bow to a chair.");
  for (const leave of [
    () => page.goBack(),
    () => page.locator(".title-bar > a").click(),
    () => page.getByText("Cancel").click(),
  ]) {
    await heading(page, "1 dare to save");
    await leave();
    await page.waitForFunction(
      () => document.querySelector("textarea")?.value === "Bow to a chair.",
    );
    await press(page, "Preview");
  }
});

test("a workbook is previewed with what was left out and why, and saved", async (t) => {
  const page = await shelf(t);
  await page.locator("input[type=file]").setInputFiles(path.join(SAMPLES, "harder/workbook.xlsx"));
  await heading(page, "4 dares to save");
  assert.match(await page.locator(".dare-rows .out").first().textContent(), /Party dares heading/);
  await press(page, "Save the pack");
  await page.getByRole("link", { name: /workbook\s*4 dares/ }).waitFor();
});

test("commas that may be columns are asked about", async (t) => {
  const page = await shelf(t);
  await paste(page, "Yodel loudly,bow deeply\nHop,spin");
  await page.getByRole("radio", { name: /Whole lines/ }).click();
  await heading(page, "2 dares to save");
  await press(page, "Save the pack");
  await page.getByRole("link", { name: /Our dares/ }).click();
  assert.equal(
    await page.getByLabel("Dares, one per line").inputValue(),
    "Yodel loudly,bow deeply\nHop,spin",
  );
});

const box = (page, name) => page.getByRole("checkbox", { name });
const upload = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

async function saved(page, name) {
  await press(page, "Save the pack");
  await page.locator(".pack.own", { hasText: name }).click();
  return (await page.getByLabel("Dares, one per line").inputValue()).split("\n");
}

test("any row or section is put back or left out by keyboard, however quickly", async (t) => {
  const page = await shelf(t);
  await paste(page, "Truths:\nWhy?\nHow?\nDares:\nSing.\nHop.\nTruth: tell one.\nMore:\nBow.");
  await heading(page, "3 dares to save");
  await assertAccessible(page);
  await box(page, /^Truths 2 truths/).press("Space");
  await heading(page, "5 dares to save");
  assert.ok(await box(page, /Why/).isChecked());
  for (const row of [/How/, /Hop/, /Hop/, /Hop/, /tell one/]) await box(page, row).press("Space");
  await page.locator(".dare-rows li:not(.out)", { hasText: "tell one" }).waitFor();
  assert.ok(await box(page, /tell one/).evaluate((input) => input === document.activeElement));
  await heading(page, "4 dares to save");
  await box(page, /More 1 dare/).press("Space");
  assert.deepEqual(await saved(page, "Our dares"), ["Why?", "Sing.", "Truth: tell one."]);
});

test("the encoding is chosen by how the letters look, on a phone", async (t) => {
  const page = await shelf(t, PHONE);
  await upload(page, "money.txt", Buffer.from("Pay £1", "latin1"));
  await page.getByLabel("Encoding").selectOption({ label: "Pay £1 (windows-1252)" });
  await box(page, "Pay £1").waitFor();
  await assertAccessible(page, ["light"]);
  assert.deepEqual(await saved(page, "money"), ["Pay £1"]);
});

test("a trailing number is shown as cut, and can be kept", async (t) => {
  const page = await shelf(t);
  await paste(page, "Count to, 10\nThink of a number, 20");
  await heading(page, "2 dares to save");
  assert.deepEqual(await page.locator(".dare-rows del").allTextContents(), [", 10", ", 20"]);
  await page.getByRole("group", { name: "A number after" }).getByLabel("Keep").check();
  assert.deepEqual(await saved(page, "Our dares"), ["Count to, 10", "Think of a number, 20"]);
});

test("the header and the separator can be changed", async (t) => {
  const page = await shelf(t);
  await paste(page, "Moonwalk;Ada\nSing a song.;Bo");
  await heading(page, "1 dare to save");
  await page.getByLabel("Row that names the columns").selectOption("none");
  await heading(page, "2 dares to save");
  await page.getByRole("radio", { name: /Column 2/ }).check();
  await box(page, "Bo").waitFor();
  await page.getByLabel("Separator between columns").selectOption("none");
  await box(page, "Moonwalk;Ada").waitFor();
  assert.deepEqual(await saved(page, "Our dares"), ["Moonwalk;Ada", "Sing a song.;Bo"]);
});

test("what is checked on one page of a long list holds on the others", async (t) => {
  const page = await shelf(t);
  const hops = Array.from({ length: 450 }, (_, at) => `Hop ${at + 1} times.`);
  await paste(page, [...hops, "Truth: tell one.", "la ".repeat(200)].join("\n"));
  await box(page, "Hop 1 times").uncheck();
  await heading(page, "449 dares to save");
  await press(page, "Next");
  await box(page, "Hop 201 times").uncheck();
  await page.getByRole("radio", { name: /^Left out/ }).check();
  await box(page, /tell one/).check();
  assert.ok(await box(page, /over 500 characters/).isDisabled());
  const kept = hops.filter((_, at) => at !== 0 && at !== 200);
  assert.deepEqual(await saved(page, "Our dares"), [...kept, "Truth: tell one."]);
});

test("the preview fits a phone in every language", async (t) => {
  const server = await serve(t);
  for (const locale of ["de", "es", "fr", "ar", "zh-Hans"]) {
    const page = await open(t, browser, `${server.url}/dares`, { ...PHONE, locale });
    await page.locator("input[type=file]").setInputFiles(path.join(SAMPLES, "excel-semicolon.csv"));
    await page.locator(".dare-rows").waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, locale);
    const { x, width } = await page.locator("#keep .primary").boundingBox();
    assert.ok(x >= 0 && x + width <= 360, locale);
  }
});

test("the editor keeps what is typed, and asks before it is lost, also after a refusal", async (t) => {
  const page = await shelf(t);
  await openPack(page, "ours", ["Sing."]);
  const typed = ["Truth: tell one.", "1. Sing, 10", "# Hop"];
  await page.getByLabel("Dares, one per line").fill(typed.join("\n"));
  await page.getByLabel("Name of the pack").fill("Family");
  await press(page, "Save");
  assert.match(await refusal(page), /built-in/);
  for (const leave of [
    () => page.locator(".title-bar > a").click(),
    () => page.evaluate(() => location.reload()),
  ]) {
    const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
    await Promise.all([leave(), asked]);
  }
  await page.getByLabel("Name of the pack").fill("ours");
  await press(page, "Save");
  await page.locator(".pack.own").click();
  assert.equal(await page.getByLabel("Dares, one per line").inputValue(), typed.join("\n"));
});

test("a tab that is behind does not save over a newer edit", async (t) => {
  const page = await shelf(t);
  await openPack(page, "ours", ["Sing."]);
  const older = await open(t, browser, page.url());
  await page.getByLabel("Dares, one per line").fill("Hop.");
  await press(page, "Save");
  await heading(page, "Add your own dares");

  await older.getByLabel("Dares, one per line").fill("Bow.");
  await press(older, "Save");
  assert.match(await refusal(older), /changed or removed after you opened it/);
  assert.equal(await older.getByLabel("Dares, one per line").inputValue(), "Bow.");
  assert.match(
    await (await page.request.get(new URL("/dares/export?name=ours", page.url()).href)).text(),
    /Hop/,
  );
});

test("a large pack is edited a page at a time, and a long name fits a phone", async (t) => {
  const [page, name] = [await shelf(t, PHONE), "W".repeat(60)];
  await openPack(
    page,
    name,
    Array.from({ length: 1200 }, (_, at) => `Hop ${at + 1} times.`),
  );
  await page.getByRole("link", { name: "Next" }).click();
  await page.getByText("Dares 501 to 1,000 of 1,200").waitFor();
  await assertAccessible(page, ["light"]);
  const editor = page.getByLabel("Dares, one per line");
  assert.equal((await editor.inputValue()).split("\n").length, 500);
  await editor.fill("Bow.");
  await press(page, "Save");
  await page.getByText("Dares 501 to 701 of 701").waitFor();
  assert.match(await editor.inputValue(), /^Bow\.\nHop 1001 times/);

  for (const address of ["/dares", "/new/odds"]) {
    await page.goto(new URL(address, page.url()).href);
    await assertAccessible(page, ["light"]);
  }
});

test("Play again after hiding a pack's last dare offers the packs", async (t) => {
  const page = await shelf(t);
  await openPack(page, "one", ["Sing."]);
  await startGame(page, "odds", { pack: "one" });
  await press(page, "Hide this dare");
  await page.getByRole("button", { name: "Play again" }).last().click();
  await page.getByText("All of these dares have been hidden").waitFor();
  await page.getByRole("checkbox", { name: /Family/ }).waitFor();
});
