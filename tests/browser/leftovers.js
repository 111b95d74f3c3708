// What a translation can leave behind in a page. Each check runs in the page.

/** The pseudo-language has no plain Latin letters, so any run of them was never in the catalog. */
export function englishIn() {
  const kept = '[translate="no"], code, kbd, samp, time, textarea, noscript, script, style';
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest(kept)) texts.push(walker.currentNode.data);
  const spoken = ["aria-label", "aria-valuetext", "title", "alt", "placeholder", "data-spoken"];
  for (const part of document.body.querySelectorAll("*"))
    if (!part.closest('[translate="no"]'))
      texts.push(...spoken.map((name) => part.getAttribute(name) ?? ""));
  return texts.map((text) => text.trim()).filter((text) => /[A-Za-z]{3}/.test(text));
}

/** The page, if it scrolls sideways, and whatever holds words wider than itself. */
export function overflowing() {
  const root = document.documentElement;
  const faults = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
  const words = document.createRange();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const box = parentElement.closest(
      "button, .button, label, a, li, th, td, p, h1, h2, h3, .paper",
    );
    if (!box || parentElement.closest(".unseen, .scroll, svg")) continue;
    const { textOverflow, clipPath } = getComputedStyle(parentElement);
    if (textOverflow === "ellipsis" || clipPath !== "none") continue;
    words.selectNode(walker.currentNode);
    const [inner, outer] = [words.getBoundingClientRect(), box.getBoundingClientRect()];
    if (inner.width > 0 && (inner.left < outer.left - 2 || inner.right > outer.right + 2))
      faults.push(`"${data.trim()}" overflows ${box.localName}.${box.className}`);
  }
  return faults;
}
