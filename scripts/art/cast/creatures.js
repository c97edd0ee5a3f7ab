/** @file Animates monsters and animals. */
import { Sprite } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";
import { ARMOUR } from "./armour.js";
import { BEASTS, SKELETON } from "./beasts.js";
import { bodyLayer, clothesLayer, emptyFrame, stacked } from "./figure.js";
import { heldLayer } from "./holding.js";
import { posedSheet } from "./people.js";
import { FOOTROOM, FORWARD, sheet } from "./sheet.js";
import { WEAPONS } from "./weapons.js";

/**
 * One drawing serves every column by being squashed, lifted and thrown about. Negative squash stretches.
 * @type {{ squash?: number, lift?: number, lunge?: number, step?: number, stride?: boolean, tilt?: number, falling?: number, dead?: boolean }[]}
 */
const MOTIONS = [
  { squash: 1, step: -1, stride: true },
  {},
  { squash: -1, lift: 1, step: 1, stride: true },
  { squash: 3, lunge: -2 },
  { squash: -2, lift: 3, lunge: 6, stride: true },
  { squash: 2, lunge: 3 },
  { squash: 3 },
  { squash: -3, lift: 1, lunge: -1, stride: true },
  { squash: -1, lunge: -3, tilt: -15 },
  { squash: -2, lift: 2, lunge: -2, tilt: -30, falling: 0.2 },
  { squash: 5, stride: true, falling: 0.7 },
  { dead: true, falling: 1 },
];

/** Stands a sprite on the ground of a frame. @param {Sprite} frame @param {Sprite} sprite */
const stand = (frame, sprite, dx = 0, dy = 0) =>
  frame.draw(sprite, Math.floor((frame.w - sprite.w) / 2) + dx, frame.h - FOOTROOM - sprite.h + dy);

/** Slides the two halves of the lowest rows, the feet, against each other. @param {Sprite} sprite @param {number} step */
function stepping(sprite, step) {
  const { w, h } = sprite;
  return sprite
    .cropped(0, 0, w, h - 2)
    .cropped(0, 0, w, h)
    .rect(0, h - 2, w, 2, (x, y) => sprite.get(x + (x < w / 2 ? step : -step), h - 2 + y));
}

/** @param {import('./beasts.js').Beast} beast */
const beastSheet = ({ body, stride, remains, hover = 0, softness = 0 }) =>
  sheet((facing, column) => {
    const { squash = 0, lift = 0, lunge = 0, step = 0, tilt = 0, falling = 0, ...motion } = MOTIONS[column];
    const drawing = motion.dead ? remains : ((motion.stride && stride) || body)[facing];
    const give = Math.round(squash * softness);
    const shaped = stepping(drawing, stride ? 0 : step).resized(drawing.w + Math.trunc(give / 2) * 2, drawing.h - give);
    const [dx, dy] = FORWARD[facing].map((unit) => unit * lunge);
    const frame = stand(new Sprite(40, 40), shaped, dx, dy - lift - Math.round(hover * (1 - falling)));
    return frame.turned(tilt, frame.w / 2, frame.h - FOOTROOM - hover - shaped.h / 2).edged();
  });

/** @param {import('./figure.js').Layer[]} gear @param {string} from @param {string} to The colours that age changes in it. */
function skeletonSheet(gear, from, to) {
  const legs = bodyLayer(SKELETON.skull);
  const bones = stacked([
    (facing, pose) => legs(facing, pose).swapped("ablm", "cdcw"),
    clothesLayer(SKELETON.ribs),
    (facing, pose) => gear.reduce((frame, layer) => frame.draw(layer(facing, pose)), emptyFrame()).swapped(from, to),
  ]);
  return posedSheet((facing, pose) =>
    pose.fall === 90 ? stand(emptyFrame(), SKELETON.remains).edged() : bones(facing, pose),
  ).swapped("23789", "dwcdw");
}

const archer = () => skeletonSheet([heldLayer(WEAPONS.birch_bow)], "wposr", "zynml");

function knight() {
  const { iron_boots, iron_plate, iron_helm, iron_shield } = ARMOUR;
  const armour = [iron_boots, iron_plate, iron_helm, iron_shield];
  return skeletonSheet([...armour, heldLayer(WEAPONS.iron_sword)], "wdcbaxvusrq", "cbaa#tsrDCa");
}

/** @returns {import('../files.js').Files} */
export function creatureFiles() {
  const { hen, ...monsters } = mapValues(BEASTS, beastSheet);
  return {
    "sprites/npcs/hen.png": hen,
    "sprites/npcs/hen-portrait.png": BEASTS.hen.body.right.outlined().resized(22, 22).cropped(-2, -2, 26, 26),
    "sprites/monsters/skeleton_archer.png": archer(),
    "sprites/monsters/barrow_knight.png": knight(),
    ...Object.fromEntries(Object.entries(monsters).map(([name, sprite]) => [`sprites/monsters/${name}.png`, sprite])),
  };
}
