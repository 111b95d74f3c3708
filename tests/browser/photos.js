// Making a deck of photos, on the server and on the site alike.
import { button } from "./players.js";

/** A picture in one color, as the browser's own encoder writes it. */
async function photo(page, name, color, mimeType) {
  const address = await page.evaluate(
    ([color, mimeType]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 300 });
      const pen = Object.assign(canvas.getContext("2d"), { fillStyle: color });
      pen.fillRect(0, 0, 400, 300);
      return canvas.toDataURL(mimeType);
    },
    [color, mimeType],
  );
  return { name, mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** From the page of decks: three photos, the first called Gran, and one file that is refused. */
export async function makeDeck(page) {
  await page.getByLabel("Name of the deck").fill("Our family");
  await button(page, "Make a deck").click();
  await page.locator("#photos input").waitFor({ state: "attached" });
  await page
    .locator("#photos input")
    .setInputFiles([
      await photo(page, "red.jpg", "red", "image/jpeg"),
      { name: "<b>notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("Buy milk.") },
      await photo(page, "green.png", "green", "image/png"),
      await photo(page, "blue.webp", "blue", "image/webp"),
    ]);
  await page.locator("#say", { hasText: "Photos: 3 of 26" }).waitFor();
  await page.locator("#refused li", { hasText: "<b>notes.jpg It is not a JPEG" }).waitFor();
  await page.getByLabel("Caption of photo 1").fill("Gran");
  await page.keyboard.press("Enter");
  await page.locator("main").getByText("Saved.").waitFor();
}

export const photosShow = (page, count) =>
  page.waitForFunction(
    (count) =>
      [...document.querySelectorAll(".card img")].filter((it) => it.naturalWidth).length === count,
    count,
  );
