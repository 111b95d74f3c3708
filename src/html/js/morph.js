// @ts-check
// Patches the page to match new markup while keeping its elements, and so its focus and animations.
// Elements are matched by identity if they have one, and otherwise by position among their
// siblings.

/** Attributes that the person or the script sets, and the server does not. */
const CLIENT_ATTRIBUTES = ["open", "data-new", "data-unread", "data-place"];
const CHOICE = "option, [type=radio], [type=checkbox]";

/**
 * A node's id or, for an option, radio or checkbox, its value, so a choice never moves to a neighbor.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const choice = node.matches("label") ? node.firstElementChild : node;
  const value = choice?.matches(CHOICE) ? choice.getAttribute("value") : "";
  return `${node.nodeName} ${node.getAttribute("id") ?? value}`;
}

/**
 * @param {Element} old
 * @param {Element} next
 */
function copyAttributes(old, next) {
  const differs = (/** @type {string} */ name) =>
    old.getAttribute(name) !== next.getAttribute(name);
  // What someone is typing stays, unless the server has a new value or a new question.
  const isRefilled = differs("value") || differs("data-fresh") || differs("name");
  const hasRovingTabindex = old.hasAttribute("tabindex") && old.matches("[role=grid] button");
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (!differs(name) || (hasRovingTabindex && name === "tabindex")) continue;
    if (value !== null) old.setAttribute(name, value);
    else if (!CLIENT_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  if (isRefilled && old instanceof HTMLInputElement && !["radio", "checkbox"].includes(old.type)) {
    old.value = old.defaultValue;
  }
}

/**
 * New elements are marked `data-new`, which starts their animations. An element marked
 * `data-lodger` was added by a script, and is left in place.
 * @param {Element} old
 * @param {Element} next
 */
export function morph(old, next) {
  if (old.isEqualNode(next)) return;
  copyAttributes(old, next);
  const wanted = [...next.childNodes];
  const spare = [...old.childNodes]
    .filter((node) => !(node instanceof Element && node.hasAttribute("data-lodger")))
    .map((node) => ({ node, identity: identity(node) }));
  const matches = wanted.map(identity).map((sought) => {
    const index = spare.findIndex((candidate) => candidate.identity === sought);
    return index < 0 ? undefined : spare.splice(index, 1)[0].node;
  });
  spare.forEach(({ node }) => node.remove());

  wanted.forEach((child, index) => {
    const node = matches[index] ?? child.cloneNode(true);
    if (old.childNodes[index] !== node) old.insertBefore(node, old.childNodes[index] ?? null);
    if (!(node instanceof Element && child instanceof Element)) {
      if (node.nodeValue !== child.nodeValue) node.nodeValue = child.nodeValue;
    } else if (matches[index]) {
      morph(node, child);
    } else {
      node.setAttribute("data-new", "");
    }
  });
}
