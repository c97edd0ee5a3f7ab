// @ts-check
/** @file Turns a written tune into the voices of each of its bars. */

import { INSTRUMENTS } from "./instruments.js";
import { chordPitch, hzOf, pitchOf, readLine, signsOf } from "./notation.js";

/** @import { InstrumentName, Tune } from "./tunes.js" */
/** @import { Instrument, Voice } from "./voices.js" */

/** Notes off the beat are a little softer, or it would sound like a machine. */
const OFFBEAT_GAIN = 0.82;

/** @param {Tune} tune */
export const barsOf = ({ bars }) =>
  bars.split("|").map((bar) => {
    const [chord, melody] = bar.split(":");
    return { chord: chord.trim(), melody };
  });

/**
 * @param {Tune} tune
 * @param {number} number From 0, and on through every verse, for ever.
 * @returns {{ voices: Voice[], seconds: number }}
 */
export function scoreBar(tune, number) {
  const bars = barsOf(tune);
  const { chord, melody } = bars[number % bars.length];
  const lead = tune.verses[Math.floor(number / bars.length) % tune.verses.length];
  const stepCount = signsOf(melody).length;

  /** @type {(name: InstrumentName, line: string, gain: number, pitchesOf: (sign: string) => number[]) => Voice[]} */
  const part = (name, line, gain, pitchesOf) =>
    readLine(line).flatMap(({ sign, step, steps }) => {
      const stress = gain * (step % (stepCount / 2) ? OFFBEAT_GAIN : 1);
      return pitchesOf(sign)
        .flatMap((pitch) => /** @type {Instrument} */ (INSTRUMENTS[name])(hzOf(pitch), steps * tune.step))
        .map((voice) => ({ ...voice, at: step * tune.step, level: voice.level * stress }));
    });
  const backing = tune.backing.flatMap(([name, lowest, line, gain]) =>
    part(name, line, gain, (rungs) => [...rungs].map((rung) => chordPitch(chord, Number(rung), pitchOf(lowest)))),
  );
  const air = lead ? part(lead, melody, 1, (note) => [pitchOf(note)]) : [];
  return { voices: [...air, ...backing], seconds: stepCount * tune.step };
}
