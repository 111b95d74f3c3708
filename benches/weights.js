// What a browser fetches for the first load of each kind of page, with nothing in its cache:
//   PARLOR_BIN=target/release/parlor node benches/weights.js [LANGUAGE]
import { walk } from "../tests/browser/every-page.js";
import { launch } from "../tests/browser/harness.js";

const TARGET = 150;
const locale = process.argv[2] ?? "en";
const browser = await launch();
/** @type {(() => Promise<void>)[]} */
const cleanUps = [];
/** @type {[number, string][]} */
const weights = [];
try {
  await walk(
    { after: (cleanUp) => cleanUps.push(cleanUp) },
    browser,
    locale,
    async (seen, name) => {
      const page = await browser.newPage({ locale });
      const sizes = [];
      page.on("requestfinished", (request) => sizes.push(request.sizes()));
      await page.goto(seen.url());
      await page.waitForTimeout(500);
      const parts = await Promise.all(sizes);
      const bytes = parts.reduce(
        (sum, it) => sum + it.responseHeadersSize + it.responseBodySize,
        0,
      );
      weights.push([Math.round(bytes / 1000), name]);
      await page.close();
    },
  );
} finally {
  await Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
  await browser.close();
}
console.log(`First load, headers included (target: under ${TARGET} KB)`);
for (const [size, name] of weights.sort(([a], [b]) => b - a)) console.log(`${size} KB\t${name}`);
