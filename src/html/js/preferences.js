// @ts-check
// This device's preferences. They live on the root element, where the styles can read them.
import { all, on, one } from "./dom.js";

const NAMES = ["theme", "motion", "pause", "shortcuts", "sound"];

export const preferences = document.documentElement.dataset;

export const isMoving = () => document.documentElement.classList.contains("moving");

function show() {
  one("#mute")?.setAttribute("aria-pressed", String(preferences.sound === "off"));
  for (const input of /** @type {HTMLInputElement[]} */ (all("#preference-form input"))) {
    if (preferences[input.name] === input.value) input.checked = true;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
function prefer(name, value) {
  preferences[name] = value;
  try {
    localStorage.setItem("preferences", JSON.stringify({ ...preferences }, NAMES));
  } catch {
    // Without storage, choices last as long as the page.
  }
  document.dispatchEvent(new Event("preferred"));
  show();
}

on("change", "#preference-form input", (input) => {
  if (input instanceof HTMLInputElement) prefer(input.name, input.value);
});
on("click", "#mute", () => prefer("sound", preferences.sound === "off" ? "on" : "off"));
show();
