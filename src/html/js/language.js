// @ts-check
// Choosing a language, and formatting times in it.
import { toast } from "./announce.js";
import { all, on, whenPatched, word } from "./dom.js";
import { chooseLanguage, reload } from "./network.js";

/** @param {string} tag */
const base = (tag) => tag.split("-")[0];

whenPatched(() => {
  const times = all("time[datetime]");
  if (times.length === 0) return;
  const { lang } = document.documentElement;
  // Prefer the device's regional variant, which has the right date order and 12- or 24-hour time.
  const variant = navigator.languages.find((tag) => base(tag) === base(lang)) ?? lang;
  const format = new Intl.DateTimeFormat(variant, {
    dateStyle: "medium",
    timeStyle: "short",
    // The rest of the page uses Latin digits in every language.
    numberingSystem: "latn",
  });
  for (const time of times)
    time.textContent = format.format(new Date(time.getAttribute("datetime") ?? ""));
});

on("click", "[data-language] button", async (button, event) => {
  event.preventDefault();
  if (await chooseLanguage(button.getAttribute("value") ?? "")) reload();
  else toast(word("unreachable"));
});
