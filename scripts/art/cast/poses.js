/** @file How a person stands in each column of a sheet. Positions are pixels of the 14x22 figure. */

/**
 * @typedef {object} Pose
 * @property {number} legs A frame of the walk.
 * @property {number[]} hand The weapon hand.
 * @property {number[]} [other] The other hand, where it shows.
 * @property {number} [sink] How far the body drops onto the legs.
 * @property {number} [lunge] How far the whole figure moves forward.
 * @property {number} [aim] Where the weapon points, in degrees clockwise from up; without it the weapon is carried.
 * @property {boolean} [behind] The body hides the weapon and its arm.
 * @property {number[]} [sweep] The angles between which a blade leaves a trail.
 * @property {boolean} [loosed] The string has just been let go.
 * @property {boolean} [wincing]
 * @property {number} [fall] Degrees toppled.
 */

/** The weapon arm's shoulder, then the other's. */
export const SHOULDERS = {
  down: [
    [2, 13],
    [10, 13],
  ],
  right: [
    [6, 13],
    [7, 13],
  ],
  up: [
    [10, 13],
    [2, 13],
  ],
};

/** The hurt column and the three of dying. @param {Pick<Pose, 'hand' | 'other'>} flung @param {Pick<Pose, 'hand' | 'other'>} limp @returns {Pose[]} */
const suffering = (flung, limp) => [
  { legs: 0, lunge: -2, wincing: true, ...flung },
  { legs: 1, sink: 3, lunge: -1, wincing: true, ...limp },
  { legs: 0, sink: 1, fall: 45, wincing: true, ...flung },
  { legs: 1, fall: 90, wincing: true, ...limp },
];

/** @type {Record<import('./sheet.js').Facing, Pose[]>} */
export const POSES = {
  down: [
    { legs: 0, sink: 1, hand: [1, 15], other: [11, 16] },
    { legs: 1, hand: [1, 16], other: [11, 16] },
    { legs: 2, sink: 1, hand: [1, 16], other: [11, 15] },
    { legs: 1, lunge: -1, hand: [-1, 11], other: [11, 15], aim: 315 },
    { legs: 0, sink: 1, lunge: 2, hand: [5, 17], other: [12, 14], aim: 180, sweep: [285, 180] },
    { legs: 0, sink: 1, lunge: 1, hand: [9, 16], other: [12, 14], aim: 135, sweep: [190, 135] },
    { legs: 0, sink: 1, hand: [5, 15], other: [7, 16], aim: 180 },
    { legs: 0, lunge: -2, hand: [5, 14], other: [7, 15], aim: 180, loosed: true },
    ...suffering({ hand: [-1, 14], other: [13, 14] }, { hand: [1, 16], other: [11, 16] }),
  ],
  right: [
    { legs: 0, sink: 1, hand: [9, 15] },
    { legs: 1, hand: [8, 16] },
    { legs: 2, sink: 1, hand: [7, 16] },
    { legs: 2, lunge: -1, hand: [1, 12], aim: 315 },
    { legs: 0, sink: 1, lunge: 3, hand: [11, 13], aim: 90, sweep: [-10, 90] },
    { legs: 0, sink: 1, lunge: 2, hand: [10, 15], aim: 135, sweep: [80, 135] },
    { legs: 0, sink: 1, hand: [11, 13], aim: 90 },
    { legs: 0, lunge: -2, hand: [11, 12], aim: 90, loosed: true },
    ...suffering({ hand: [10, 14] }, { hand: [7, 16] }),
  ],
  up: [
    { legs: 0, sink: 1, hand: [11, 16], other: [1, 15] },
    { legs: 1, hand: [11, 16], other: [1, 16] },
    { legs: 2, sink: 1, hand: [11, 15], other: [1, 16] },
    { legs: 1, lunge: -1, hand: [13, 14], other: [1, 15], aim: 135 },
    { legs: 2, lunge: 2, hand: [10, 3], other: [0, 15], aim: 0, sweep: [100, 0], behind: true },
    { legs: 2, lunge: 1, hand: [1, 5], other: [0, 15], aim: 315, sweep: [10, -45], behind: true },
    { legs: 2, sink: 1, hand: [15, 6], other: [3, 11], aim: 0, behind: true },
    { legs: 2, lunge: -2, hand: [15, 7], other: [3, 11], aim: 0, loosed: true, behind: true },
    ...suffering({ hand: [13, 14], other: [-1, 14] }, { hand: [11, 16], other: [1, 16] }),
  ],
};
