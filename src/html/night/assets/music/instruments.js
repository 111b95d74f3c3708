// @ts-check
// The instruments. Each note is one oscillator or one burst of noise, so that a television can keep
// up.

/**
 * @typedef {object} Pitched
 * @property {number[]} partials the strength of each harmonic
 * @property {number} level
 * @property {number} attack seconds
 * @property {number} [rings] seconds in which a struck note falls to a third; one that is blown holds
 */

/** @type {Record<string, Pitched>} */
const PITCHED = {
  bass: { partials: [1, 0.55, 0.28, 0.12, 0.05], level: 1, attack: 0.008, rings: 0.45 },
  marimba: { partials: [1, 0, 0, 0.28], level: 1.5, attack: 0.004, rings: 0.17 },
  vibes: { partials: [1, 0.06, 0, 0.16], level: 1.05, attack: 0.005, rings: 0.55 },
  piano: { partials: [1, 0.5, 0.24, 0.16, 0.07, 0.04], level: 1.25, attack: 0.005, rings: 0.4 },
  pluck: { partials: [1, 0.7, 0.5, 0.2, 0.22, 0.1, 0.06], level: 1.8, attack: 0.004, rings: 0.13 },
  flute: { partials: [1, 0.2, 0.07], level: 0.62, attack: 0.04 },
  clarinet: { partials: [1, 0.03, 0.45, 0.03, 0.2, 0, 0.07], level: 0.56, attack: 0.025 },
  brass: { partials: [1, 0.8, 0.58, 0.38, 0.22, 0.12, 0.05], level: 0.8, attack: 0.03 },
  organ: { partials: [1, 0.6, 0.35, 0.2, 0, 0.1], level: 0.7, attack: 0.012 },
  chip: { partials: [1, 0, 0.33, 0, 0.2, 0, 0.14, 0, 0.1], level: 0.5, attack: 0.005 },
  strings: { partials: [1, 0.45, 0.3, 0.18, 0.1], level: 0.55, attack: 0.18 },
};

/**
 * A skin falls from one frequency to another. Anything else is noise around one.
 * @type {Record<string, { falls?: number[], around?: number, level: number, rings: number }>}
 */
const DRUMS = {
  kick: { falls: [140, 48], level: 1.3, rings: 0.07 },
  tom: { falls: [190, 105], level: 0.9, rings: 0.11 },
  block: { falls: [1050, 900], level: 0.45, rings: 0.02 },
  snare: { around: 1900, level: 1.5, rings: 0.05 },
  brush: { around: 3200, level: 0.6, rings: 0.07 },
  hat: { around: 8500, level: 0.45, rings: 0.018 },
  cymbal: { around: 6500, level: 0.5, rings: 0.4 },
};

const DRUM_ATTACK = 0.002;
/** Seconds for an ended note to fade to a third of its volume. */
const RELEASE = 0.035;
/** After this many fade periods a note is inaudible, so it can stop without a click. */
const FALLS_TO_SILENCE = 8;

/**
 * Gives a function that plays a note into `output`, at a moment of the context's time.
 * @param {BaseAudioContext} context
 * @returns {(note: import("./score.js").Note, start: number, output: AudioNode) => void}
 */
export function createNotePlayer(context) {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, index, noise) => (noise[index] = Math.random() * 2 - 1));
  const waves = new Map(
    Object.entries(PITCHED).map(([name, { partials }]) => {
      const imag = [0, ...partials];
      return [name, new PeriodicWave(context, { real: imag.map(() => 0), imag })];
    }),
  );

  /** @type {(name: string, start: number) => [AudioScheduledSourceNode, AudioNode]} */
  function drum(name, start) {
    const { falls, around, rings } = DRUMS[name];
    if (falls) {
      const skin = new OscillatorNode(context);
      skin.frequency.setValueAtTime(falls[0], start).setTargetAtTime(falls[1], start, rings / 2);
      return [skin, skin];
    }
    const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: around, Q: 0.8 });
    return [noise, noise.connect(filter)];
  }

  /** @type {(name: string, pitch: number) => [AudioScheduledSourceNode, AudioNode]} */
  function pitched(name, pitch) {
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const periodicWave = waves.get(name);
    const oscillator = new OscillatorNode(context, { type: "custom", periodicWave, frequency });
    return [oscillator, oscillator];
  }

  return ({ part, instrument, pitch, length, force }, start, output) => {
    const isDrum = part === "drums";
    const { level, attack, rings } = isDrum
      ? { ...DRUMS[instrument], attack: DRUM_ATTACK }
      : PITCHED[instrument];
    const [source, sound] = isDrum ? drum(instrument, start) : pitched(instrument, pitch);
    const envelope = new GainNode(context, { gain: 0 });
    const peak = level * force;
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
    envelope.gain.setTargetAtTime(rings ? 0 : peak * 0.75, start + attack, rings ?? 0.2);
    const held = isDrum && rings ? rings * FALLS_TO_SILENCE : Math.max(attack * 1.5, length * 0.88);
    envelope.gain.setTargetAtTime(0, start + held, RELEASE);
    sound.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + held + RELEASE * FALLS_TO_SILENCE);
  };
}
