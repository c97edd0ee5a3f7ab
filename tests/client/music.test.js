/** @file The written music, against the rules that keep it in tune. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { chordPitch, hzOf, pitchOf, readLine, signsOf } from "../../web/src/sound/engine/notation.js";
import { barsOf } from "../../web/src/sound/engine/score.js";
import { TUNES } from "../../web/src/sound/engine/tunes.js";

test("notes, chords and lengths are read as written", () => {
  assert.deepEqual(["C4", "F#4", "Bb3"].map(pitchOf), [60, 66, 58]);
  assert.equal(hzOf(pitchOf("A3")), 220);
  const rungs = [0, 1, 2, 3].map((rung) => chordPitch("Bbm", rung, pitchOf("C3")));
  assert.deepEqual(rungs, ["Bb3", "Db4", "F4", "Bb4"].map(pitchOf));
  assert.deepEqual(readLine(" G4 - . A4 - - "), [
    { sign: "G4", step: 0, steps: 2 },
    { sign: "A4", step: 3, steps: 3 },
  ]);
});

test("there is a tune for each that a zone may name", () => {
  const schema = readFileSync(new URL("../../schemas/zones.schema.json", import.meta.url), "utf8");
  const names = JSON.parse(/"music": \{[^}]*"enum": (\[[^\]]*\])/.exec(schema)[1]);
  assert.deepEqual(names.filter(Boolean), [...Object.keys(TUNES).filter((name) => name !== "finale"), "none"]);
});

for (const [name, tune] of Object.entries(TUNES)) {
  test(`${name} has even bars, and a note outside its chord is a short one off the first beat that moves by a step`, () => {
    const bars = barsOf(tune);
    const lines = [...bars.map(({ melody }) => melody), ...tune.backing.map(([, , line]) => line)];
    assert.equal(new Set(lines.map((line) => signsOf(line).length)).size, 1);

    const notes = bars.flatMap(({ chord, melody }) => readLine(melody).map((note) => ({ ...note, chord })));
    notes.forEach(({ sign, step, steps, chord }, index) => {
      assert.match(`${chord} ${sign}`, /^[A-G][#b]?m? [A-G][#b]?[45]$/);
      if ([0, 1, 2].some((rung) => chordPitch(chord, rung, 0) % 12 === pitchOf(sign) % 12)) return;
      const isStep = (other) => Math.abs(pitchOf(other.sign) - pitchOf(sign)) <= 2;
      assert.ok(step && steps <= 2 && [notes[index - 1], notes[index + 1]].some(isStep), `${sign} over ${chord}`);
    });
  });
}
