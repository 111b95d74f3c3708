// @ts-check
// At the children's table, a chime for each star that the child wins.
import { all, whenPatched } from "../../html/js/dom.js";
import { play, tone } from "../../html/js/sound.js";

const chime = () =>
  [784, 988, 1319].forEach((pitch, step) => tone(0.1 + step * 0.09, pitch, 0.3, 0.12));

let stars = Infinity;
whenPatched(() => {
  const now = all(".plaque.yours .stars .won").length;
  if (now === stars + 1) play(chime);
  stars = now;
});
