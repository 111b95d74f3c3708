// @ts-check
// The dealing of a dare, and the count of three.
import { cardTurning, countIn } from "../../../html/js/sound.js";
import { cues } from "../../../html/js/updates.js";

cues.set("deal", { lasts: 240, sound: cardTurning });
cues.set("countdown", {
  lasts: 2300,
  hidesResult: true,
  sound: () => countIn([0, 0.65, 1.3], 1.95),
});
