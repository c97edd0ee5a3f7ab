/** @file The ways in which creatures move. A gait, a blow, a shot and a death together fill the columns of a sheet. */

/** The columns of a sheet, in order. */
export const BEATS = /** @type {const} */ ([
  ...["left", "stand", "right"],
  ...["wind", "strike", "recover"],
  ...["aim", "loose"],
  ...["hurt", "reel", "fall", "dead"],
]);

/** @typedef {typeof BEATS[number]} Beat */

/** Which foot is up: -1, 1, or 0 for neither. @param {Beat} beat */
export const footOf = (beat) => (beat === "left" ? -1 : +(beat === "right"));

/**
 * What happens to a whole figure in one beat, in pixels.
 * @typedef {object} Motion
 * @property {number} [squash] Negative squash stretches.
 * @property {number} [lift]
 * @property {number} [lunge] Forward.
 * @property {number} [lean] Of its top, forward. It shows only from the side.
 * @property {number} [sway] Of its top, across the screen.
 * @property {number} [step] Which foot is up, -1 or 1.
 * @property {number} [tilt] In degrees.
 * @property {number} [worn] The share of it that has crumbled away.
 * @property {number} [falling] The share of its hovering that it has lost.
 * @property {boolean} [stride] Whether its second drawing shows.
 * @typedef {Partial<Record<Beat, Motion>>} Motions
 */

/** @satisfies {Record<string, Motions>} */
export const GAITS = {
  bob: { left: { squash: 1, step: -1, stride: true }, right: { squash: -1, lift: 1, step: 1, stride: true } },
  march: { left: { step: -1, lift: 1 }, right: { step: 1, lift: 1 } },
  lope: { left: { step: -1, lean: -1 }, right: { step: 1, lift: 2, lean: 1 } },
  waddle: { left: { step: -1, sway: 2 }, right: { step: 1, sway: -2 } },
  lumber: { left: { step: -1, sway: 2, squash: 2 }, right: { step: 1, sway: -2, squash: 2 } },
  hop: { left: { squash: 2 }, right: { squash: -2, lift: 4, step: 1, lean: 2 } },
  drift: { left: { lift: -1, sway: 1, stride: true }, right: { lift: 1, sway: -1, stride: true } },
};

/** @satisfies {Record<string, Motions>} */
export const BLOWS = {
  pounce: {
    wind: { squash: 3, lunge: -2 },
    strike: { squash: -2, lift: 3, lunge: 6, step: 1, stride: true },
    recover: { squash: 2, lunge: 3 },
  },
  swing: { wind: { lunge: -1, lean: -2 }, strike: { lunge: 3, lean: 3, step: 1 }, recover: { lunge: 1, lean: 1 } },
  slam: { wind: { squash: -4, lift: 3, lean: -2 }, strike: { squash: 5, lunge: 3, lean: 4 }, recover: { squash: 2 } },
  butt: {
    wind: { lunge: -3, lean: -3, lift: 2, step: -1 },
    strike: { lunge: 7, lean: 3, squash: 3, step: 1 },
    recover: { lunge: 2, lift: 1 },
  },
  flop: { wind: { squash: -6, lift: 12, step: 1 }, strike: { squash: 11, lunge: 3 }, recover: { squash: 4, lunge: 1 } },
};

/** @satisfies {Record<string, Motions>} */
export const SHOTS = {
  spit: { aim: { squash: 3 }, loose: { squash: -3, lift: 1, lunge: -1, stride: true } },
  hurl: { aim: { lean: -2, lunge: -1 }, loose: { lean: 2, lunge: 2, step: 1 } },
};

const FLINCH = { squash: -1, lunge: -3, lean: -3, sway: -2 };

/** @satisfies {Record<string, Motions>} */
export const DEATHS = {
  splat: {
    hurt: FLINCH,
    reel: { squash: -2, lift: 2, lunge: -2, tilt: -30, falling: 0.2 },
    fall: { squash: 5, stride: true, falling: 0.7 },
  },
  keel: { hurt: FLINCH, reel: { lift: 4, tilt: -40, falling: 0.3 }, fall: { lift: 3, tilt: 180, falling: 0.7 } },
  topple: { hurt: FLINCH, reel: { sway: -4, step: 1, lift: 1 }, fall: { tilt: -60, lift: -2 } },
  crumble: { hurt: FLINCH, reel: { sway: 2, squash: 3, worn: 0.2 }, fall: { squash: 8, worn: 0.4, falling: 0.7 } },
};

/**
 * What happens to a limb, or to something held, in one beat. `rest` serves for the beats that are not named.
 * @typedef {object} Move
 * @property {number} [rise]
 * @property {number} [reach] Forward.
 * @property {number} [turn] Clockwise, in degrees.
 * @property {boolean} [aimed] Whether its top points forward.
 * @property {boolean} [hidden]
 * @typedef {Partial<Record<Beat | "rest", Move>>} Moves
 */

const SWAYING = { left: { rise: 1, reach: 1 }, right: { reach: -1 }, hurt: { rise: 2 }, reel: { rise: 4 } };
const CHOPPING = { wind: { rise: 6, turn: -45 }, strike: { rise: 2, reach: 1, aimed: true }, recover: { aimed: true } };

/** @satisfies {Record<string, Moves>} */
export const MOVES = {
  carry: SWAYING,
  wield: { ...SWAYING, ...CHOPPING, aim: { rise: 5 }, loose: { rise: 4, reach: 1, aimed: true } },
  lob: { ...SWAYING, ...CHOPPING, aim: { rise: 8, reach: -2, turn: -90 }, loose: { hidden: true } },
  thrust: {
    ...SWAYING,
    wind: { rise: 1, reach: -8, aimed: true },
    strike: { rise: 1, reach: -2, aimed: true },
    recover: { rise: 1, reach: -5, aimed: true },
    aim: { rise: 4 },
  },
  pound: {
    ...SWAYING,
    wind: { turn: 180, rise: 1 },
    strike: { reach: 4, rise: -1 },
    recover: { reach: 2 },
    aim: { turn: 180, reach: -2 },
    loose: { reach: 4, rise: 2 },
    reel: { turn: 90 },
  },
  snap: {
    ...SWAYING,
    wind: { rise: 3, turn: -20 },
    strike: { rise: -1, turn: 90 },
    recover: { turn: 45 },
    aim: { rise: 4 },
  },
  wag: { left: { turn: -20 }, right: { turn: 20 }, wind: { turn: 30 }, strike: { turn: -30 }, hurt: { turn: 40 } },
  flap: { rest: { hidden: true }, wind: { rise: 2 }, strike: { turn: -40 }, aim: {}, hurt: {}, reel: { rise: 2 } },
  spout: { rest: { hidden: true }, strike: { aimed: true }, loose: { aimed: true } },
  ready: { rest: { hidden: true }, aim: {} },
};
