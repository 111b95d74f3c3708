// @ts-check
// Every sound is made here from oscillators and noise; there are no recordings.
import { isMoving, preferences } from "./preferences.js";

/** @type {AudioContext | undefined} */
let context;

/**
 * Plays `source` with a sharp attack, dying away over `length` seconds.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the source, or a filter after it
 * @param {number} at seconds from now
 * @param {number} length
 * @param {number} volume
 */
function strike(source, output, at, length, volume) {
  const start = source.context.currentTime + at;
  const gain = new GainNode(source.context, { gain: 0 });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0005, start + length);
  output.connect(gain).connect(source.context.destination);
  source.start(start);
  source.stop(start + length);
}

/** @typedef {(at: number, frequency: number, length: number, volume: number) => void} Voice */

/** @type {Voice} */
function tone(at, frequency, length, volume) {
  if (!context) return;
  const oscillator = new OscillatorNode(context, { frequency, type: "triangle" });
  strike(oscillator, oscillator, at, length, volume);
}

/** @type {Voice} */
function rustle(at, frequency, length, volume) {
  if (!context) return;
  const buffer = context.createBuffer(1, context.sampleRate * length, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 1.5 });
  strike(noise, noise.connect(filter), at, length, volume);
}

/** @type {(at: number, pitch: number, volume: number) => void} */
function knock(at, pitch, volume) {
  tone(at, pitch, 0.09, volume);
  rustle(at, pitch * 7, 0.04, volume);
}

/** @type {(beats: number[], end: number) => void} */
function countIn(beats, end) {
  if (isMoving()) beats.forEach((at) => knock(at, 170, 0.2));
  [659, 988].forEach((pitch) => tone(isMoving() ? end : 0, pitch, 0.45, 0.1));
}

/**
 * By cue, timed to the animations in the styles.
 * @type {Record<string, () => void>}
 */
const SOUNDS = {
  drop: () =>
    [0.35, 0.1].forEach((volume, bounce) =>
      knock((isMoving() ? 0.3 : 0) + bounce * 0.14, 240, volume),
    ),
  flip: () => rustle(0, 2800, 0.11, 0.35),
  roll: () =>
    [0, 0.1, 0.24, 0.33, 0.5, 0.68, 0.8].forEach((at) =>
      knock(at, 380 + Math.random() * 220, 0.24 - at / 5),
    ),
  shake: () => countIn([0.2, 0.45], 0.75),
  countdown: () => countIn([0, 0.65, 1.3], 1.95),
  win: () =>
    [523, 659, 784, 1047].forEach((pitch, step) =>
      tone(step * 0.11, pitch, 0.35 + step * 0.15, 0.14),
    ),
};

/** @param {string | undefined} cue */
export function play(cue) {
  if (cue && preferences.sound !== "off" && context?.state === "running") SOUNDS[cue]?.();
}

// Browsers allow sound only after a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (preferences.sound !== "off") (context ??= new AudioContext()).resume().catch(() => {});
  });
}
