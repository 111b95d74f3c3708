// Photographs every page on a phone in one language, for reading a translation over:
//   node scripts/photograph-language.js TAG FOLDER
// Build first with `cargo build`.
import fs from "node:fs";
import path from "node:path";

import { walk } from "../tests/browser/every-page.js";
import { launch } from "../tests/browser/harness.js";
import { overflowing } from "../tests/browser/leftovers.js";

const [tag, folder] = process.argv.slice(2);
fs.mkdirSync(folder, { recursive: true });
const browser = await launch();
const cleanUps = [];
try {
  await walk({ after: (cleanUp) => cleanUps.push(cleanUp) }, browser, tag, async (page, name) => {
    await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage: true });
    fs.writeFileSync(path.join(folder, `${name}.txt`), await page.locator("body").ariaSnapshot());
    for (const fault of await page.evaluate(overflowing)) console.log(`${name}: ${fault}`);
  });
} finally {
  await Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
  await browser.close();
}
