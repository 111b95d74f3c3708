// @ts-check
// Shows a table's tip until this device has made its first move in that game.
import { one, whenPatched } from "./dom.js";
import { prefer, preferences } from "./preferences.js";

/** The table whose tip is showing. */
let tipped = "";

const played = () => preferences.played?.split(" ") ?? [];

whenPatched(() => {
  const table = one(".table[data-game]");
  // A child has not played a game just because a grown-up has.
  const game = `${table?.dataset.game}${one(".for-children") ? "-for-children" : ""}`;
  const hasTip = Boolean(one("#tip"));
  if (table?.id === tipped && !hasTip) prefer("played", [...played(), game].join(" "));
  tipped = table && hasTip && !played().includes(game) ? table.id : "";
  document.documentElement.classList.toggle("shows-tip", Boolean(tipped));
});
