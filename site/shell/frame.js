// @ts-check
// Keeps the frame around `main` in the page's language, as if a server had sent the whole page.
import { all, one } from "../../src/html/js/dom.js";
import { ASSETS, languages, rewriteAddresses } from "./network.js";

const PARTS = [".masthead", "#menu", "#notice", "#words", "#sound-prompt"];
/** @type {Map<string, string>} */
const shown = new Map();

/** The front page contains its few sentences once per language. */
const versions = all("[data-version]");
/** @type {Map<string, Promise<string>>} */
const fetched = new Map();

/**
 * The language and script of a tag: `es-Latn` for `es-MX`, and `zh-Hant` for `zh-TW`.
 * @param {string} tag
 */
function languageAndScript(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return tag;
  }
}

/**
 * The best match among Parlor's languages for the first of `tags` that has one.
 * @param {readonly string[]} tags
 */
export function nearestLanguage(tags = languages()) {
  const known = [...new Set(versions.map(({ lang }) => lang))];
  const matches = (/** @type {string} */ tag) =>
    known.includes(tag)
      ? [tag]
      : known.filter((own) => languageAndScript(own) === languageAndScript(tag));
  return tags.flatMap(matches)[0] ?? "en";
}

/** @param {readonly string[]} tags */
function showLanguage(tags) {
  const language = nearestLanguage(tags);
  for (const version of versions) version.hidden = version.lang !== language;
}

/**
 * A page that the Router rendered when the site was built, in the reader's language.
 * @param {"home" | "join"} name
 */
export async function prerendered(name) {
  const address = new URL(`../../pages/${nearestLanguage()}/${name}.html`, ASSETS).href;
  const load = async () => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response.text();
  };
  const markup = fetched.get(address) ?? load();
  fetched.set(address, markup);
  markup.catch(() => fetched.delete(address));
  return new DOMParser().parseFromString(rewriteAddresses(await markup), "text/html");
}

/** @param {Document} page */
export function updateFrame(page) {
  const { lang, dir } = page.documentElement;
  Object.assign(document.documentElement, { lang, dir });
  showLanguage([lang]);
  for (const selector of PARTS) {
    const part = one(selector);
    const next = one(selector, page);
    if (!part || !next || shown.get(selector) === next.outerHTML) continue;
    shown.set(selector, next.outerHTML);
    part.innerHTML = next.innerHTML;
  }
  document.dispatchEvent(new Event("preferred"));
}

showLanguage(languages());
