// @ts-check
/** @file Every sound effect, as the voices that make it. To add one, add a row, and call `playSound` with its name. */

import { INSTRUMENTS } from "./instruments.js";
import { hzOf, pitchOf, readLine } from "./notation.js";

/** @import { Voice } from "./voices.js" */

const RASP = [1, 0.6, 0.45, 0.3, 0.2, 0.1];

/** @type {(hz: number, toHz: number, fall: number, level: number, more?: Partial<Voice>) => Voice} */
const slide = (hz, toHz, fall, level, more) => ({ wave: "triangle", hz, toHz, fall, level, ...more });

/** @type {typeof slide} */
const hiss = (hz, toHz, fall, level, more) => slide(hz, toHz, fall, level, { wave: "noise", ...more });

/** @type {(hz: number, fall: number, level: number, at?: number) => Voice[]} Metal, whose overtone is out of tune. */
const ring = (hz, fall, level, at = 0) =>
  [1, 2.76].map((ratio) => ({ wave: "sine", hz: hz * ratio, level: level / ratio, fall: fall / ratio, at }));

/** @type {(instrument: keyof typeof INSTRUMENTS, stepSeconds: number, line: string, gain?: number) => Voice[]} */
const jingle = (instrument, stepSeconds, line, gain = 1) =>
  readLine(line).flatMap(({ sign, step, steps }) =>
    /** @type {import("./voices.js").Instrument} */ (INSTRUMENTS[instrument])(
      hzOf(pitchOf(sign)),
      steps * stepSeconds,
    ).map((voice) => ({ ...voice, at: step * stepSeconds, level: voice.level * gain })),
  );

/** Each has one take, or several that are used in turn. */
export const EFFECTS = {
  hit: [
    [slide(260, 80, 0.18, 0.5), hiss(1800, 600, 0.12, 0.7)],
    [slide(330, 110, 0.15, 0.45), hiss(2600, 900, 0.14, 0.6)],
  ],
  critical: [[slide(300, 60, 0.3, 0.5), hiss(2400, 500, 0.2, 0.65), ...ring(1175, 0.45, 0.16, 0.02)]],
  miss: [[hiss(700, 2600, 0.2, 0.55, { rise: 0.07 })]],
  shoot: [[slide(520, 300, 0.12, 0.3), hiss(3000, 1200, 0.16, 0.3, { rise: 0.02 })]],
  hurt: [[slide(230, 100, 0.26, 0.45, { wave: RASP }), hiss(700, 250, 0.18, 0.8)]],
  sting: [[slide(420, 260, 0.14, 0.25)]],
  blast: [[slide(140, 45, 0.5, 0.45), hiss(900, 150, 0.6, 0.9, { rise: 0.02 })]],
  slain: [[slide(400, 90, 0.4, 0.28, { at: 0.08 }), hiss(900, 250, 0.35, 0.4, { at: 0.1, rise: 0.04 })]],
  death: [[...jingle("clarinet", 0.22, ". E4 D4 C4 B3 A3 - - -"), ...jingle("harp", 0.22, ". . . . . A2")]],
  noticed: [[slide(440, 700, 0.14, 0.25, { hold: 0.03 })]],
  marked: [[...jingle("horn", 0.11, "D4 . G#4 - -", 1.2), hiss(250, 900, 0.25, 0.35, { rise: 0.35 })]],
  call: [[0, 0.18].map((at) => slide(520, 780, 0.12, 0.2, { at, rise: 0.03, hold: 0.06 }))],
  roar: [
    [
      ...[110, 117].map((hz) => slide(hz, hz * 0.6, 0.7, 0.22, { wave: RASP, rise: 0.12, hold: 0.4 })),
      hiss(600, 250, 0.7, 0.5, { rise: 0.15, hold: 0.3 }),
    ],
  ],
  heal: [jingle("chime", 0.07, "G5 B5 D6", 0.5)],
  blessing: [[hiss(1500, 4500, 0.4, 0.14, { rise: 0.15 }), ...jingle("flute", 0.1, "D5 G5 -", 0.6)]],

  loot: [[slide(420, 760, 0.12, 0.3), slide(630, 1140, 0.14, 0.22, { at: 0.06 })]],
  coins: [[...ring(1976, 0.2, 0.15), ...ring(2637, 0.4, 0.15, 0.07), ...ring(2349, 0.25, 0.06, 0.13)]],
  use: [[0, 0.11, 0.22].map((at) => slide(260 + at * 500, 520 + at * 900, 0.11, 0.25, { wave: "sine", at }))],
  chop: [[slide(340, 170, 0.11, 0.45), hiss(1100, 700, 0.09, 0.7)]],
  mine: [[...ring(1320, 0.22, 0.2), hiss(2800, 1500, 0.07, 0.5), slide(200, 120, 0.08, 0.25)]],
  reap: [[hiss(2200, 4200, 0.12, 0.35, { rise: 0.04 }), hiss(3400, 2000, 0.1, 0.2, { at: 0.11 })]],
  cast: [[slide(280, 820, 0.13, 0.3, { wave: "sine" }), hiss(1400, 700, 0.4, 0.3, { at: 0.04, rise: 0.04 })]],
  hammer: [[...ring(880, 0.3, 0.18), slide(240, 140, 0.08, 0.3)]],
  craft: [jingle("marimba", 0.08, "C5 E5 G5 C6", 0.6)],

  plateDown: [[slide(200, 90, 0.14, 0.4), hiss(900, 400, 0.08, 0.4), ...ring(660, 0.3, 0.1, 0.06)]],
  plateUp: [[slide(110, 210, 0.12, 0.3), hiss(500, 1000, 0.08, 0.3)]],
  lever: [
    [...[0, 0.05, 0.1].map((at) => hiss(2400, 1600, 0.04, 0.4, { at })), slide(220, 100, 0.14, 0.4, { at: 0.15 })],
  ],
  gateOpens: [
    [hiss(300, 700, 0.35, 0.6, { rise: 0.05, hold: 0.15 }), slide(70, 110, 0.3, 0.25, { wave: RASP, hold: 0.15 })],
  ],
  gateShuts: [
    [hiss(700, 300, 0.2, 0.5, { rise: 0.05 }), slide(150, 50, 0.35, 0.45, { at: 0.18 }), ...ring(311, 0.5, 0.12, 0.18)],
  ],
  trapWarns: [[0, 0.12].map((at) => slide(1250, 1100, 0.07, 0.2, { at }))],
  trapStrikes: [[hiss(1800, 5000, 0.14, 0.5, { rise: 0.02 }), ...ring(1568, 0.25, 0.12, 0.03)]],
  lampLights: [[hiss(400, 1600, 0.35, 0.45, { rise: 0.08 })]],
  spawns: [
    [...[147, 156].map((hz) => slide(hz, hz * 2, 0.5, 0.18, { rise: 0.15 })), hiss(300, 1200, 0.5, 0.3, { rise: 0.2 })],
  ],

  level: [[...jingle("horn", 0.11, "G4 C5 E5 G5 - E5 G5 - - -"), ...jingle("bell", 0.11, "C4 . . E4 . . C6", 0.7)]],
  practised: [jingle("harp", 0.09, "D5 F#5 A5 D6", 0.8)],
  quest: [jingle("harp", 0.12, "G4 C5 D5 G5")],
  progress: [jingle("chime", 0.1, "E5 A5", 0.8)],
  questDone: [
    [...jingle("flute", 0.13, "C5 F5 A5 - G5 A5 C6 - - -"), ...jingle("harp", 0.13, "F3 . F4 . C4 . F4", 0.8)],
  ],
  achievement: [[...jingle("chime", 0.08, "A5 C#6 E6 . C#6 A6", 0.7), ...jingle("bell", 0.08, "A4 . . . . E5", 0.6)]],

  chat: [[slide(660, 740, 0.09, 0.14, { wave: "sine" })]],
  whisper: [jingle("chime", 0.09, "B5 G5", 0.6)],
  dialogue: [jingle("marimba", 0.06, "G4 B4", 0.3), jingle("marimba", 0.06, "A4 E4", 0.3)],
  invitation: [jingle("bell", 0.16, "E5 C5 G5", 0.6)],
  refusal: [[0, 0.1].map((at) => slide(247 - at * 400, 220 - at * 400, 0.12, 0.28, { at }))],
  portal: [[hiss(300, 2400, 0.6, 0.35, { rise: 0.25 }), ...jingle("chime", 0.08, ". D5 A5 E6", 0.4)]],
  open: [[slide(380, 560, 0.08, 0.16), hiss(1800, 3000, 0.08, 0.12, { rise: 0.02 })]],
  close: [[slide(500, 330, 0.08, 0.16), hiss(2600, 1400, 0.08, 0.12, { rise: 0.02 })]],
};

/** @typedef {keyof typeof EFFECTS} EffectName */
