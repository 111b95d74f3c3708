// @ts-check
// Plays the theme that the big screen names in `data-tune`. A round's theme is in the module named
// in `data-tunes`. The music gets quieter during speech, and faster in a timer's last seconds.
import { one, whenPatched } from "../../js/dom.js";
import { assetModule } from "../../js/network.js";
import { preferences } from "../../js/preferences.js";
import { audioContext } from "../../js/sound.js";
import { isSpeaking } from "./commentator.js";
import { perform } from "./music/performance.js";
import { themes as general } from "./music/themes.js";
import { isVeiled } from "./unveiling.js";

/** @typedef {import("./music/score.js").Theme} Theme */

/** Milliseconds between updates. */
const STEP = 200;
/** Seconds of notes that are scheduled ahead. */
const AHEAD = 1.5;
/** The level under speech, and the seconds that it takes to get most of the way there. */
const DUCKED = { level: 0.25, within: 0.08, backWithin: 0.5 };
/** The hurry theme plays at least this long, so that one quick answer does not cut it to a blip. */
const LEAST_HURRY = 2000;

/** Themes by URL. An entry is empty while it loads. @type {Map<string, Record<string, Theme>>} */
const loaded = new Map();
/** @type {GainNode | undefined} */
let output;
/** @type {{ theme: Theme, performance: ReturnType<typeof perform> } | undefined} */
let playing;
/** Where the round's theme had got to when the last seconds began. @type {{ theme: Theme, at: number } | undefined} */
let interrupted;
let hurryUntil = 0;
let hasAnnouncedFinale = false;

/** @param {string} address */
function themesAt(address) {
  if (!loaded.has(address)) {
    loaded.set(address, {});
    assetModule(address).then(
      ({ themes }) => loaded.set(address, themes),
      () => loaded.set(address, { lobby: general.lobby }),
    );
  }
  return loaded.get(address) ?? {};
}

/** @param {number} now in the context's time */
function wantedTheme(now) {
  const screen = one("#big-screen");
  if (!screen || preferences.sound === "off" || preferences.music === "off") return undefined;
  const { tune = "", tunes, finale } = screen.dataset;
  if (finale === undefined) hasAnnouncedFinale = false;
  else if (!hasAnnouncedFinale) return general.finale;
  if (playing?.theme === general.finale && now < playing.performance.ends) return general.finale;
  if (isVeiled()) return general.suspense;
  if (!tunes) return general[tune];
  if (one(".timer.is-urgent") && tune !== "lesson") hurryUntil = Date.now() + LEAST_HURRY;
  if (Date.now() < hurryUntil) return general.hurry;
  const themes = themesAt(tunes);
  return themes[tune] ?? Object.values(themes)[0];
}

function updateMusic() {
  const context = audioContext();
  if (!context) return;
  const now = context.currentTime;
  if (!output) (output = new GainNode(context)).connect(context.destination);
  const theme = wantedTheme(now);
  if (theme !== playing?.theme) {
    const from = interrupted && interrupted.theme === theme ? interrupted.at : 0;
    interrupted =
      playing && theme === general.hurry
        ? { theme: playing.theme, at: now - playing.performance.start }
        : undefined;
    playing?.performance.stop();
    playing = theme && { theme, performance: perform(theme, output, now + 0.1 - from) };
    if (theme === general.finale) hasAnnouncedFinale = true;
  }
  playing?.performance.playUntil(now + AHEAD);
}

document.addEventListener("speaking", () => {
  const [level, within] = isSpeaking() ? [DUCKED.level, DUCKED.within] : [1, DUCKED.backWithin];
  output?.gain.setTargetAtTime(level, output.context.currentTime, within);
});
whenPatched(updateMusic);
setInterval(updateMusic, STEP);
