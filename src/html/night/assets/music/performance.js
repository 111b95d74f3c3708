// @ts-check
// Plays a theme. Notes are scheduled a little ahead of time, and the theme loops without a gap.
import { createNotePlayer } from "./instruments.js";
import { read } from "./score.js";

/** Each part's level, and its place from left to right. */
const MIX = { tune: [0.15, 0.1], bass: [0.15, 0], backing: [0.075, -0.35], drums: [0.12, 0.2] };
/** The tune's echo comes three quarters of a beat later. */
const ECHO = { beats: 0.75, level: 0.2 };
/** Seconds for a stopped theme to fade to a third of its volume. */
const FADE = 0.12;

/**
 * @param {import("./score.js").Theme} theme
 * @param {AudioNode} output
 * @param {number} start in the context's time
 */
export function perform(theme, output, start) {
  const { context } = output;
  const { notes, length } = read(theme);
  const play = createNotePlayer(context);
  const whole = new GainNode(context);
  whole.connect(output);
  const parts = Object.fromEntries(
    Object.entries(MIX).map(([part, [gain, pan]]) => {
      const input = new GainNode(context, { gain });
      input.connect(new StereoPannerNode(context, { pan })).connect(whole);
      return [part, input];
    }),
  );
  parts.tune
    .connect(new DelayNode(context, { delayTime: (ECHO.beats * 60) / theme.tempo }))
    .connect(new GainNode(context, { gain: ECHO.level }))
    .connect(new StereoPannerNode(context, { pan: 0.6 }))
    .connect(whole);
  let next = 0;

  return {
    start,
    /** When its first time through is over. */
    ends: start + length,
    /** @param {number} until in the context's time */
    playUntil(until) {
      for (; !theme.playsOnce || next < notes.length; next++) {
        const note = notes[next % notes.length];
        const at = start + Math.floor(next / notes.length) * length + note.at;
        if (at >= until) break;
        // Notes that a busy page has missed would otherwise all sound at once.
        if (at >= context.currentTime) play(note, at, parts[note.part]);
      }
    },
    stop() {
      whole.gain.setTargetAtTime(0, context.currentTime, FADE);
      setTimeout(() => whole.disconnect(), FADE * 10_000);
    },
  };
}
