// @ts-check
// Keeps a settings page in step with its form: the fields that matter, the choices that fit, and
// the rules beside them.
import { all, on, one, whenPatched } from "../../html/js/dom.js";
import { request } from "../../html/js/network.js";
import { encoded } from "../../html/js/requests.js";

const RULES_LIMIT = 10000;
let asking = new AbortController();

/** Shows a field only while it matters: data-when="people >= 2", or "vs = friend". */
function showWhatMatters() {
  for (const field of all("[data-when]")) {
    const [name, test, wanted] = (field.dataset.when ?? "").split(" ");
    const value = new FormData(field.closest("form") ?? undefined).get(name);
    field.hidden =
      value !== null && (test === "=" ? value !== wanted : Number(value) < Number(wanted));
    // What cannot be seen is not sent, so it cannot be refused.
    for (const input of all("input, select", field))
      input.toggleAttribute("disabled", Boolean(field.hidden));
  }
}

/** @param {FormData} fields */
const peopleIn = (fields) => Number(fields.get("people") ?? fields.getAll("member").length);

/**
 * Offers no more computers than the people have left of `data-seats`.
 * @param {HTMLFormElement} form
 */
function offerWhatFits(form) {
  const seats = Number(one("[data-seats]", form)?.dataset.seats);
  const free = Math.max(0, seats - peopleIn(new FormData(form)));
  const choices = /** @type {HTMLInputElement[]} */ (all("[data-seats] input", form));
  for (const choice of choices) {
    const isTooMany = Number(choice.value) > free;
    choice.closest("label")?.toggleAttribute("hidden", isTooMany);
    if (isTooMany && choice.checked) choices[free].checked = true;
  }
}

/**
 * The page at `data-rules` has the rules for any fields. While they make no game, the last stay.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} box
 */
async function fetchRules(form, box) {
  const fields = new FormData(form);
  // In a room, the people are chosen by number, and a computer by its level.
  const members = fields.getAll("member").map(String);
  if (members.length > 0) {
    fields.set("people", String(Math.max(2, members.length)));
    fields.append("vs", members.find((member) => isNaN(Number(member))) ?? "friend");
  }
  asking.abort();
  const { signal } = (asking = new AbortController());
  const answer = await request(`${box.dataset.rules}?${encoded(fields)}`, { signal }, RULES_LIMIT);
  if (!answer?.ok || signal.aborted) return;
  const rules = one(".rules", new DOMParser().parseFromString(answer.text, "text/html"));
  if (rules) one(".rules", box)?.replaceWith(rules);
}

function follow() {
  const [form, box] = [one(".setup form"), one("[data-rules]")];
  if (form instanceof HTMLFormElement) offerWhatFits(form);
  showWhatMatters();
  if (form instanceof HTMLFormElement && box) void fetchRules(form, box);
}

on("input", "form", follow);
on("change", "form", follow);
addEventListener("pageshow", follow);
whenPatched(follow);
