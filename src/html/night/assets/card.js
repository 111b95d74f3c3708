// @ts-check
// Lays the painted card over the HTML one, and offers it to save or share. Over plain HTTP a
// browser will not share a file, but a long press on the picture still offers to.
import { on, one, whenPatched } from "../../js/dom.js";
import { paint } from "./card-picture.js";

const FILE_NAME = "parlor-game-night.png";

/** What the picture shows, in words. */
let painted = "";
/** @type {File | undefined} */
let file;
const image = Object.assign(new Image(), { className: "card-picture" });
image.setAttribute("data-lodger", "");

function offer() {
  const card = one("#card");
  if (!card || !file) return;
  if (image.parentElement !== card) card.append(image);
  one("#save-card")?.removeAttribute("hidden");
  one("#share-card")?.toggleAttribute("hidden", !navigator.canShare?.({ files: [file] }));
}

/** @param {HTMLElement} card */
async function repaint(card) {
  const words = (painted = card.getAttribute("aria-label") ?? "");
  const blob = await paint(card);
  if (!blob || words !== painted) return;
  file = new File([blob], FILE_NAME, { type: blob.type });
  URL.revokeObjectURL(image.src);
  Object.assign(image, { src: URL.createObjectURL(file), alt: words });
  offer();
}

whenPatched(() => {
  const card = one("#card");
  if (!card) return;
  if (card.getAttribute("aria-label") === painted) return offer();
  // If painting fails, the HTML card stays visible, and the next page update tries again.
  repaint(card).catch(() => (painted = ""));
});

on("click", "#save-card", () => {
  Object.assign(document.createElement("a"), { href: image.src, download: FILE_NAME }).click();
});
on("click", "#share-card", () => {
  // The promise rejects when the guest closes the share sheet without choosing.
  if (file) navigator.share({ files: [file] }).catch(() => {});
});
