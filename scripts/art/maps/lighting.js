/** @file Shadows and pools of light, each as one picture the size of the map, so that overlaps do not count twice. */
import { noise } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { TILE } from "../scenery/autotile.js";

/** @typedef {import('./layers.js').Standing} Standing */
/** @typedef {import('./plan.js').Plan} Plan */
/** @typedef {(plan: Plan, standing: Standing[]) => { name: string, picture: Sprite, opacity: number }[]} Lighting Layers over the ground. */

const LIGHT_KEYS = { warm: "y", cool: "t" };

/** @param {Sprite} picture @param {number[]} ellipse @param {string} key */
function fillEllipse(picture, [cx, cy, rx, ry], key) {
  const [left, top] = [Math.floor(cx - rx), Math.floor(cy - ry)];
  picture.rect(
    left,
    top,
    rx * 2 + 2,
    ry * 2 + 2,
    (x, y) => Math.hypot((left + x + 0.5 - cx) / rx, (top + y + 0.5 - cy) / ry) < 1 && key,
  );
}

/** @param {Plan} plan @param {Standing[]} standing */
export function shadows(plan, standing) {
  const picture = new Sprite(plan.details.w, plan.details.h).draw(plan.shade);
  for (const {
    thing: { shadow = "round", foot },
    x,
    y,
    w,
  } of standing) {
    const depth = Math.min(44, grid(foot).h * TILE);
    if (shadow === "block") picture.rect(x - w / 2 + 4, y - depth + 4, w + 1, depth, (i, j) => i - j < w - 6 && "#");
    // The floor of the deep wood is dark already, and each shadow there would cost tiles.
    const hidden = "TR".includes(plan.at(Math.floor(x / TILE), Math.floor((y - 4) / TILE)));
    const spread = Math.min(w, grid(foot).w * TILE * (foot.includes("X") ? 3 : 1.2), 56);
    if (shadow === "round" && !hidden)
      fillEllipse(picture, [x + spread * 0.08, y - 1, spread * 0.5, Math.max(3, spread * 0.18)], "#");
  }
  return picture;
}

/** Light falls on floors and faces, not on the tops of cliffs. @param {Plan} plan @param {Standing[]} standing @param {number} radius In pixels. */
export function glow(plan, standing, radius) {
  const picture = new Sprite(plan.details.w, plan.details.h);
  for (const {
    thing: { light },
    x,
    y,
  } of standing)
    if (light) fillEllipse(picture, [x, y - 4, radius, radius * 0.8], LIGHT_KEYS[light]);
  const tops = painted(plan.ground.w, plan.ground.h, (x, y) => plan.isCliffTop(x, y) && "#");
  return picture.masked(tops.resized(picture.w, picture.h));
}

/** Wherever the light does not reach. @param {Sprite} lit */
export const gloom = (lit) => painted(lit.w, lit.h, "#").masked(lit);

/** @type {Lighting} */
export const lamplight = (plan, standing) => [
  { name: "gloom", picture: gloom(glow(plan, standing, 66)), opacity: 0.24 },
  { name: "halo", picture: glow(plan, standing, 44), opacity: 0.1 },
  { name: "glow", picture: glow(plan, standing, 24), opacity: 0.16 },
];

/** Long, thin banks of something, where `level` is exceeded. @param {Plan} plan @param {string} key @param {number[]} size Of a bank, in pixels. @param {number} level */
function banks({ details: { w, h } }, key, [long, deep], level) {
  const picture = new Sprite(w, h);
  for (let y = 0; y < h; y += 2) {
    for (let x = 0; x < w; x += 4) {
      if (noise(x / long + y / 90, y / deep, 71) * 0.7 + noise(x / 30, y / 7, 72) * 0.3 > level)
        picture.rect(x, y, 4, 2, key);
    }
  }
  return picture;
}

/** Violet twilight with pools of lamplight, and mist that lies low, so that people stay easy to see. @type {Lighting} */
export const dusk = (plan, standing) => [
  { name: "mist", picture: banks(plan, "d", [120, 34], 0.6), opacity: 0.17 },
  { name: "halo", picture: glow(plan, standing, 40), opacity: 0.1 },
  { name: "glow", picture: glow(plan, standing, 22), opacity: 0.16 },
  {
    name: "over dusk",
    picture: painted(plan.details.w, plan.details.h, "C").masked(glow(plan, standing, 56)),
    opacity: 0.2,
  },
];

/** Blue hollows between the drifts. @type {Lighting} */
export const snowlight = (plan, standing) => [
  { name: "drifts", picture: banks(plan, "s", [80, 36], 0.52).masked(plan.details), opacity: 0.13 },
  { name: "glow", picture: glow(plan, standing, 22), opacity: 0.18 },
];
