/** @file What stands in a tomb. */
import { tone } from "../../pixels/palette.js";
import { hash, noise } from "../../pixels/random.js";
import { grid, painted } from "../../pixels/sprite.js";
import { DOORWAY, moving, still } from "../kinds.js";
import { onWall, squareShadowed } from "./kinds.js";
import { arched, assembled, block, COLD_FLAMES, disc, shaft, solid, stairway, steps, WICKS } from "./solids.js";
import { courses } from "./surfaces.js";

/** @typedef {import('../things.js').Thing} Thing */

const SKULL = grid(".dddc. dwdddc d#dd#c dddccb .dcdb.");
const BOWL = solid(
  "dccccccccbba .cbbbbbbbaa. ..cbbbbaaa.. ....cbaa.... .....ba..... .....ba..... ....cbaa.... ..ccbbbaaa..",
  "#",
);

const KNIGHT = grid(`
  .....dddc..... ....ddddcb.... ....dddccb.... ....#t##t#.... ....dcc#bb.... ....dcc#bb.... .dddcbbbbaccb. ddddcddccbccbb dccbddwdcbbbba
  .dcbdcdcbbacb. .dccbdddbbcbb. ..dccdwdccbb.. ...bwwddccb... ...dcbwcabb... ...dcbwcabb... ...ccbwcaba... ..dccbwcabba.. ..dcb.wc.cba..
  ..dcb.wc.cba.. ..dcb.wc.cba.. ..ccb.dc.bba.. .dccb.db.cbba.`);

const statue = () => assembled(16, 30, [block(16, 4, 6, "abcd"), 0, 20], [KNIGHT, 1, 0]).outlined("#");

/** A column with a band of runes. @param {number} height */
const column = (height) =>
  assembled(
    16,
    height,
    [shaft(12, height - 8, "aabc"), 2, 4],
    [block(16, 5, 3, "abcd"), 0, 0],
    [block(16, 2, 4, "abcc"), 0, height - 6],
    [grid("aaaaaaaaaaa# .t.tt.s..s.. .tt.t.ss.r.. .t..t.s.sr.. aaaaaaaaaaa#"), 2, 13],
  )
    .darken(2, 8, 12, 2)
    .outlined("#");

/** A square pier, two tiles across, with a knight in its niche. */
const knightPier = () =>
  assembled(
    32,
    50,
    [painted(28, 30, (x, y) => courses("#abc", 16, 8)(x + 2, y % 24)), 2, 15],
    [block(32, 13, 4, "abcd").rect(3, 3, 26, 7, (x, y) => (x % 25 && y % 6 ? null : "b")), 0, 0],
    [arched(18, 26, (inset) => (inset ? "q" : "s")), 7, 18],
    [KNIGHT, 9, 22],
    [block(32, 2, 4, "abcd"), 0, 44],
  ).outlined("#");

/** @param {boolean} open */
function sarcophagus(open) {
  const effigy = grid(
    "..dddc.. .dwddcb. .dbdbcb. ..dccb.. ddddccbb dcdwdcbb dcbddbcb .dcwcbb. .dcwcbb. .dcwcbb. .dcdcbb. .dcbdcb. .dcbdcb. .bbabba.",
  );
  const chest = block(16, 21, 8, "abcd").rect(2, 23, 12, 3, (x) => x % 4 < 3 && "a");
  if (!open) return chest.draw(effigy, 4, 3).outlined("#");
  const lid = painted(16, 9, (x, y) => y > 4 - x / 3 + (x % 3) && (y === 8 ? "d" : "c"));
  const ribs = grid("..dc.. dd##cc .#dc#. dd##cc ..dc..");
  return chest
    .rect(2, 2, 12, 17, (_, y) => (y < 2 ? "a" : "#"))
    .draw(SKULL, 5, 4)
    .draw(ribs, 5, 10)
    .draw(lid, 0, 12)
    .outlined("#");
}

function throne() {
  const back = arched(22, 34, (inset, x) => (inset < 3 ? (x < 11 ? "dcb" : "cba")[inset] : inset === 3 ? "#" : "q"));
  const arm = block(5, 7, 8, "abcd").outlined("#");
  return assembled(
    46,
    44,
    [block(46, 8, 4, "abcd"), 0, 32],
    [back.outlined("#"), 11, 0],
    [block(16, 6, 6, "abrs"), 15, 25],
    [arm, 9, 21],
    [arm, 30, 21],
    [SKULL, 20, 8],
  ).outlined("#");
}

/** A skull carved in the rock, with a cold light in its eyes: the way in is between its teeth. */
const barrowGate = () =>
  COLD_FLAMES.map((flame) => {
    const bone = (/** @type {number} */ light) => tone("abccdd", light);
    const cranium = disc(64, 48, (_, dx, dy) =>
      bone(0.95 - Math.hypot(dx + 0.3, dy + 0.4) * 0.55 + noise(dx * 7, dy * 7, 2) * 0.14),
    );
    const jaw = painted(46, 34, (x, y) => (y % 11 === 10 ? "a" : bone(0.62 - x / 120)));
    const throat = arched(28, 30, (inset, _, y) =>
      inset < 2 ? "#" : y > 12 && y % 4 === 1 ? "#" : tone("#tssrrqq", y / 30),
    );
    const socket = disc(16, 15, (far, dx, dy) => dy > dx * 0.5 - 0.65 && (far > 0.85 && dy > 0 ? "b" : "#"));
    const teeth = painted(30, 7, (x, y) => (x % 5 === 4 || y === 6 ? "#" : y === 5 ? "c" : "wddc"[x % 5]));
    const skull = assembled(
      64,
      72,
      [jaw, 9, 38],
      [cranium, 0, 0],
      [throat, 18, 42],
      [teeth, 17, 41],
      [socket, 11, 17],
      [socket.mirrored(), 37, 17],
      [grid("...##... ..####.. ..####.. .######. .##..##."), 28, 31],
      [grid("...a.. ...a.. ..aa.. ..a... .a.aa. .a...a a....."), 37, 1],
    );
    return skull.draw(flame, 14, 20).draw(flame.mirrored(), 40, 20).outlined("#");
  });

const tapers = () =>
  WICKS.map((_, n) =>
    [
      [1, 4],
      [6, 0],
      [10, 6],
    ].reduce(
      (group, [x, y], which) =>
        group.draw(WICKS[(n + which) % 4].swapped("yz", "st"), x, y).draw(shaft(3, 11 - y, "bcd"), x, y + 3),
      assembled(14, 15, [disc(14, 4, () => "c"), 0, 11]),
    ),
  );

const HOARD = solid(
  `
  .......zw......... .....zzzzy...t.... ....zwzyzyy.tws... ..zzzyzzzyzy.s.... .zwzzzzxzyyzyyy... zzyzzyzzzyzyymyzy. .yymyyymyyymmymmy.`,
  "l",
);

/** @type {Record<string, Thing>} */
export const BARROW_THINGS = {
  coldBrazier: moving(
    "o",
    COLD_FLAMES.map((flame) => assembled(14, 19, [flame, 2, 0], [BOWL, 0, 9])),
    "cool",
  ),
  coldTapers: moving("o", tapers(), "cool"),
  runeColumn: still("X", column(34)),
  knightPier: squareShadowed(still("XX XX", knightPier())),
  knightStatue: still("X", statue()),
  sarcophagus: squareShadowed(still("o o", sarcophagus(false))),
  openSarcophagus: squareShadowed(still("o o", sarcophagus(true))),
  barrowThrone: still("XXX", throne()),
  barrowStairs: onWall({ ...still(DOORWAY, stairway("abc", "wpzodcb")), light: "warm" }),
  graveUrn: still("o", solid("..onnm.. ...ml... .onnmml. onnmmmll tststrrq onmmmllk .nmmllk. ..mllk..", "#")),
  skullHeap: still(
    "o",
    assembled(
      18,
      13,
      [SKULL, 0, 8],
      [SKULL, 6, 8],
      [SKULL, 12, 8],
      [SKULL, 3, 4],
      [SKULL, 9, 4],
      [SKULL, 6, 0],
    ).outlined("#"),
  ),
  graveGold: { ...still("o", HOARD, HOARD.mirrored()), shadow: "none" },
  tornBanner: onWall(still(". .", banner(30)), 1),
};

export const BARROW_GATE = onWall(moving(DOORWAY, barrowGate(), "cool"));

/** @param {number} height */
function banner(height) {
  return painted(16, height, (x, y) => {
    if (y < 2) return "db"[y];
    if (y > height - 2 - hash(x >> 1, 3) * 5) return null;
    return x === 1 || x === 14 ? "b" : x % 5 === 4 ? "c" : "d";
  }).draw(grid("..w.. ..w.. wwwwd ..w.. ..w.. ..w.. ..w.. ..d..").swapped("wd", "qq"), 5, 6);
}

const niche = (/** @type {number} */ skulls) =>
  assembled(
    26,
    11,
    [painted(26, 11, (x, y) => (y === 10 ? "c" : y + Math.min(x, 25 - x) > 1 && "#")), 0, 0],
    [SKULL, 2, 5],
    [skulls > 1 ? SKULL : grid("d.....d .ddccc. c.....b"), 10, skulls > 1 ? 5 : 7],
    [SKULL, 18, 5],
  );

export const BARROW_PICTURES = {
  banner: banner(24),
  niches: assembled(26, 25, [niche(1), 0, 0], [niche(3), 0, 13]),
  seal: disc(72, 56, (far, dx, dy) => {
    const star = Math.sqrt(Math.abs(dx)) + Math.sqrt(Math.abs(dy));
    if (far > 0.8) return far > 0.95 || far < 0.85 ? "a" : Math.sin(Math.atan2(dy, dx) * 16) > 0 ? "d" : "c";
    return star < 0.9 ? (dx * dy > 0 ? "d" : "c") : "a";
  }),
  steps: steps("#abcdd"),
  /** The ring of runes in which the knight holds court. */
  ring: disc(216, 168, (far, dx, dy) => {
    const turn = (Math.atan2(dy, dx) + Math.PI) * 45;
    if (far > 0.985 || Math.abs(far - 0.87) < 0.007 || Math.abs(far - 0.3) < 0.007) return "s";
    if (far > 0.87)
      return far > 0.9 && far < 0.96 && turn % 6 < 3.6 && hash(Math.floor(turn / 1.2), Math.floor(far * 68)) < 0.6
        ? "t"
        : "q";
    return far > 0.3 && Math.abs(Math.sin(turn / 11.25)) * far < 0.024 && "a";
  }),
};
