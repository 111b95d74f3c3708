// @ts-check
// The chips of Over/Under Seven, which add to the typed amount.
import { announce } from "../../../html/js/announce.js";
import { asciiDigits } from "../../../html/js/digits.js";
import { on, one } from "../../../html/js/dom.js";

/** The question for which a bet has been begun. Until then the field only offers the last bet. */
let begun = /** @type {string | undefined} */ (undefined);

on("input", ".stake input", (input) => (begun = input.dataset.fresh));

on("click", "[data-add]", (chip) => {
  const input = one(".stake input");
  if (!(input instanceof HTMLInputElement)) return;
  const pool = Number(one(".stake")?.dataset.pool);
  const soFar =
    begun === input.dataset.fresh ? Number(asciiDigits(input.value).replace(/[$＄,，٬]/g, "")) : 0;
  const sum = (soFar || 0) + Number(chip.dataset.add);
  begun = input.dataset.fresh;
  // An empty bet is refused, where a bet of 0 would leave the table.
  input.value = chip.dataset.add === "clear" ? "" : String(Math.min(sum, pool));
  announce(input.value ? `Your bet is ${input.value} dollars.` : "Your bet is cleared.");
});

// Enter would press the form's first button, and so call Low.
on("keydown", ".stake input", (_, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  one("button.area")?.focus();
});
