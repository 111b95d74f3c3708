// @ts-check
// Makes a host's HTML safe to show. A guest's page shares an origin with their own copy of the
// site, so a script in it could read their stored games. The content security policy is a second
// line of defense.
import DOMPurify from "dompurify";

import { all } from "../../../src/html/js/dom.js";
import { isAsset, isPhoto } from "../network.js";
import { LINK, linkOf } from "./link.js";

const OPTIONS = {
  USE_PROFILES: { html: true, svg: true },
  ADD_TAGS: ["use"],
  ADD_ATTR: ["autocorrect", "autofocus", "focusable", "form", "formaction", "pathlength"],
  FORBID_TAGS: ["style", "template", "audio", "video", "source", "track", "map", "area"],
  FORBID_ATTR: ["style", "download", "srcset", "background", "xlink:href"],
  // If on, this would drop the fields called "name" and "action". `isSafe` checks names instead.
  SANITIZE_DOM: false,
  RETURN_DOM_FRAGMENT: /** @type {const} */ (true),
};
const FIELDS = ["BUTTON", "DETAILS", "INPUT", "SELECT", "TEXTAREA"];
/** The host may not reuse these IDs: the frame's scripts trust them, as with the preferences form. */
const FRAME_IDS = all("[id]:not(main, main *)").map(({ id }) => id);

/** @param {string} address */
const isPicture = (address) => isAsset(address) || isPhoto(address);

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function isSafe(element, name, value) {
  if (name === "src") return isPicture(value);
  if (name === "href")
    return value.startsWith("#") || (element.nodeName !== "A" && isPicture(value));
  // On a form or a picture, a name would hide the document's own property of that name.
  if (name === "name") return FIELDS.includes(element.nodeName);
  return name !== "id" || !FRAME_IDS.includes(value);
}

DOMPurify.addHook("uponSanitizeAttribute", (element, attribute) => {
  const { attrName: name, attrValue: value } = attribute;
  attribute.keepAttr = isSafe(element, name, value);
  if (name === "src") attribute.forceKeepAttr = attribute.keepAttr;
  // The host serves a guest only this link, so send other links to the guest's own copy of the site.
  if (name === "href" && value.startsWith("#/") && linkOf(value.slice(1)) !== LINK)
    attribute.attrValue = `../${value}`;
});

/**
 * The `main` of a page from the host, with nothing in it that could run or fetch.
 * @param {string} markup
 */
export function clean(markup) {
  const start = Math.max(0, markup.indexOf("<main"));
  const end = markup.lastIndexOf("</main>");
  const cleaned = DOMPurify.sanitize(markup.slice(start, end < 0 ? undefined : end), OPTIONS);
  for (const lost of DOMPurify.removed) {
    const name = "attribute" in lost ? lost.attribute?.name : lost.element.nodeName;
    if (name !== "BODY") console.warn(`Left out of the host's page: ${name}`);
  }
  return cleaned ?? new DocumentFragment();
}
