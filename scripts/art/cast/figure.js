/** @file Poses the layers of a person in a frame. No layer has an outline: that goes round the finished stack. */
import { grid, Sprite } from "../pixels/sprite.js";
import { HEAD, LEGS, WINCING_HEAD } from "./body.js";
import { SHOULDERS } from "./poses.js";
import { FOOTROOM, FORWARD } from "./sheet.js";

/** @typedef {import('./sheet.js').Facing} Facing */
/** @typedef {import('./sheet.js').Views} Views */
/** @typedef {import('./poses.js').Pose} Pose */
/** @typedef {(facing: Facing, pose: Pose) => Sprite} Layer */

const [WIDTH, HEIGHT] = [48, 44];
const [LEFT, TOP] = [WIDTH / 2 - 7, HEIGHT - FOOTROOM - 22];
const [SLEEVE, HAND] = [grid("98 87"), grid("33 22")];

export const emptyFrame = () => new Sprite(WIDTH, HEIGHT);

/** Where a point of the upper body lies in the frame. @param {Facing} facing @param {Pose} pose @param {number[]} point */
export function locate(facing, { lunge = 0, sink = 0 }, [x, y]) {
  const [dx, dy] = FORWARD[facing];
  return [LEFT + x + dx * lunge, TOP + y + dy * lunge + sink];
}

/** Tips a frame over backwards, keeping it on its tile. @param {Sprite} frame @param {Pose} pose */
export const toppled = (frame, { fall }) =>
  fall ? frame.turned(-fall, WIDTH / 2, TOP + 13).shifted(0, Math.round(fall / 30)) : frame;

/** @param {Sprite} sprite @param {Facing} facing @param {Pose} pose @param {number[]} point */
export function placed(sprite, facing, pose, point) {
  const [x, y] = locate(facing, pose, point);
  return emptyFrame().draw(sprite, x, y);
}

/** @param {Facing} facing @param {Pose} pose @param {number} side 0 for the weapon arm. */
function arm(facing, pose, side) {
  const hand = [pose.hand, pose.other][side];
  if (!hand) return emptyFrame();
  const [from, to] = [SHOULDERS[facing][side], hand].map((point) => locate(facing, pose, point));
  return emptyFrame().stroke(SLEEVE, from, to).draw(HAND, to[0], to[1]);
}

/** @type {Layer} */
export const weaponHand = (facing, pose) => placed(HAND, facing, pose, pose.hand);

/** Legs and head. @param {Views} [head] @returns {Layer} */
export const bodyLayer = (head) => (facing, pose) =>
  toppled(
    placed(LEGS[facing][pose.legs], facing, { ...pose, sink: 0 }, [0, 18]).draw(
      placed((head ?? (pose.wincing ? WINCING_HEAD : HEAD))[facing], facing, pose, [0, 4]),
    ),
    pose,
  );

/** The trunk and both arms. @param {Views} clothes @returns {Layer} */
export const clothesLayer = (clothes) => (facing, pose) => {
  const trunk = placed(clothes[facing], facing, pose, [0, 12]);
  const arms = arm(facing, pose, 1).draw(arm(facing, pose, 0));
  const dressed = pose.behind ? arms.masked(placed(HEAD[facing], facing, pose, [0, 4])).draw(trunk) : trunk.draw(arms);
  return toppled(dressed, pose);
};

/** Hair or a hat, whose first row lies `top` pixels down the figure. @param {Views} worn @param {number} top @returns {Layer} */
export const headLayer = (worn, top) => (facing, pose) => toppled(placed(worn[facing], facing, pose, [0, top]), pose);

/** Layers one over another, outlined. @param {Layer[]} layers @returns {Layer} */
export const stacked = (layers) => (facing, pose) =>
  layers.reduce((frame, layer) => frame.draw(layer(facing, pose)), emptyFrame()).edged();
