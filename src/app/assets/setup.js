// @ts-check
// Keeps a game's start page in step with its form: the fields that matter, the choices that fit, and
// the rules beside them.
import { all, on, one, whenPatched } from "../../html/js/dom.js";
import { request } from "../../html/js/network.js";
import { encoded } from "../../html/js/requests.js";

const RULES_LIMIT = 10000;
let asking = new AbortController();
const fitted = new WeakSet();

/**
 * The value of a field, even of one that is hidden. Undefined if the form has no such field.
 * @param {HTMLFormElement | null} form
 * @param {string} name
 */
const valueOf = (form, name) =>
  /** @type {HTMLInputElement | null | undefined} */ (form?.elements.namedItem(name))?.value;

/** Shows a field only while it matters: data-when="people >= 2", or "with = here link". */
function showWhatMatters() {
  for (const field of all("[data-when]")) {
    const [name, test, ...wanted] = (field.dataset.when ?? "").split(" ");
    const value = valueOf(field.closest("form"), name);
    field.hidden =
      value !== undefined &&
      (test === "=" ? !wanted.includes(value) : Number(value) < Number(wanted[0]));
  }
  // What cannot be seen is not sent, so it cannot be refused.
  for (const input of all("[data-when] :is(input, select)"))
    input.toggleAttribute("disabled", Boolean(input.closest("[data-when][hidden]")));
}

/**
 * Offers no more computers than the people have left of `data-seats`, and at least one to someone
 * who plays against the computer.
 * @param {HTMLFormElement} form
 * @param {boolean} startsOver whether to go back to the fewest
 */
function offerWhatFits(form, startsOver) {
  const fewest = valueOf(form, "with") === "computer" ? 1 : 0;
  const people = fewest || Number(valueOf(form, "people") ?? guestsIn(new FormData(form)).length);
  const most = Math.max(0, Number(one("[data-seats]", form)?.dataset.seats) - people);
  const choices = /** @type {HTMLInputElement[]} */ (all("[data-seats] input", form));
  choices.forEach((choice, count) => {
    choice.closest("label")?.toggleAttribute("hidden", count < fewest || count > most);
    if (choice.checked)
      choices[startsOver ? fewest : Math.max(fewest, Math.min(count, most))].checked = true;
  });
}

/** @param {FormData} fields */
const guestsIn = (fields) => fields.getAll("guest").map(String);

/**
 * A choice marked `data-if-narrow` starts on that value, once, on a screen that is narrow.
 * @returns {boolean} whether that changed it
 */
function fitTheScreen() {
  const field = one("[data-if-narrow]");
  if (!field || fitted.has(field) || !matchMedia("(max-width: 37rem)").matches) return false;
  fitted.add(field);
  const choice = one(`input[value="${field.dataset.ifNarrow}"]`, field);
  if (choice instanceof HTMLInputElement) choice.checked = true;
  return true;
}

/**
 * The page at `data-rules` has the rules for any fields. While they make no game, the last stay.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} box
 */
async function fetchRules(form, box) {
  const fields = new FormData(form);
  // In a room, the people are chosen by number, and a computer by its level.
  const guests = guestsIn(fields);
  if (guests.length > 0) {
    fields.set("people", String(Math.max(2, guests.length)));
    fields.append("vs", guests.find((guest) => isNaN(Number(guest))) ?? "friend");
  }
  asking.abort();
  const { signal } = (asking = new AbortController());
  const answer = await request(`${box.dataset.rules}?${encoded(fields)}`, { signal }, RULES_LIMIT);
  if (!answer?.ok || signal.aborted) return;
  const rules = one(".rules", new DOMParser().parseFromString(answer.text, "text/html"));
  if (rules) one(".rules", box)?.replaceWith(rules);
}

/** @param {EventTarget | null} [changed] */
function follow(changed) {
  const form = one(".setup form");
  const box = one("[data-rules]");
  // The page comes with the rules for its own fields, except in a room, where the guests decide.
  const hasOtherRules = fitTheScreen() || changed || one(".setup [name=guest]");
  if (form instanceof HTMLFormElement)
    offerWhatFits(form, changed instanceof HTMLInputElement && changed.name === "with");
  showWhatMatters();
  // An invitation says who it is from.
  const isByLink = Boolean(one(".playing-with [value=link]:checked"));
  one(".setup [name=name1]")?.toggleAttribute("required", isByLink);
  if (form instanceof HTMLFormElement && box && hasOtherRules) void fetchRules(form, box);
}

on("input", "form", (_, event) => follow(event.target));
// The Play button stays at the foot of the screen, and would hide what has just been unfolded.
on("click", ".setup summary", (summary) =>
  requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: "nearest" })),
);
addEventListener("pageshow", () => follow());
whenPatched(() => follow());
