/** @file Scenery that moves: each of these is a list of frames. */
import { tone } from "../pixels/palette.js";
import { hash } from "../pixels/random.js";
import { grid, grids, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { DOOR, masonry, ROOFS, thatch } from "./buildings.js";
import { mossy } from "./stonework.js";

export const FLAMES = grids(`
  ....x..... ......x... ..y....... .....x..y.
  ...xx...y. .....xx... .....x.... ....xx....
  ...xyx.... .y..xyx... ....xx.x.. ....xyx...
  .x.xyxx... ...xyyx.x. ...xyx.x.. ..x.xyx...
  .xxyyyx.x. ..xxyyxxx. .x.xyyxx.. ..xxyyyx..
  .xyyzyxxx. .xxyzyyyx. .xxyzyyxx. .xxyyzyxx.
  xxyzzzyyx. .xyzzzzyxx xxyzzzyyx. .xyyzzzyxx
  xyzzwzzyx. xyyzwwzzyx xyzzwwzyyx xyzzzwzzyx
  vyzwwwzyv. vyzwwwwzyv vyzwwwzzyv vyzzwwwzyv
  .vyzwzyv.. .vyzwwzyv. .vyzwwzyv. .vyzwwzyv.`);

const HEARTH = grid(".aa........aa. adca......adca acbklmyymkcba. .aadcklkdcaa.. ..acbadcacba.. ...aa.aa.aa...");
const STAND = grid("dccccb .cbba. ..ml.. ..ml.. ..ml.. ..cb.. ..ml.. ..ml.. ..ml.. ..ml.. .cbba.").outlined();

export const campfire = () => FLAMES.map((flame) => new Sprite(14, 14).draw(HEARTH, 0, 8).draw(flame, 2, 0));

export const torch = () => FLAMES.map((flame) => new Sprite(10, 22).draw(flame).draw(STAND, 1, 9));

/** Adds smoke over a house's chimney. @param {Sprite} house */
export const smoking = (house) =>
  times(6, (frame) =>
    [0, 6, 12].reduce(
      (sprite, start) => {
        const age = start + frame;
        const radius = 1.2 + Math.sin((age / 18) * Math.PI) * 1.9;
        const [cx, cy] = [house.w - 23 + age * 0.35 + Math.sin(age / 2.5), 22 - age * 1.15];
        return sprite.paint(
          (x, y) => Math.hypot(x - cx, y - cy) < radius && (x + y - cx - cy > radius / 2 ? "d" : "w"),
        );
      },
      new Sprite(house.w, house.h + 22).draw(house, 0, 22),
    ),
  );

const OPENING = 11;

/** Distance from the middle line of a round-headed doorway. @param {number} x @param {number} y */
const archDistance = (x, y) => Math.hypot(x - 23.5, Math.min(0, y - 24));

/** A whirl of light in a surround. @param {Sprite} surround @param {string} ramp */
const portal = (surround, ramp) =>
  times(6, (frame) =>
    painted(48, 50, (x, y) => {
      if (archDistance(x, y) > OPENING + 1 || y > 47) return null;
      const [dx, dy] = [x - 23.5, (y - 31) * 0.68];
      const whirl = Math.sin(Math.atan2(dy, dx) * 2 + Math.hypot(dx, dy) * 0.75 + (frame * Math.PI) / 3);
      return tone(ramp, 1 - Math.hypot(dx, dy) / 15 + whirl * 0.2);
    }).draw(surround),
  );

/** @param {string} ramp The colours of its light. */
export function arch(ramp) {
  const stones = painted(48, 49, (x, y) => {
    const depth = archDistance(x, y) - OPENING;
    if (depth < 1 || depth > (y > 43 ? 11 : 9.5)) return null;
    const along = y < 24 ? Math.atan2(24 - y, Math.abs(x - 23.5)) * 13 + 0.5 : y - 18;
    if (along % 6 < 1) return "b";
    if (depth < 2.2) return ramp[3];
    return along % 6 < 2 || (x < 24 && depth > 6) || y < 7 ? "d" : "c";
  });
  const keystone = grid("wdddddddc dddd3dccb .dd343cb. .d34443b. .dc343cb. ..cc3cb.. ..cbbbb..")
    .swapped("34", ramp.slice(2))
    .outlined("a");
  return portal(mossy(stones, 3).cropped(0, 0, 48, 50).edged("a").draw(keystone, 19, 2), ramp);
}

/** A timbered way into a cliff. @param {string} ramp */
export function mineMouth(ramp) {
  const post = painted(5, 36, (x, y) => (y % 14 === 8 ? "ccbba" : "onmml")[x]).outlined("k");
  const beam = painted(42, 6, (x, y) => (y === 2 && (x === 6 || x === 35) ? "k" : "onnmml"[y])).outlined("k");
  return portal(
    new Sprite(48, 50)
      .rect(12, 14, 24, 10, (x, y) => archDistance(x + 12, y + 14) > OPENING && "k")
      .draw(post, 6, 12)
      .draw(post, 35, 12)
      .draw(beam, 2, 8),
    ramp,
  );
}

export const waterfall = () =>
  times(4, (frame) =>
    painted(56, 46, (x, y) => {
      const out = Math.abs(x - 27.5);
      const spray = 36 + Math.sin(x * 0.8 + (frame * Math.PI) / 2) * 1.6;
      if (y > spray && y < 45 - hash(x >> 1, frame) * 3 - out ** 2 / 170)
        return hash(x >> 1, y >> 1, frame) < 0.75 ? "w" : "t";
      const brink = Math.floor(hash(x >> 2) * 3);
      if (out > 26 || y < brink || y > spray) return null;
      if (out > 25) return "q";
      if (y < brink + 2) return y === brink ? "t" : "w";
      return (y < 20 ? "tssrrrrrqrrrrsss" : "wttsssssrrssstts")[
        (y - frame * 4 + 16 + Math.floor(hash(x >> 1, 7) * 16)) % 16
      ];
    }),
  );

/** @param {number} degrees */
function sails(degrees) {
  return painted(78, 78, (x, y) => {
    for (let arm = 0; arm < 4; arm++) {
      const angle = ((degrees + arm * 90) * Math.PI) / 180;
      const [dx, dy] = [x - 38.5, y - 38.5];
      const [along, across] = [
        dx * Math.cos(angle) + dy * Math.sin(angle),
        dy * Math.cos(angle) - dx * Math.sin(angle),
      ];
      if (along > -2 && along < 36 && Math.abs(across) < 1.2) return "m";
      if (along > 10 && along < 35 && across > 0 && across < 9) return along % 6 < 1.2 ? "o" : "w";
    }
    return null;
  })
    .edged("k")
    .draw(grid(".kk. kzyk kymk .kk."), 37, 37);
}

export function windmill() {
  const tower = painted(46, 52, (x, y) => {
    const across = (x - 22.5) / (15 + y * 0.15);
    return Math.abs(across) < 1 && (y > 40 ? masonry(x, y) : tone("wpppon", (across + 1) / 2));
  })
    .darken(0, 0, 46, 4)
    .draw(DOOR, 16, 33)
    .draw(grid(".ll. lrtl ltsl llll"), 21, 18);
  const body = new Sprite(46, 72)
    .draw(tower, 0, 20)
    .draw(thatch(40, 22, ROOFS.clay, 4), 3, 0)
    .outlined("k");
  return times(6, (frame) => new Sprite(78, 96).draw(body, 15, 22).draw(sails(frame * 15 + 5)));
}
