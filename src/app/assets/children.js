// @ts-check
// At the children's table: a chime for each star that is won, and a voice that names the pictures.
import { all, on, one, whenPatched } from "../../html/js/dom.js";
import { preferences } from "../../html/js/preferences.js";
import { play, tone } from "../../html/js/sound.js";
import { speech, utteranceOf } from "../../html/js/speech.js";

const chime = () =>
  [784, 988, 1319].forEach((pitch, step) => tone(0.1 + step * 0.09, pitch, 0.3, 0.12));

/** @param {string | null | undefined} words */
function say(words) {
  const utterance = words && preferences.sound !== "off" && utteranceOf(words);
  if (!utterance) return;
  speech?.cancel();
  speech?.speak(utterance);
}

// Some browsers start loading their voices only when first asked for them.
speech?.getVoices();

/** The table as it last stood. One that has just opened is neither chimed nor named. */
let last = { id: "", moment: "", stars: 0 };

whenPatched(() => {
  const table = one(".for-children .table");
  const now = {
    id: table?.id ?? "",
    moment: table?.dataset.moment ?? "",
    stars: all(".plaque:not(.robot) .stars .won").length,
  };
  if (table && now.id === last.id && now.moment !== last.moment) {
    if (now.stars > last.stars) play(chime);
    say(table.dataset.pictures);
  }
  last = now;
});

on("change", ".toy-players label", (label) => say(label.textContent));
