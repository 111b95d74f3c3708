// @ts-check
// Tells a screen reader who comes and goes at game night, by watching the scoreboard.
import { announce } from "../../html/js/announce.js";
import { all, one, whenPatched } from "../../html/js/dom.js";

/** @typedef {{ name: string, isAway: boolean }} Person */

/** @type {Map<string, Person> | undefined} */
let known;

function present() {
  /** @type {Map<string, Person>} */
  const people = new Map();
  for (const { id, dataset } of all("#scoreboard [data-name]"))
    people.set(id, { name: dataset.name ?? "", isAway: "away" in dataset });
  return people;
}

whenPatched(() => {
  const before = known;
  known = one("#scoreboard") ? present() : undefined;
  if (!before || !known) return;
  for (const [id, { name, isAway }] of known) {
    const was = before.get(id);
    if (!was) announce(`${name} has arrived.`);
    else if (was.isAway !== isAway) announce(`${name} is ${isAway ? "away" : "back"}.`);
  }
  for (const [id, { name }] of before) if (!known.has(id)) announce(`${name} has gone home.`);
});
