// @ts-check
/** @file The music, in the signs of notation.js. A zone names its tune in zones.json. */

/** @typedef {keyof typeof import("./instruments.js").INSTRUMENTS} InstrumentName */

/**
 * @typedef {object} Tune
 * @property {number} step In seconds.
 * @property {string} bars Each is a chord, a colon and a line of the melody, and they are parted by `|`.
 * @property {(InstrumentName | null)[]} verses Who has the melody each time round. Nobody does in a null, for a rest.
 * @property {[InstrumentName, lowest: string, line: string, gain: number][]} backing Each is played in every bar.
 *   Its digits are rungs of the bar's chord, and those written together sound together.
 */

/** @type {Record<string, Tune | undefined>} */
export const TUNES = {
  // A waltz for a sunny green, in G.
  village: {
    step: 0.29,
    verses: ["flute", "chime", null],
    backing: [
      ["harp", "E3", "0 2 3 2 4 2", 0.4],
      ["bass", "E2", "0 - - - . .", 0.6],
    ],
    bars: `G: B4 - - C5 D5 - | G: G5 - D5 - B4 - | C: C5 - - D5 E5 - | G: D5 - - - B4 - |
      Em: E5 - - D5 B4 - | Am: C5 - - B4 A4 - | D: F#4 - A4 - D5 C5 | D: A4 - - - . . |
      G: B4 - - C5 D5 - | G: G5 - D5 - B4 - | C: E5 - - F#5 G5 - | Am: E5 - - - C5 - |
      G: D5 - B4 - G4 - | D: A4 - - B4 A4 F#4 | G: G4 - - - - - | G: . . . . . .`,
  },
  // A jig, in D.
  inn: {
    step: 0.2,
    verses: ["squeezebox", "lute", "flute", null],
    backing: [
      ["lute", "F#3", ". . 12 . . 12", 0.35],
      ["bass", "E2", "0 - . 2 - .", 0.7],
      ["brush", "C4", "0 . . 0 . 0", 0.5],
    ],
    bars: `D: D5 - A4 F#4 A4 D5 | G: B4 - G4 B4 C#5 D5 | D: A4 - F#4 D4 F#4 A4 | A: E4 - A4 C#5 - E5 |
      D: D5 - A4 F#4 A4 D5 | G: B4 C#5 D5 G5 - D5 | A: C#5 - A4 E5 D5 C#5 | D: D5 - - D5 . . |
      Bm: F#5 - D5 B4 D5 F#5 | G: G5 - D5 B4 - D5 | D: F#5 E5 D5 A4 - D5 | A: E5 - C#5 A4 - . |
      Bm: B4 C#5 D5 F#5 - D5 | G: G5 F#5 E5 D5 - B4 | A: A4 B4 C#5 E5 - C#5 | D: D5 - - - . .`,
  },
  // On tiptoe, in D minor.
  cellar: {
    step: 0.26,
    verses: ["marimba", "clarinet", null],
    backing: [
      ["bass", "F2", "0 . . . 2 . . .", 0.8],
      ["lute", "F3", ". . 12 . . . 12 .", 0.3],
    ],
    bars: `Dm: D4 . F4 . A4 . G#4 A4 | Dm: F4 . D4 . . . . . | Gm: G4 . Bb4 . D5 . C#5 D5 | A: C#5 . A4 . . . . . |
      Dm: D5 . A4 . F4 . G4 A4 | Bb: Bb4 . F4 . D4 . . . | A: E4 . A4 . C#5 . Bb4 A4 | Dm: D4 . . . . . . . |
      Gm: Bb4 . Bb4 A4 G4 . D4 . | Dm: A4 . A4 G4 F4 . D4 . | Gm: G4 A4 Bb4 . D5 . Bb4 . | A: A4 . . . E4 . . . |
      Dm: F4 . A4 . D5 . E5 F5 | Bb: D5 . Bb4 . F4 . . . | A: E4 . F4 E4 C#4 . E4 . | Dm: D4 - - - . . . .`,
  },
  // A walking air, in the Dorian mode on E.
  forest: {
    step: 0.31,
    verses: ["flute", "harp", null],
    backing: [
      ["harp", "D3", "0 2 3 . 4 3 2 .", 0.4],
      ["pad", "D3", "02 - - - - - - -", 0.8],
    ],
    bars: `Em: E4 - G4 A4 B4 - - - | A: C#5 - B4 - A4 - - - | Em: G4 - B4 - E5 - D5 B4 | D: A4 - - - - - . . |
      G: B4 - D5 E5 D5 - B4 - | A: C#5 - - B4 A4 - E4 - | D: F#4 - A4 - F#4 E4 D4 - | Em: E4 - - - - - . . |
      G: D5 - - - G5 - F#5 E5 | D: F#5 - - - D5 - A4 - | A: E5 - - - C#5 - A4 - | Bm: B4 - - - - - . . |
      G: G4 - A4 B4 D5 - B4 - | A: A4 - B4 C#5 E5 - C#5 - | Bm: D5 - B4 - F#4 - - - | Em: E4 - - - - - . .`,
  },
  // Glints and drips, in B minor.
  cave: {
    step: 0.42,
    verses: ["bell", "marimba", null],
    backing: [
      ["pad", "A2", "024 - - - - - - -", 1],
      ["drip", "E5", ". . . 2 . . . 3", 0.7],
    ],
    bars: `Bm: F#5 - - - B5 - - - | G: D5 - - - . . B4 - | Bm: F#5 - - E5 D5 - - - | F#m: C#5 - - - . . . . |
      Em: E5 - - - G5 - B5 - | G: B5 - - A5 G5 - - - | A: E5 - - - C#5 - A4 - | Bm: B4 - - - . . . . |
      G: . . D5 - G5 - B5 - | D: A5 - - - F#5 - - - | F#m: . . C#5 - F#5 - A5 - | Bm: F#5 - - - . . . .`,
  },
  // A dirge, in the Phrygian mode on C.
  barrow: {
    step: 0.44,
    verses: ["organ", "bell", null],
    backing: [
      ["pad", "Ab2", "024 - - - - -", 0.9],
      ["bell", "F2", "0 . . . . .", 0.6],
    ],
    bars: `Cm: G4 - - - Eb4 - | Db: F4 - - - Ab4 - | Cm: G4 - - - - - | Cm: . . C4 - Eb4 - |
      Fm: F4 - - G4 Ab4 - | Db: Ab4 - - - F4 - | Bbm: Db4 - - - F4 - | Cm: Eb4 - C4 - - - |
      Ab: C5 - - - Ab4 - | Fm: C5 - - Bb4 Ab4 - | Db: F4 - Ab4 - Db5 - | Cm: C5 - - - G4 - |
      Fm: Ab4 - - G4 F4 - | Db: F4 - - Eb4 Db4 - | Cm: C4 - - - - - | Cm: . . . . . .`,
  },
  // A slow shanty, in F.
  coast: {
    step: 0.3,
    verses: ["squeezebox", "flute", null],
    backing: [
      ["harp", "Eb3", ". 2 3 4 3 2", 0.35],
      ["bass", "Eb2", "0 - - 2 - .", 0.6],
      ["surf", "C4", "0 - - - - -", 0.6],
    ],
    bars: `F: C5 - A4 F4 - A4 | F: C5 - - F5 - - | Bb: D5 - F5 D5 - Bb4 | F: C5 - - A4 - - |
      Dm: D5 - D5 A4 - F4 | Bb: Bb4 - C5 D5 - Bb4 | Eb: G4 - Bb4 Eb5 - D5 | C: C5 - - - . . |
      F: F5 - C5 A4 - C5 | Eb: Eb5 - - Bb4 - G4 | Bb: Bb4 - D5 F5 - D5 | F: C5 - - - - A4 |
      Gm: Bb4 - A4 G4 - Bb4 | C: C5 - G4 E4 - G4 | F: F4 - - - - - | F: . . . . . .`,
  },
  // A lazy lope with bubbles in it, in G minor.
  marsh: {
    step: 0.35,
    verses: ["clarinet", "marimba", null],
    backing: [
      ["bass", "Eb2", "0 - . . . 2", 0.8],
      ["marimba", "F3", ". . 1 2 . .", 0.35],
      ["pad", "C3", "02 - - - - -", 0.6],
      ["drip", "C4", ". . . . 0 .", 0.8],
    ],
    bars: `Gm: D4 - G4 Bb4 - G4 | C: E4 - - G4 - - | Gm: D4 - G4 Bb4 - C5 | Gm: D5 - C#5 D5 . . |
      Eb: Eb5 - Bb4 G4 - Bb4 | Cm: C5 - - G4 - Eb4 | D: D4 - F#4 A4 - F#4 | Gm: G4 - - . . . |
      Cm: . . G4 C5 - Eb5 | Gm: D5 - - Bb4 - - | Cm: . . Eb4 G4 - C5 | D: A4 - - F#4 - - |
      Gm: G4 - A4 Bb4 - D5 | Eb: Bb4 - - G4 - Eb4 | D: F#4 - G4 A4 - D4 | Gm: G4 - - - . .`,
  },
  // Thin bright air, in the Lydian mode on A.
  peak: {
    step: 0.37,
    verses: ["bell", "flute", null],
    backing: [
      ["pad", "C#3", "024 - - - - - - -", 0.8],
      ["chime", "C#4", ". 0 . 2 . 3 . 2", 0.3],
      ["wind", "C4", "0 - - - - - - -", 1],
    ],
    bars: `A: E5 - - - A5 - - - | B: F#5 - - - D#5 - B4 - | A: C#5 - E5 - A5 - G#5 - | E: G#5 - - - - - . . |
      F#m: A5 - - - F#5 - C#5 - | B: D#5 - - E5 F#5 - - - | C#m: G#5 - - - E5 - C#5 - | E: B4 - - - - - . . |
      F#m: C#5 - F#5 - A5 - - - | B: B5 - - - F#5 - D#5 - | E: E5 - - - G#5 - B4 - | A: A4 - - - - - . .`,
  },
  // Pistons and steam, in F minor.
  boilers: {
    step: 0.24,
    verses: ["horn", "marimba", null],
    backing: [
      ["bass", "E2", "0 . 0 3 . 0 2 .", 0.8],
      ["drum", "C4", "0 . . . 0 . . .", 0.5],
      ["clank", "C5", ". . 0 . . . 2 .", 0.8],
      ["brush", "C4", ". . . . . . . 0", 0.8],
    ],
    bars: `Fm: F4 - . F4 Ab4 - . F4 | Fm: C5 - - - Bb4 Ab4 F4 - | Db: F4 - . F4 Ab4 - . F4 | Eb: G4 - - - Eb4 - . . |
      Fm: F4 - . F4 Ab4 - . F4 | Fm: C5 - - - Bb4 Ab4 C5 - | Db: Db5 - . C5 Db5 - Ab4 - | C: G4 - - - E4 - . . |
      Bbm: Bb4 - - - Db5 - Bb4 - | Fm: Ab4 - - - C5 - - - | Bbm: F4 - - - Bb4 - C5 Db5 | C: C5 - - - - - . . |
      Fm: F5 - . C5 Ab4 - . F4 | Db: Ab4 - . F4 Db4 - . F4 | C: E4 - G4 - C5 - G4 - | Fm: F4 - - - . . . .`,
  },
  // A prim minuet, in A minor.
  library: {
    step: 0.29,
    verses: ["harpsichord", "clarinet", null],
    backing: [
      ["harpsichord", "C3", "0 . 2 . 4 .", 0.45],
      ["bass", "E2", "0 - - - - .", 0.5],
    ],
    bars: `Am: E5 - A4 B4 C5 E5 | Dm: F5 - D5 - A4 - | G: D5 - G4 A4 B4 D5 | C: E5 - C5 - G4 - |
      F: C5 - F4 G4 A4 C5 | Dm: D5 - F5 E5 D5 C5 | E: B4 - G#4 A4 B4 G#4 | E: E4 - - - . . |
      Am: A4 B4 C5 D5 E5 - | Dm: F5 E5 D5 E5 F5 A5 | G: G5 - D5 - B4 - | C: C5 D5 E5 F5 G5 - |
      F: A5 - F5 - C5 - | Dm: D5 E5 F5 - D5 - | E: B4 - E5 - G#4 - | Am: A4 - - - . .`,
  },
  // A charge, in E minor.
  boss: {
    step: 0.18,
    verses: ["horn", "squeezebox"],
    backing: [
      ["bass", "E2", "0 0 3 0 0 3 0 2", 0.8],
      ["lute", "E3", "012 . . 012 . . 012 .", 0.3],
      ["drum", "C4", "0 . . 0 . . 0 .", 0.6],
      ["brush", "C4", ". . 0 . . 0 . 0", 0.8],
    ],
    bars: `Em: E4 - - B4 - - E5 - | Em: E5 D5 B4 - G4 - B4 - | C: C5 - - G4 - - E5 - | D: D5 - - - A4 - F#4 - |
      Em: E4 - - B4 - - E5 - | Em: G5 F#5 E5 - B4 - E5 - | C: E5 - - C5 - - G4 - | B: F#4 - - - B4 - D#5 - |
      Am: E5 - - - C5 - A4 - | Em: B4 - - - G4 - E4 - | Am: A4 - B4 C5 E5 - C5 - | B: D#5 - - - F#5 - - - |
      C: G5 - - E5 - - C5 - | D: F#5 - - D5 - - A4 - | B: B4 - D#5 - F#5 - D#5 - | Em: E5 - - - - - . .`,
  },
  // The village's waltz, broadened to a procession, for the card that closes a story. No zone can name it.
  finale: {
    step: 0.27,
    verses: ["horn", "flute", "chime", null],
    backing: [
      ["harp", "E3", "0 2 3 4 5 4 3 2", 0.4],
      ["pad", "D3", "012 - - - - - - -", 0.7],
      ["bass", "E2", "0 - - - 2 - - .", 0.6],
      ["bell", "E4", "3 . . . . . . .", 0.3],
    ],
    bars: `G: B4 - - C5 D5 - - - | G: G5 - - - D5 - B4 - | C: C5 - - D5 E5 - G5 - | D: F#5 - - E5 D5 - - - |
      Em: E5 - - F#5 G5 - B5 - | C: G5 - - - E5 - C5 - | D: D5 - - - A5 - F#5 - | G: G5 - - - - - . .`,
  },
};
