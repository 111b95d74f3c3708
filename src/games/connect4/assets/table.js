// @ts-check
// The fall of a chip.
import { isMoving } from "../../../html/js/preferences.js";
import { knock } from "../../../html/js/sound.js";
import { cues } from "../../../html/js/updates.js";

cues.set("drop", {
  lasts: 420,
  sound() {
    const landing = isMoving() ? 0.3 : 0;
    knock(landing, 240, 0.35);
    knock(landing + 0.14, 240, 0.1);
  },
});
