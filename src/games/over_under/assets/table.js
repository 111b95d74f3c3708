// @ts-check
// The sound of the dice, and the chips, which add to the amount in the field.
import { announce } from "../../../html/js/announce.js";
import { open } from "../../../html/js/dialogs.js";
import { asciiDigits } from "../../../html/js/digits.js";
import { on, one } from "../../../html/js/dom.js";
import { knock } from "../../../html/js/sound.js";
import { cues } from "../../../html/js/updates.js";

const BOUNCES = [0, 0.1, 0.24, 0.33, 0.5, 0.68, 0.8];

cues.set("roll", {
  lasts: 1000,
  hidesResult: true,
  sound: () => BOUNCES.forEach((at) => knock(at, 380 + Math.random() * 220, 0.24 - at / 5)),
});

const field = () => /** @type {HTMLInputElement} */ (one(".stake input"));

/** The dollars in the field: NaN if there are none. */
const dollars = () => Number(asciiDigits(field().value).replace(/[$＄,，٬\s]/g, "") || NaN);

on("click", "[data-add]", ({ dataset }) => {
  const { pool, cleared = "" } = one(".stake")?.dataset ?? {};
  const sum = String(Math.min((dollars() || 0) + Number(dataset.add), Number(pool)));
  field().value = dataset.add === "clear" ? "" : sum;
  announce(field().value ? `${field().getAttribute("aria-label")}: ${sum}` : cleared);
});

// A bet of 0 leaves the table, so it asks first.
addEventListener(
  "submit",
  (event) => {
    const stake = event.target instanceof Element ? one(".stake", event.target) : null;
    if (!stake || dollars() !== 0) return;
    event.preventDefault();
    open(document.getElementById(stake.dataset.leave ?? ""));
  },
  true,
);

// Enter would press the form's first button, and so call Low.
on("keydown", ".stake input", (_, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  one("button.area")?.focus();
});
