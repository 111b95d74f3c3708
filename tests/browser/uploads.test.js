// Sending files: what the browser makes of a photo, and how a transfer behaves.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, assertAccessible, launch, open, serve } from "./harness.js";
import { button } from "./players.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const [RED, GREEN, BLUE] = [
  [200, 40, 40],
  [40, 160, 60],
  [40, 60, 200],
];
/** An EXIF segment that says to turn the picture a quarter clockwise. */
const TURN = Buffer.from(
  "ffe10022457869660000" + "4d4d002a000000080001011200030000000100060000" + "00000000",
  "hex",
);

/** Red, green and blue from left to right, saved in Display P3. */
async function stripes(page, name, mimeType = "image/jpeg") {
  const address = await page.evaluate(
    ([colors, mimeType]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 1500, height: 330 });
      const pen = canvas.getContext("2d", { colorSpace: "display-p3" });
      colors.forEach((color, index) => {
        pen.fillStyle = `rgb(${color})`;
        pen.fillRect(500 * index, 0, 500, 330);
      });
      return canvas.toDataURL(mimeType);
    },
    [[RED, GREEN, BLUE], mimeType],
  );
  return { name, mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

async function newDeck(t, options = PHONE) {
  const server = await serve(t);
  const page = await open(t, browser, `${server.url}/decks`, options);
  await page.getByLabel("Name of the deck").fill("Us");
  await button(page, "Make a deck").click();
  await page.waitForURL("**/decks/*");
  return page;
}

const choose = (page, files) => page.locator("#photos input").setInputFiles(files);
const hasPhotos = (page, count) =>
  page.locator("#say", { hasText: `Photos: ${count} of` }).waitFor();

/** Checks the color near the top of the stored photo. */
async function assertColor(page, expected) {
  const found = await page.locator(".photo img").evaluate(async (image) => {
    await image.decode();
    const pen = document.createElement("canvas").getContext("2d");
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(160, 60, 1, 1).data];
  });
  assert.ok(
    expected.every((light, index) => Math.abs(light - found[index]) <= 5),
    `${found} is not ${expected}`,
  );
}

async function moveCrop(page, act) {
  const old = await page.locator("[data-photo]").getAttribute("id");
  await page.getByRole("button", { name: /^Crop / }).click();
  await act(await page.locator("#crop canvas").boundingBox());
  await button(page.locator("#crop"), "Save").click();
  await page.locator(`#${old}`).waitFor({ state: "detached" });
}

test("a wide Display P3 photo has true colors, and its crop moves by mouse and finger", async (t) => {
  const page = await newDeck(t);
  await choose(page, await stripes(page, "wide.jpg"));
  await hasPhotos(page, 1);
  await assertColor(page, GREEN);

  await moveCrop(page, async ({ x, y, width, height }) => {
    await assertAccessible(page, ["light"]);
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x, y + height / 2);
    await page.mouse.up();
  });
  await assertColor(page, RED);
  await moveCrop(page, ({ x, y, width }) => page.touchscreen.tap(x + width - 10, y + 10));
  await assertColor(page, BLUE);
});

test("a photo is turned upright, its crop moves by keyboard, and its bin asks", async (t) => {
  const page = await newDeck(t, {});
  const { buffer, ...file } = await stripes(page, "tall.jpg");
  const turned = Buffer.concat([buffer.subarray(0, 2), TURN, buffer.subarray(2)]);
  await choose(page, { ...file, buffer: turned });
  await moveCrop(page, async () => {
    const slider = page.getByRole("slider", { name: "from top to bottom" });
    await page.keyboard.press("ArrowUp");
    assert.equal(await slider.getAttribute("aria-valuetext"), "48%");
    await page.keyboard.press("Home");
  });
  await assertColor(page, RED);
  await page.locator(".move-crop:focus").waitFor();

  await page.getByLabel("Remove photo 1").click();
  await page.getByText("Remove this photo?").waitFor();
  await assertAccessible(page, ["light"]);
  await hasPhotos(page, 1);
  await button(page, "Remove").click();
  await hasPhotos(page, 0);
});

test("half a file is refused by name, and a photo waits for a busy server", async (t) => {
  const page = await newDeck(t);
  const halved = ({ buffer, ...file }) => ({
    ...file,
    buffer: buffer.subarray(0, buffer.length * 0.7),
  });
  const busy = (route) => route.fulfill({ status: 429, headers: { "Retry-After": "1" } });
  await page.route("**/photos", busy, { times: 1 });
  await choose(page, [
    await stripes(page, "whole.jpg"),
    halved(await stripes(page, "half.jpg")),
    halved(await stripes(page, "half.png", "image/png")),
  ]);
  await page.locator(".transfer", { hasText: "Parlor is busy" }).waitFor();
  await page.locator(".transfer").waitFor({ state: "detached" });
  await hasPhotos(page, 1);
  const [jpeg, png, ...others] = await page.locator("#refused li").allTextContents();
  assert.match(jpeg, /^half.jpg Part of the file is missing/);
  assert.match(png, /^half.png .*(missing|damaged)/);
  assert.deepEqual(others, []);
});

test("without scripts the plain form adds a photo", async (t) => {
  const file = await stripes(await open(t, browser, "about:blank", { hasty: true }), "plain.jpg");
  const page = await newDeck(t, { javaScriptEnabled: false, hasty: true });
  await choose(page, file);
  await button(page, "Upload").click();
  await hasPhotos(page, 1);
});

test("a download that is too large is not sent, and one that fits shows progress and is retried", async (t) => {
  const server = await serve(t);
  const buffer = Buffer.from(await (await server.fetch("/you/download")).arrayBuffer());
  const page = await open(t, browser, `${server.url}/you`, { keyless: true });
  const input = page.locator("input[type=file]");
  await input.evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(23e6)], "large.json"));
    input.files = chosen.files;
  });
  const answers = [];
  await page.route("**/you/load", (route) =>
    answers.push(route) > 1
      ? route.continue()
      : route.fulfill({ status: 503, headers: { "Retry-After": "1" } }),
  );
  const load = page.locator("[data-transfer] button").first();
  await load.click();
  await page.locator("#notice", { hasText: /16 MB.*Download without photos/ }).waitFor();
  assert.equal(answers.length, 0);
  await button(page, "OK").click();

  await input.setInputFiles({ name: "parlor.json", mimeType: "application/json", buffer });
  await load.click();
  await page.getByRole("progressbar", { name: "Sending" }).waitFor();
  await page.waitForURL("**/you?loaded=*");
  await page.locator(".transfer").waitFor({ state: "detached" });
  assert.equal(answers.length, 2);
});
