// @ts-check
/**
 * @file Reads written music. A line has one sign for each step of time: a note such as `F#4`, `-` to hold the last,
 * or `.` for a rest. A chord is a letter, perhaps with `#` or `b`, and `m` if it is minor.
 */

/** @type {Record<string, number>} */
const SEMITONES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const OCTAVE = 12;

/** @param {string} name Of a note or a chord: its semitones above C. */
const classOf = (name) => SEMITONES[name[0]] + Number(name[1] === "#") - Number(name[1] === "b");

/** @param {string} note Its number in MIDI, where C4 is 60. */
export const pitchOf = (note) => classOf(note) + OCTAVE * (Number(note.at(-1)) + 1);

/** @param {number} pitch */
export const hzOf = (pitch) => 440 * 2 ** ((pitch - 69) / OCTAVE);

/**
 * @param {string} chord
 * @param {number} rung 0 to 2 are its root, third and fifth, and 3 to 5 the same an octave up.
 * @param {number} lowest The root is the first at or above this pitch.
 */
export function chordPitch(chord, rung, lowest) {
  const root = lowest + ((classOf(chord) - (lowest % OCTAVE) + OCTAVE) % OCTAVE);
  return root + [0, chord.endsWith("m") ? 3 : 4, 7][rung % 3] + OCTAVE * Math.floor(rung / 3);
}

/** @param {string} line */
export const signsOf = (line) => line.trim().split(/\s+/);

/** @type {(line: string) => { sign: string, step: number, steps: number }[]} What sounds: when, and for how long. */
export function readLine(line) {
  const signs = signsOf(line);
  return signs.flatMap((sign, step) => {
    if (sign === "-" || sign === ".") return [];
    const held = signs.slice(step + 1).findIndex((next) => next !== "-");
    return { sign, step, steps: held < 0 ? signs.length - step : held + 1 };
  });
}
