// @ts-check
// The themes that belong to no round. Each game keeps its rounds' themes in its own music.js.

/** @type {Record<string, import("./score.js").Theme>} */
export const themes = {
  // An easy swing in F, to talk over.
  lobby: {
    tempo: 112,
    swings: true,
    leads: ["vibes", "clarinet"],
    tune: `A4 C5 . F5 - - E5 F5 | F#5 - D5 - . A4 C5 D5 | Bb4 D5 . G5 - - F5 G5 | E5 - C5 - - - . . |
      C5 E5 . A5 - - G5 A5 | F#5 - D5 - C5 - A4 - | Bb4 D5 G5 F5 E5 - G5 E5 | F5 - - - . . . . |
      D5 - F5 - Bb5 - A5 G5 | F5 - Db5 - - - F5 G5 | A5 - F5 C5 - A4 C5 F5 | F#5 - A5 - - - . . |
      B4 D5 . G5 - - F5 D5 | E5 G5 . Bb5 - - A5 G5 | A5 - F5 - F#5 - D5 - | G5 - D5 - E5 - C5 -`,
    chords: `F | D7 | Gm7 | C7 | Am7 | D7 | Gm7 C7 | F | Bb | Bbm | F | D7 | G7 | C7 | F D7 | Gm7 C7`,
    bass: "1 3 5 > | 1 5 8 5",
    backing: ["piano", "x - . x - . . . | . . x - . x - ."],
    drums: { hat: "x.xox.xo", brush: ".x.x", kick: "o.o." },
  },

  // The last seconds: a figure that climbs by steps.
  hurry: {
    tempo: 176,
    leads: ["marimba"],
    tune: `A4 C5 E5 C5 A5 E5 C5 E5 | Bb4 D5 F5 D5 Bb5 F5 D5 F5 | B4 D#5 F#5 D#5 B5 F#5 D#5 F#5 |
      E5 G#5 B5 G#5 E6 D6 B5 G#5 | A5 . A5 G#5 A5 . E5 . | Bb5 . Bb5 A5 Bb5 . F5 . |
      B5 . B5 A5 B5 . F#5 . | E6 D6 C6 B5 G#5 E5 D5 B4`,
    chords: "Am | Bb | B7 | E7",
    bass: "1 1 8 1 1 1 8 1",
    backing: ["pluck", ". x . x . x . x"],
    drums: { kick: "xxxx", block: "xoxoxoxo", snare: ".x.x" },
  },

  // The finale is announced.
  finale: {
    tempo: 132,
    playsOnce: true,
    leads: ["brass"],
    tune: `G4 G4 G4 C5 - - G4 - C5 Eb5 - - | Ab4 Ab4 Ab4 Eb5 - - C5 - Eb5 Ab5 - - |
      F5 F5 F5 Bb5 - - F5 G5 Ab5 Bb5 - B5 | C6 - - .`,
    chords: "Cm | Ab | Bb | C",
    bass: "1 . 1 5 | 1 . 1 5 | 1 1 1 1 | 1 - - .",
    backing: ["brass", "x . x . | x . x . | x x x x | x - - ."],
    drums: { tom: "x.xx|x.xx|xoxoxxxx|x", snare: ".|.|ooooooooxxxxxxxx|x", cymbal: "x|.|.|x" },
  },

  // While the winner is not yet known: a drum roll under a line that creeps upward.
  suspense: {
    tempo: 120,
    leads: ["strings"],
    tune: `D5 - F5 E5 | Eb5 - G5 F5 | E5 - G5 Bb5 | A5 - C#6 A5 |
      F5 - A5 G5 | G5 - Bb5 A5 | G#5 - B5 D6 | C#6 - A5 E5`,
    chords: "Dm | Eb | Edim | A7 | Dm | Gm | E7 | A7",
    bass: "1 . . 1 1 . . .",
    backing: ["pluck", "1 5 8 5 1 5 8 5"],
    drums: { brush: "xoooooooxoooooooxoooooooxooooooo", tom: "x..ox..." },
  },

  // A march in B flat.
  podium: {
    tempo: 116,
    leads: ["brass", "flute"],
    tune: `Bb4 - - D5 F5 - Bb5 - | G5 - - F5 Eb5 - G5 - | F5 - D5 - Bb4 - D5 F5 | C5 - - - F4 - A4 C5 |
      D5 - - F5 Bb5 - Ab5 - | G5 - - Bb5 Eb5 - G5 - | F5 - D5 F5 Eb5 - C5 - | Bb4 - - - . . D5 F5 |
      G5 - G5 A5 Bb5 - G5 - | F5 - D5 - A5 - - - | G5 - Eb5 G5 Bb5 - G5 - | F5 - - - D5 - F5 - |
      Eb5 - G5 - C6 - Bb5 - | A5 - F5 - C5 - Eb5 - | D5 F5 Bb5 - C6 - A5 - | Bb5 - - - . . F4 F4`,
    chords: "Bb | Eb | Bb | F | Bb7 | Eb | Bb F7 | Bb | Gm | Dm | Eb | Bb | Cm7 | F7 | Bb F7 | Bb",
    bass: "1 . 5 . 1 . 5 .",
    backing: ["organ", ". x . x . x x x"],
    drums: { kick: "x.x.", snare: "..x...x...x.oooo|..x...x...x.x.oo", cymbal: "x|.|.|." },
  },
};
