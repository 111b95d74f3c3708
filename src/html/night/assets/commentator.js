// @ts-check
// Speaks the commentator's caption, or else hands it to a screen reader.
import { announce } from "../../js/announce.js";
import { one, whenPatched } from "../../js/dom.js";
import { preferences } from "../../js/preferences.js";
import { speech, utteranceOf, voice } from "../../js/speech.js";
import { isVeiled, whenUnveiled } from "./unveiling.js";

/** Stop waiting after this long, so that a speech engine that never reports an end does not keep
 * the music quiet. */
const LONGEST_SPEECH = 12000;

/** A page that has just opened does not repeat the caption that is already showing. */
let lastLine = one("#caption")?.dataset.line;
/** @type {SpeechSynthesisUtterance | undefined} */
let speaking;

export const isSpeaking = () => Boolean(speaking);

const isWanted = () => preferences.sound !== "off" && preferences.voice !== "off";

/** @param {SpeechSynthesisUtterance | undefined} utterance */
function setSpeaking(utterance) {
  speaking = utterance;
  document.dispatchEvent(new Event("speaking"));
}

/** @param {string} words */
function say(words) {
  const utterance = utteranceOf(words);
  // A teacher is not talked over.
  const isSilenced = one("#big-screen")?.dataset.tune === "silence";
  if (!speech || !utterance || !isWanted() || isSilenced) return announce(words);
  const end = () => speaking === utterance && setSpeaking(undefined);
  utterance.onend = end;
  utterance.onerror = ({ error }) => {
    end();
    if (error !== "interrupted" && error !== "canceled") announce(words);
  };
  setTimeout(end, LONGEST_SPEECH);
  speech.cancel();
  setSpeaking(utterance);
  speech.speak(utterance);
}

function speakNewCaption() {
  one("#voice-switch")?.toggleAttribute("hidden", !voice());
  const caption = one("#caption");
  if (!caption) lastLine = undefined;
  if (!caption || isVeiled() || caption.dataset.line === lastLine) return;
  lastLine = caption.dataset.line;
  say(caption.textContent ?? "");
}

whenPatched(speakNewCaption);
whenUnveiled(speakNewCaption);
if (speech) speech.onvoiceschanged = speakNewCaption;
document.addEventListener("preferred", () => isWanted() || speech?.cancel());
