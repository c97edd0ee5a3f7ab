// @ts-check
/** @file What the tunes and the jingles are played on. Few harmonics keep them soft. */

/** @import { Instrument } from "./voices.js" */

const BREATHY = [1, 0.22, 0.08, 0.02];
const HOLLOW = [1, 0.02, 0.4, 0.02, 0.15, 0, 0.04];
const REEDY = [1, 0.55, 0.4, 0.2, 0.12, 0.06];
const BRASSY = [1, 0.7, 0.35, 0.16, 0.06];
const PIPES = [1, 0.5, 0.08, 0.25, 0, 0.05];
const STRING = [1, 0.4, 0.16, 0.08, 0.03];
const WIRE = [1, 0.6, 0.55, 0.3, 0.28, 0.14, 0.1, 0.06];
/** A phone cannot play a low note, but the ear finds it from its harmonics. */
const ROUND = [1, 0.45, 0.2, 0.06];

/** @type {(wave: number[], level: number, rise: number, fall: number) => Instrument} It lasts as long as the note. */
const blown = (wave, level, rise, fall) => (hz, seconds) => [
  { wave, hz, level, rise, hold: Math.max(0.01, seconds - rise - 0.03), fall },
];

/** @type {(wave: number[], level: number, fall: number) => Instrument} Its brightness dies before its tone. */
const plucked = (wave, level, fall) => (hz) => [
  { wave, hz, level: level / 2, fall: fall / 2 },
  { wave: "sine", hz, level: level / 2, fall },
];

/** @type {(overtone: number, level: number, fall: number) => Instrument} */
const struck = (overtone, level, fall) => (hz) => [
  { wave: "sine", hz, level, fall },
  { wave: "sine", hz: hz * overtone, level: level / 5, fall: fall / 4 },
];

/** @type {(hz: number, level: number) => Instrument} Noise that comes and goes over the whole note. */
const weather = (hz, level) => (_, seconds) => [
  { wave: "noise", hz, toHz: hz * 1.6, level, rise: seconds / 2, fall: seconds * 1.5 },
];

/** @satisfies {Record<string, Instrument>} */
export const INSTRUMENTS = {
  flute: blown(BREATHY, 0.2, 0.05, 0.3),
  clarinet: blown(HOLLOW, 0.17, 0.04, 0.25),
  squeezebox: blown(REEDY, 0.21, 0.03, 0.2),
  horn: blown(BRASSY, 0.22, 0.04, 0.25),
  organ: blown(PIPES, 0.19, 0.14, 0.9),
  pad: blown(BREATHY, 0.05, 0.7, 1.6),
  bass: blown(ROUND, 0.15, 0.012, 0.25),
  harp: plucked(STRING, 0.3, 1.8),
  lute: plucked(REEDY, 0.3, 0.9),
  harpsichord: plucked(WIRE, 0.38, 1.5),
  marimba: struck(4, 0.38, 0.8),
  chime: struck(3, 0.24, 1),
  bell: struck(2, 0.24, 3.2),

  drum: () => [{ wave: "sine", hz: 150, toHz: 50, level: 0.35, fall: 0.3 }],
  brush: () => [{ wave: "noise", hz: 3200, level: 0.12, fall: 0.12 }],
  clank: (hz) => [1, 2.76].map((ratio) => ({ wave: "sine", hz: hz * ratio, level: 0.07 / ratio, fall: 0.25 })),
  drip: (hz) => [{ wave: "sine", hz: hz * 0.7, toHz: hz * 1.6, level: 0.08, fall: 0.14 }],
  surf: weather(500, 0.16),
  wind: weather(800, 0.06),
};
