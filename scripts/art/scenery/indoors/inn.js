/** @file The furniture of an inn, and of its cellar. */
import { hash, pick } from "../../pixels/random.js";
import { grid, painted } from "../../pixels/sprite.js";
import { times } from "../../pixels/tables.js";
import { DOORWAY, moving, still } from "../kinds.js";
import { FLAMES } from "../moving.js";
import { candlelit, onWall, squareShadowed } from "./kinds.js";
import { arched, assembled, block, CANDLES, disc, laden, shaft, solid, stairway, steps, table } from "./solids.js";
import { courses } from "./surfaces.js";

/** @typedef {import('../things.js').Thing} Thing */

export const MUG = solid("www. zyyd zyyd yym.");
export const TEAPOT = solid("...w.... w.wtts.s .wwtss.s ..ttsrs. ..ssrr..", "q");
const BOWL = solid("wxyxyd .wddc.");
const LOAF = solid(".opopo. onononm nnnmmmm");
const CHEESE = solid("...zzp .zzzzz zymzyy yyyymy");
const bottle = (/** @type {string} */ glass) => grid(".o. .2. .2. 2w1 221 ppo 221").swapped("12", glass);
const GLASS = ["fh", "uv", "rt", "my", "CD"];

/** A cask's end. @param {number} size */
export const caskEnd = (size) =>
  disc(size, size, (far, dx, dy) => {
    const rim = ((1 - far) * size) / 2;
    if (rim < 1.4) return dx + dy < 0 ? "d" : "b";
    if (rim < 2.6) return dx + dy < 0 ? "l" : "o";
    return Math.floor(((dx + 1) * size) / 2) % 4 === 1 ? "m" : "n";
  }).outlined("k");

/** A cask on its side, with a tap. @param {number} size @param {number} length */
export function cask(size, length) {
  const staves = arched(size, length + size / 2, (_, x, y) => {
    const hoop = (y + Math.round(Math.sqrt((size / 2) ** 2 - (x + 0.5 - size / 2) ** 2)) - size / 2) % 7 === 3;
    return (hoop ? "dccb" : x % 4 === 3 ? "mmlk" : "onml")[Math.floor((x * 4) / size)];
  }).outlined("k");
  const cradle = block(size, 1, 3, "klmm").outlined("k");
  const tap = solid("zzy .y. .y.");
  return assembled(
    size + 2,
    size + length + 4,
    [cradle, 0, size + length - 2],
    [staves, 0, 0],
    [caskEnd(size), 0, length],
    [tap, size / 2 - 1, length + Math.round(size * 0.6)],
  );
}

function hearth() {
  const breast = painted(44, 40, (x, y) => (y > 15 || (x > 4 && x < 39)) && courses("bcdw", 8, 4)(x, y % 24)).outlined(
    "a",
  );
  const mouth = arched(28, 20, (inset, _, y) => (inset < 2 ? "db"[inset] : y > 14 ? "u" : y > 9 ? "k" : "#"));
  const spoon = solid(".zzz............. zwzzy.....zzz.... zzzyyzzzzzy.yzz.. .yyy..........yzy");
  const logs = grid(".onmmmlxyxmmml. nplxyzzyxlllkon onlkkxxkkkkkknm");
  return FLAMES.map((_, n) =>
    assembled(
      48,
      46,
      [breast, 1, 0],
      [mouth, 10, 21],
      [block(46, 3, 2, "lmno").outlined("k"), 0, 14],
      [spoon, 14, 5],
      [MUG, 2, 11],
      [CANDLES[n], 40, 8],
      [block(46, 3, 2, "bcdd").outlined("a"), 0, 39],
      [FLAMES[(n + 2) % 4], 14, 30],
      [FLAMES[(n + 1) % 4], 24, 30],
      [FLAMES[n], 19, 26],
      [FLAMES[(n + 3) % 4], 19, 30],
      [logs, 16, 38],
    ),
  );
}

/** @param {number} tiles */
export const counter = (tiles) =>
  block(tiles * 16 - 2, 8, 11, "klno")
    .rect(0, 8, tiles * 16 - 2, 9, (x, y) =>
      y === 0 ? "k" : y > 1 && x % 16 > 1 && x % 16 < 12 && (y === 2 || x % 16 === 2 ? "k" : "m"),
    )
    .outlined("k");

/** Shelves of whatever `stock` gives. @param {number} w @param {(n: number) => import('../../pixels/sprite.js').Sprite} stock @param {number} pitch */
function dresser(w, stock, pitch) {
  const back = painted(w, 23, (x, y) => (x === 0 || x === w - 1 ? "m" : y % 11 === 0 ? "n" : y % 11 === 1 ? "#" : "k"));
  times(2, (shelf) =>
    times(Math.floor((w - 3) / pitch), (n) => {
      const ware = stock(shelf * 20 + n);
      back.draw(ware, 2 + n * pitch, 11 * (shelf + 1) - ware.h);
    }),
  );
  return back.outlined("k");
}

/** @param {string} ramp The quilt's three keys. */
function bed(ramp) {
  const quilt = painted(16, 17, (x, y) =>
    y < 3 ? "wwd"[y] : x === 15 || y > 14 ? ramp[0] : ramp[1 + (((x >> 2) + ((y + 1) >> 2)) % 2)],
  );
  return assembled(
    18,
    34,
    [block(18, 2, 9, "lmno"), 0, 0],
    [painted(16, 8, "d"), 1, 7],
    [grid(".wwwwwwwwww. wwwwwwwwwwwp wwwwwwwwwwpp .pppppppppp."), 3, 7],
    [quilt, 1, 12],
    [block(18, 2, 4, "lmno"), 0, 28],
  ).outlined("k");
}

const roundTable = () =>
  assembled(
    22,
    20,
    [shaft(4, 8, "klm"), 9, 10],
    [block(12, 1, 2, "klmm"), 5, 17],
    [disc(22, 13, () => "l"), 0, 2],
    [disc(22, 13, (far, dx, dy) => (far > 0.8 && dx + dy < 0 ? "p" : "o")), 0, 0],
  ).outlined("k");

/** @param {string} ramp */
export const armchair = (ramp) =>
  solid(
    `
    ...33333332... ..3322222221.. ..3221222121.. ..3222222221.. ..3222212221.. 33322222222132 32111111111132 32133333333121
    32132222222121 32122222222121 21111111111111 21222222222111 11111111111111 .m..........l.`.replace(
      /[123]/g,
      (n) => ramp[Number(n) - 1],
    ),
  );

const cat = () =>
  times(8, (frame) =>
    grid(
      `.z..z........ .zyyy..zyxy.. zyyyyyzyyxyx. ykyykyyyyyyxy ywwEwyxyyyyyx .wwwxxyyyxxx. ${frame < 6 ? "....wwyxyxx.." : "......wwyxxx."}`,
    ).outlined("k"),
  );

const STOOL = solid(".oooooo. opoooonn .nnnnmm. .ml..ml. .ml..ml. .m....l.");

/** @param {string} ramp */
const tapestry = (ramp) =>
  painted(18, 30, (x, y) => {
    if (y < 2) return "zm"[y];
    if (x === 0 || x === 17 || (y === 29 && x % 2)) return null;
    return y > 26 || x === 2 || x === 15 ? "y" : ramp[Number(x % 5 !== 4)];
  }).draw(grid("....xx.. ....wwy. w...ww.. wwwwwww. wwddwww. .wwwww.. ..y.y..."), 5, 10);

const wineRack = (/** @type {number} */ seed) =>
  block(30, 4, 22, "kmno")
    .rect(1, 5, 28, 20, (x, y) => {
      const [hole, glass] = [
        hash(x >> 2, Math.floor(y / 5), seed),
        pick(["fh", "fg", "uv", "fh"], hash(x >> 3, Math.floor(y / 5), seed)),
      ];
      if (y % 5 === 4) return "m";
      return x % 4 === 3 || y % 5 === 0 || hole < 0.25
        ? "#"
        : x % 4 === 1 && y % 5 === 2
          ? "o"
          : glass[Number((x % 4) + (y % 5) < 3)];
    })
    .outlined("k");

const wheel = () =>
  assembled(
    14,
    10,
    [disc(14, 6, () => "m"), 0, 4],
    [shaft(14, 4, "myy"), 0, 3],
    [disc(14, 6, (far) => (far > 0.3 && far < 0.5 ? "y" : "z")), 0, 0],
  ).outlined("l");

const pier = () =>
  assembled(
    14,
    32,
    [painted(12, 24, (x, y) => courses("klmn", 8, 4)(x, y)).darken(9, 0, 3, 24), 1, 6],
    [block(14, 5, 3, "bcdd"), 0, 0],
    [block(14, 1, 4, "bcdd"), 0, 27],
  ).outlined("#");

const LANTERN = solid("..b.. .cba. cbbba z121y z222y z222y .bba.", "#");

/** @type {Record<string, Thing>} */
export const INN_THINGS = {
  innHearth: onWall(moving("XXX ooo", hearth(), "warm"), 6),
  innBar: still("oooo", laden(counter(4), 4, [MUG, 6, 3], [MUG, 14, 5], [bottle("fh"), 36, 2], [BOWL, 48, 6])),
  innBarEnd: candlelit("oo", (candle) => laden(counter(2), 4, [candle, 22, 1], [MUG, 6, 4])),
  innTable: candlelit("oo", (candle) => laden(roundTable(), 3, [candle, 10, 0], [MUG, 3, 6], [MUG, 15, 8])),
  feastTable: candlelit("ooo", (candle) =>
    laden(table(46, 12), 4, [candle, 22, 2], [BOWL, 3, 10], [LOAF, 11, 6], [MUG, 29, 9], [CHEESE, 37, 6]),
  ),
  kitchenTable: still("oo", laden(table(30, 10, "mnop"), 2, [LOAF, 3, 4], [LOAF, 8, 7], [CHEESE, 21, 4])),
  nightstand: candlelit("o", (candle) => laden(table(10, 5), 5, [candle, 4, 0])),
  chessTable: still(
    "o",
    laden(table(14, 9), 1, [painted(8, 6, (x, y) => (((x >> 1) + (y >> 1)) % 2 ? "w" : "a")).outlined("k"), 3, 1]),
  ),
  wardrobe: still(
    "XX",
    block(24, 4, 22, "klmn")
      .rect(2, 6, 20, 17, (x, y) =>
        x === 9 || x === 10 ? "k" : y === 9 && (x === 8 || x === 11) ? "z" : x % 11 === 0 || y === 0 ? "n" : "m",
      )
      .outlined("k"),
  ),
  longClock: moving(
    "X",
    times(8, (frame) =>
      assembled(
        12,
        29,
        [block(10, 1, 18, "kmnn"), 1, 10],
        [arched(12, 12, () => "m"), 0, 0],
        [disc(8, 8, () => "w"), 2, 2],
        [grid("k.. k.. kkk"), 5, 3],
        [painted(6, 11, "k"), 3, 14],
        [grid("zz yy"), [5, 6, 7, 6, 5, 4, 3, 4][frame], 21],
      ).outlined("k"),
    ),
  ),
  oven: onWall(
    moving(
      "oo",
      FLAMES.map((flame) =>
        assembled(
          30,
          30,
          [arched(30, 28, (_, x, y) => courses("klmn", 8, 4)(x, y % 24)), 0, 2],
          [arched(16, 13, (inset, x, y) => (inset < 2 ? "dk"[inset] : (flame.get(x - 3, y - 3) ?? "#"))), 7, 10],
          [block(30, 2, 5, "bcdw"), 0, 23],
          [LOAF, 19, 20],
        ).outlined("k"),
      ),
      "warm",
    ),
    4,
  ),
  innStool: still("o", STOOL),
  innChair: still("o", armchair("efg")),
  innBed: squareShadowed(still("o o", bed("qrs"), bed("uvx"), bed("fgh"))),
  innCat: moving("o", cat()),
  washtub: still(
    "o",
    assembled(
      16,
      12,
      [shaft(14, 8, "lmn").rect(0, 5, 14, 1, "c"), 1, 4],
      [disc(16, 8, (far, dx) => (far > 0.7 ? "o" : dx < -0.1 ? "w" : "t")), 0, 0],
    ).outlined("k"),
  ),
  tappedCask: still("o", cask(14, 6)),
  henTapestry: onWall(still(". .", tapestry("ef")), 1),
  wallLantern: onWall(
    moving(
      "X",
      times(4, (n) => LANTERN.swapped("12", ["zw", "ww", "zw", "zz"][n])),
      "warm",
    ),
    12,
  ),
  stairsDown: onWall(still(DOORWAY, stairway("lmn", "###kabc"))),
  stairsUp: onWall({ ...still(DOORWAY, stairway("bcd", "wzzyonm")), light: "warm" }),
  bigCask: still("XX", cask(26, 8)),
  wineRack: squareShadowed(still("XX", wineRack(1), wineRack(2), wineRack(3))),
  brickPier: still("X", pier()),
  cheeses: still("o", wheel(), assembled(18, 18, [wheel(), 0, 6], [wheel(), 1, 1])),
  tastingTable: candlelit("oo", (candle) =>
    laden(table(30, 10, "cdww"), 5, [candle, 14, 2], [bottle("uv"), 4, 3], [bottle("fh"), 8, 5], [CHEESE, 21, 7]),
  ),
};

export const INN_PICTURES = {
  window: painted(20, 17, (x, y) => {
    if (y === 0 || y > 14) return y === 15 ? "o" : "l";
    if (Math.min(x, 19 - x) < 4 - (y >> 2) + Number(y > 11) * 2) return "xv"[x % 2];
    return x === 9 || x === 10 || y === 7 ? "m" : (x + y) % 9 < 2 ? "w" : y > 11 ? "i" : "t";
  })
    .outlined("k")
    .cropped(0, 0, 22, 24),
  bottles: dresser(46, (n) => bottle(pick(GLASS, hash(n, 4))), 4),
  crockery: dresser(30, (n) => (n < 20 ? disc(7, 7, (far) => (far > 0.45 && far < 0.75 ? "s" : "w")) : MUG), 8),
  landscape: painted(16, 11, (x, y) =>
    x % 15 && y % 10 ? (y > 6 + Math.sin(x / 2) ? "h" : y > Math.abs(x - 9) + 1 ? (y < 5 ? "w" : "c") : "t") : "y",
  )
    .outlined("k")
    .cropped(0, 0, 18, 19),
  dartboard: disc(11, 11, (far, dx, dy) =>
    far < 0.2 ? "x" : far > 0.8 ? "g" : Math.sin(Math.atan2(dy, dx) * 4 + 0.4) > 0 ? "w" : "#",
  )
    .outlined("k")
    .cropped(0, 0, 13, 19),
  pans: grid(`
    llllllllllllllllllllllll ..a.......a.....g....o.. ..a.......a....ghg..wp.. ..a......Axm...hgf..pwp. .bbba...Axxml..gfg..wp..
    bcbbaa..xxmml...f...pwp. bbbaaa...mml.........p.. .baaa...................`),
  cloaks: grid(`
    mmmmmmmmmmmmmmmmmmmm ..k......k......k... .ggf....xvu...ppoo.. .gff....vvu..xxxvvu. hggff..xvvuu.oooonn. hggff..xvvuu........
    hgfff..xvuuu........ ggfgf..vvuvu........ ggfgf..vvuvu........ gffgf...vu.u........ .f.f................`),
  doorstep: steps("klmnop"),
  pawprints: grid("k.k.......k.k..... .kk........kk..... .kk..k.k...kk..k.k ......kk........kk ......kk........kk"),
  cobweb: grid("dcdccdcccc cc..c..c.. d.c.c.c... c..cccc... cccc.c.... d..cc..... c.cc...... cc........ c........."),
  spill: grid("....CCCCC....... ..CCDDCCCCC..ghf CCCDCCCCCCCohggf .CCCCCCCCC...fff ...CCCC..C......"),
  crumbs: grid("zy....... ......z.. ...zy.y.. ...yy...."),
  straw: grid("..o...... ...oo..n. on...on.. ..nn...o. .....oo.."),
};
