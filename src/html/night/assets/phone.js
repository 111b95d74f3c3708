// @ts-check
// A guest's phone: it signals their turn, and lets them clap as fast as they like.
import { all, on, one, submit, whenPatched } from "../../js/dom.js";
import { isMoving } from "../../js/preferences.js";
import { play, rustle, tone } from "../../js/sound.js";
import "./fill-screen.js";
import "./fit.js";
import "./timers.js";
import "./unveiling.js";

let turn = one("#phone")?.dataset.turn;

function signal() {
  navigator.vibrate?.([70, 50, 70]);
  play(() => [784, 1175].forEach((pitch, step) => tone(step * 0.09, pitch, 0.25, 0.08)));
  if (isMoving())
    one(".phone-prompt")?.animate(
      { transform: ["none", "scale(1.06)", "none"] },
      { duration: 350 },
    );
}

whenPatched(() => {
  const now = one("#phone")?.dataset.turn;
  if (now && now !== turn) signal();
  turn = now;
  // With a timer running, keyboard users have no time to find the buttons, so focus them.
  const hasNoFocus = document.activeElement?.matches("body, main") && !all("dialog[open]").length;
  if (hasNoFocus) one("#phone [data-focus]")?.focus({ preventScroll: true });
});
addEventListener("keydown", () => document.documentElement.classList.add("uses-keys"));

// Submit claps directly. On other buttons, a quick second tap is treated as a mistake and dropped.
on("click", "[data-clap]", (button, event) => {
  event.preventDefault();
  submit(button.closest("form"), button);
  play(() => rustle(0, 1500, 0.07, 0.6));
});
