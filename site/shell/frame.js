// @ts-check
// Keeps the frame around `main` as a server would have sent it with the page: in its language.
import { all, one } from "../../src/html/js/dom.js";
import { languages } from "./network.js";

const PARTS = [".masthead", "#preferences", "#notice", "#words", "#sound-prompt"];
/** @type {Map<string, string>} */
const shown = new Map();

/**
 * The front page has its few sentences in every language. Shows those of the first that it can.
 * @param {readonly string[]} tags
 */
function speak(tags) {
  const versions = all("[data-version]");
  const known = tags.flatMap((tag) =>
    versions.filter(({ lang }) => tag.startsWith(lang.slice(0, 2))),
  );
  for (const version of versions) version.hidden = version.lang !== (known[0]?.lang ?? "en");
}

/** @param {Document} page */
export function takeFrame(page) {
  const { lang, dir } = page.documentElement;
  Object.assign(document.documentElement, { lang, dir });
  speak([lang]);
  for (const selector of PARTS) {
    const [part, next] = [one(selector), one(selector, page)];
    if (!part || !next || shown.get(selector) === next.outerHTML) continue;
    shown.set(selector, next.outerHTML);
    part.innerHTML = next.innerHTML;
  }
  document.dispatchEvent(new Event("preferred"));
}

speak(languages());
