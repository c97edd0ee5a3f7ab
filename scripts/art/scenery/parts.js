/** @file The parts of puzzles, by their keys in data/parts.json. Frames run from off to on, and differ in shape as well as colour. */
import { faint } from "../pixels/palette.js";
import { grid, painted, Sprite, tiled } from "../pixels/sprite.js";
import { mapValues, times } from "../pixels/tables.js";
import { TILE } from "./autotile.js";
import { FLAMES } from "./moving.js";

const GATE_FRAMES = 6;
const GATE_HEIGHT = 22;

/** A block with its light at the top left. @param {number} w @param {number} h @param {string} ramp Dark, middle, light. */
const bevelled = (w, h, ramp) => painted(w, h, (x, y) => ramp[x === w - 1 || y === h - 1 ? 0 : x && y ? 1 : 2]);

function plate() {
  const ring = grid("...mm... ..m..m.. .m....m. .m....m. ..m..m.. ...mm...");
  const star = grid("...zz... ..zwwz.. zzwwwwzz zzwwwwzz ..zwwz.. ...zz...");
  return [3, 1, 0].map((lift) =>
    bevelled(TILE, TILE - 1, "ca#")
      .cropped(0, -1, TILE, TILE)
      .rect(1, 2, 14, 13, lift ? "#" : "y")
      .rect(2, 14 - lift, 12, lift, "l")
      .draw(bevelled(12, 11, lift ? "nop" : "nml"), 2, 3 - lift)
      .draw(lift ? ring : star, 4, 5 - lift + Number(!lift)),
  );
}

function lever() {
  const base = grid("...dddddd... ..dc####cb.. .dccc##cccb. dcccccccccba cbzbbbbbbzba bbaaaaaaaaaa").outlined();
  const knob = grid(".xx. xBxv xxvv .vv.");
  return [-6, -2, 2, 6].map((lean, frame) => {
    const top = 3 + Math.round(Math.abs(lean) / 2);
    return new Sprite(20, 24)
      .stroke(grid("om"), [9, 15], [9 + lean, top + 2])
      .draw(frame === 3 ? knob.swapped("xBv", "ijg") : knob, 8 + lean, top - 1)
      .edged()
      .draw(base, 3, 14);
  });
}

/** It sinks into a slot in the floor. @param {Sprite} leaf @param {Sprite} slot @param {number} foot The slot's row that it stands in. */
const sinking = (leaf, slot, foot) =>
  times(GATE_FRAMES, (frame) => {
    const shown = Math.round(leaf.h * (1 - frame / (GATE_FRAMES - 1)));
    return slot
      .cropped(0, -GATE_HEIGHT, TILE, TILE + GATE_HEIGHT)
      .draw(leaf.cropped(0, 0, TILE, shown), 0, GATE_HEIGHT + foot - shown);
  });

/** The same from its end: a row of slices, each nearer than the last. @param {Sprite} slice @param {number[]} feet @param {Sprite} slot */
const sinkingSideways = (slice, feet, slot) =>
  times(GATE_FRAMES, (frame) =>
    feet.reduce(
      (all, foot) => all.draw(sinking(slice, new Sprite(TILE, TILE), foot)[frame]),
      slot.cropped(0, -GATE_HEIGHT, TILE, TILE + GATE_HEIGHT),
    ),
  );

const SLOT = new Sprite(TILE, TILE).rect(0, 9, TILE, 5, (x, y) => (y === 2 && x % 4 === 1 ? "c" : "a###c"[y]));
const SIDE_SLOT = SLOT.turned(-90).shifted(-3, 0);

const BARS = painted(TILE, GATE_HEIGHT, (x, y) => {
  const band = [5, 15].map((top) => y - top).find((row) => row >= 0 && row < 3);
  if (band !== undefined) return band === 1 && x % 4 === 1 ? "z" : "om#"[band];
  return y < 2 ? ".w#."[x % 4].replace(".", "") : "#db."[x % 4].replace(".", "");
});
const POST = painted(TILE, GATE_HEIGHT, (x, y) => {
  if (y % 10 === 5 || y % 10 === 6) return x >= 5 && x <= 10 && "#ooom#"[x - 5];
  return y < 2 ? x === 7 && "w" : x >= 6 && x <= 9 && "#db#"[x - 6];
});

const SLAB = painted(TILE, GATE_HEIGHT, (x, y) =>
  y < 5 ? "#dddc"[y] : x === 15 || y === 21 ? "a" : x ? "b" : "c",
).draw(grid("...oo... ..o..m.. .o.zz.m. o.zaaz.m o.zaaz.m .o.zz.m. ..o..m.. ...mm..."), 4, 9);
const SLAB_END = painted(
  TILE,
  GATE_HEIGHT - 2,
  (x, y) => x >= 4 && x <= 11 && (y < 4 ? "#dddddc#" : "#cbbbba#")[x - 4],
);

/** At rest, warning, and striking. */
function trap() {
  const holes = [3, 11].flatMap((x) => [5, 13].map((y) => [x, y]));
  const spike = grid(".w. .w. wdb wdb wdb ddb dcb dcb dcb").outlined();
  return [0, 4, 7, 10].map((height) => {
    const frame = bevelled(TILE, TILE, height === 4 ? "xuy" : "#ab").cropped(0, -8, TILE, 24);
    for (const [x, y] of holes)
      frame.draw(grid("#### #### .cc."), x - 1, y + 6).draw(spike.cropped(0, 0, 5, height), x - 1, y + 8 - height);
    return frame;
  });
}

function lamp() {
  const stand = grid(`
    oppoooonnm .onnnnnml. ..onnnml.. ....nl.... ....om.... ....nl.... ....nl.... ....nl.... ...onml... ..onnnml.. .ommmmmll.`).outlined();
  const halo = painted(40, 40, (x, y) => {
    const reach = Math.hypot(x - 19.5, y - 19.5);
    return reach < 20 && faint("z", reach < 9 ? 0.26 : reach < 15 ? 0.15 : 0.07);
  });
  const cold = new Sprite(40, 40).draw(grid(".#a#. #aba#"), 18, 24).draw(stand.swapped("pon", "onm"), 14, 25);
  const lit = FLAMES.map((flame) =>
    new Sprite(40, 40)
      .draw(halo)
      .draw(flame, 20 - Math.ceil(flame.w / 2), 27 - flame.h)
      .draw(stand, 14, 25),
  );
  return [cold, ...lit];
}

function spawner() {
  /** @param {string} ramp From the middle outwards. @param {number} [turn] */
  const well = (ramp, turn) =>
    painted(TILE, TILE, (x, y) => {
      const [reach, angle] = [Math.hypot(x - 7.5, y - 7.5), Math.atan2(y - 7.5, x - 7.5)];
      if (reach > 5.6) return reach < 8 && (reach > 7.2 ? "#" : y < 8 ? "c" : "b");
      if (turn === undefined) return x % 3 === 0 ? "b" : "#";
      return ramp[Math.floor((angle / Math.PI + 3 + reach / 4 + turn / 4) * 4) % 4];
    });
  return [well(""), ...times(4, (turn) => well("#CDE", turn))];
}

const FRAMES = {
  plate: plate(),
  lever: lever(),
  gate: sinking(BARS, SLOT, 12),
  "gate-side": sinkingSideways(POST, [4, 8, 12, 16], SIDE_SLOT),
  door: sinking(SLAB, SLOT, 13),
  "door-side": sinkingSideways(SLAB_END, [4, 8, 12, 16], SIDE_SLOT),
  trap: trap(),
  lamp: lamp(),
  spawner: spawner(),
};

export const partImages = () => mapValues(FRAMES, (frames) => tiled([frames]));

/** @param {string} ramp @param {string} glyph */
function chip(ramp, glyph) {
  const sign = grid(glyph);
  return bevelled(14, 14, ramp)
    .draw(sign, Math.floor(7 - sign.w / 2), Math.floor(7 - sign.h / 2))
    .outlined();
}

/** For builders, who see logic too. */
export const PART_ICONS = {
  plate: FRAMES.plate[0],
  lever: FRAMES.lever[1].cropped(2, 6, TILE, TILE).draw(FRAMES.lever[1].cropped(2, 2, TILE, 6)),
  gate: BARS.cropped(0, 2, TILE, TILE),
  door: SLAB.cropped(0, 4, TILE, TILE),
  trap: FRAMES.trap[2].cropped(0, 8, TILE, TILE),
  lamp: painted(
    TILE,
    TILE,
    (x, y) => FRAMES.lamp[1].get(x + 12, y + 16)?.length === 1 && FRAMES.lamp[1].get(x + 12, y + 16),
  ),
  spawner: FRAMES.spawner[1],
  and: chip("qrs", ".www.... ww.ww... ww.ww... .www.... wwww.ww. ww.wwww. ww..ww.. .wwww.ww"),
  or: chip("fgh", "ww......w. .ww....ww. ..ww..w.w. .ww.....w. ww......w. ........w. wwww...www"),
  xor: chip("CDE", "..wwww.. .w.ww.w. w..ww..w wwwwwwww wwwwwwww w..ww..w .w.ww.w. ..wwww.."),
  not: chip("uvx", "ww ww ww ww ww .. ww ww"),
  delay: chip("lmn", "wwwwwwww .w....w. .wzzzzw. ..wzzw.. ...ww... ...ww... ..w..w.. .w.zz.w. .wzzzzw. wwwwwwww"),
};
