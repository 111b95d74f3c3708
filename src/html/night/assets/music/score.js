// @ts-check
// Reads a written theme into timed notes.
//
// Bars are parted by `|`, and a bar's time is shared evenly among its words. A word is a note, `-`
// to hold the last one, or `.` for a rest. The bass and the backing are written in steps of the
// chord that is sounding: 1, 3, 5, 7, 8 for the octave, `x` for all of it, and `>` for the semitone
// below the next chord. A part that is shorter than the tune repeats.

/**
 * @typedef {object} Theme
 * @property {number} tempo beats a minute
 * @property {number} [beats] in a bar; four unless given
 * @property {boolean} [swings] whether the first of two half beats is the longer
 * @property {boolean} [playsOnce]
 * @property {string[]} leads the instruments that take the tune, one each time through
 * @property {string} tune notes such as `C5`, `F#4` and `Bb5`
 * @property {string} chords such as `C`, `Am`, `G7`, `Dm7` and `Fmaj7`
 * @property {string} bass
 * @property {[instrument: string, steps: string]} backing
 * @property {Record<string, string>} drums by instrument, a letter a step: `x` loud, `o` soft, `.` none
 */

/**
 * @typedef {object} Note
 * @property {"tune" | "bass" | "backing" | "drums"} part
 * @property {string} instrument
 * @property {number} at seconds
 * @property {number} length seconds
 * @property {number} pitch as MIDI numbers it
 * @property {number} force from 0 to 1
 */

/** @typedef {{ word: string, from: number, to: number }} Span in bars */

/** @type {Record<string, number[]>} */
const CHORDS = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  dim: [0, 3, 6],
};
/** The lowest notes of the bass's roots and of the backing. */
const BASS_FLOOR = 38;
const BACKING_FLOOR = 53;
/** How much of a beat its first half takes, when it swings. */
const SWING = 0.64;
/** The drums rest for this many bars at the start of each repeat, for variety. */
const QUIET_BARS = 4;

/** Splits `F#m7` or `Bb4` into semitones above C and the rest. @param {string} word */
function parseNote(word) {
  const [, letter, sign, rest] = word.match(/^([A-G])([#b]?)(.*)$/) ?? [];
  if (!letter) throw new Error(`${word} is not a note or a chord`);
  const shift = sign === "#" ? 1 : sign === "b" ? -1 : 0;
  return { semitones: "C D EF G A B".indexOf(letter) + shift, rest };
}

/** @type {(line: string, bars: number) => Span[]} */
function spans(line, bars) {
  const written = line.split("|").map((bar) => bar.trim().split(/\s+/));
  /** @type {Span[]} */
  const found = [];
  for (let bar = 0; bar < bars; bar++) {
    const words = written[bar % written.length];
    words.forEach((word, step) => {
      const from = bar + step / words.length;
      const to = bar + (step + 1) / words.length;
      if (word === "-") found[found.length - 1].to = to;
      else found.push({ word, from, to });
    });
  }
  return found.filter(({ word }) => word !== ".");
}

/** The same note, in the octave that starts at `floor`. @type {(pitch: number, floor: number) => number} */
const above = (pitch, floor) => floor + ((((pitch - floor) % 12) + 12) % 12);

/** @type {(chords: Span[], span: Span, floor: number) => number[]} */
function pitchesOfStep(chords, { word, from, to }, floor) {
  const moment = word === ">" ? to : from;
  const chord = chords.find((it) => it.to > moment + 1e-6) ?? chords[0];
  const { semitones, rest } = parseNote(chord.word);
  const shape = CHORDS[rest];
  const root = above(semitones, floor);
  if (word === "x") return shape.map((step) => above(root + step, floor));
  const step = { 1: 0, 3: shape[1], 5: shape[2], 7: shape[3] ?? 12, 8: 12, ">": -1 }[word];
  if (step === undefined) throw new Error(`${word} is not a step of a chord`);
  return [root + step];
}

/**
 * Every note of a theme in order, and the seconds after which it starts again.
 * @param {Theme} theme
 */
export function read(theme) {
  const { tempo, beats = 4, swings, leads, backing } = theme;
  const bars = theme.tune.split("|").length;
  const chords = spans(theme.chords, bars);
  const seconds = (/** @type {number} */ bar) => {
    const beat = Math.floor(bar * beats);
    const part = (bar * beats) % 1;
    const swung = part < 0.5 ? part * 2 * SWING : 1 - (1 - part) * 2 * (1 - SWING);
    return ((beat + (swings ? swung : part)) * 60) / tempo;
  };
  /** @type {Note[]} */
  const notes = [];
  leads.forEach((lead, time) => {
    /** @type {(part: Note["part"], instrument: string, span: Span, pitches: number[]) => void} */
    const add = (part, instrument, { word, from, to }, pitches) => {
      const at = seconds(time * bars + from);
      const length = seconds(time * bars + to) - at;
      const force = word === "o" ? 0.45 : Number.isInteger(from * beats) ? 1 : 0.82;
      for (const pitch of pitches)
        notes.push({ part, instrument, at, length, pitch, force: force / pitches.length ** 0.5 });
    };
    for (const span of spans(theme.tune, bars)) {
      const { semitones, rest: octave } = parseNote(span.word);
      add("tune", lead, span, [12 * (Number(octave) + 1) + semitones]);
    }
    for (const span of spans(theme.bass, bars))
      add("bass", "bass", span, pitchesOfStep(chords, span, BASS_FLOOR));
    for (const span of spans(backing[1], bars))
      add("backing", backing[0], span, pitchesOfStep(chords, span, BACKING_FLOOR));
    for (const [drum, steps] of Object.entries(theme.drums))
      for (const span of spans(steps.replace(/[xo.]/g, "$& "), bars))
        if (time === 0 || span.from >= QUIET_BARS) add("drums", drum, span, [0]);
  });
  return { notes: notes.sort((a, b) => a.at - b.at), length: seconds(bars * leads.length) };
}
