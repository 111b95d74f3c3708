// @ts-check
// The browser's own voice, where it has one for the page's language.

/** Some engines read these as markup or as commands, and a name or a caption may hold them. */
const NOT_SPOKEN = /[<>&[\]\\]/g;

export const speech = "speechSynthesis" in window ? speechSynthesis : undefined;

/** One that runs on this device, since any other would be sent people's names. */
export function voice() {
  const [language] = document.documentElement.lang.split("-");
  const reads = (/** @type {string} */ tag) =>
    tag.split(/[-_]/)[0] === language && !/^zh[-_](HK|MO)/.test(tag);
  const voices = speech?.getVoices().filter((it) => it.localService && reads(it.lang)) ?? [];
  return (
    voices.find((it) => it.default) ??
    voices.find((it) => it.lang === navigator.language) ??
    voices[0]
  );
}

/**
 * Ready for `speech.speak`. Undefined if there is no voice.
 * @param {string} words
 */
export function utteranceOf(words) {
  const chosen = voice();
  if (!chosen) return undefined;
  const utterance = new SpeechSynthesisUtterance(words.replace(NOT_SPOKEN, " "));
  utterance.voice = chosen;
  utterance.lang = chosen.lang;
  return utterance;
}
