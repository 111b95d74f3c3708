// @ts-check
// This device's preferences. They live on the root element, where the styles can read them.
import { all, on } from "./dom.js";

export const preferences = document.documentElement.dataset;

export const isMoving = () => document.documentElement.classList.contains("moving");

function show() {
  for (const input of /** @type {HTMLInputElement[]} */ (all("#preference-form input"))) {
    if (preferences[input.name] === input.value) input.checked = true;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function prefer(name, value) {
  preferences[name] = value;
  try {
    // Another tab may have chosen something else since this one was loaded.
    const kept = JSON.parse(localStorage.getItem("preferences") ?? "{}");
    localStorage.setItem("preferences", JSON.stringify({ ...kept, [name]: value }));
  } catch {
    // Without storage, choices last as long as the page.
  }
  document.dispatchEvent(new Event("preferred"));
}

on("change", "#preference-form input", (input) => {
  if (input instanceof HTMLInputElement) prefer(input.name, input.value);
});
document.addEventListener("preferred", show);
show();
