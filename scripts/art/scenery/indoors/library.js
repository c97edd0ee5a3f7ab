/** @file What stands in a library. */
import { faint } from "../../pixels/palette.js";
import { hash, pick } from "../../pixels/random.js";
import { grid, painted } from "../../pixels/sprite.js";
import { times } from "../../pixels/tables.js";
import { DOORWAY, moving, still } from "../kinds.js";
import { armchair, counter } from "./inn.js";
import { candlelit, onWall, squareShadowed } from "./kinds.js";
import {
  arched,
  assembled,
  ball,
  block,
  CANDLES,
  disc,
  laden,
  shaft,
  solid,
  stairway,
  steps,
  table,
  WICKS,
} from "./solids.js";
import { books } from "./surfaces.js";

/** @typedef {import('../things.js').Thing} Thing */
/** @typedef {[import('../../pixels/sprite.js').Sprite, number, number]} Part */

export const OPEN_BOOK = solid(".www.www. wccwpwccw wwwwpwwww wccwpwcww vvvvuvvvv");
export const BELL = solid("..z.. .zwy. zzzyy mmmmm");
const QUILL = grid("....w ...wd ..wd. ..d.. .qq.. qrq#. qq##.");
const LAMP = solid(".hiihg. hhgggff .zwwzy. ...y... ..zym..", "e");
const RED_TAG = solid("..w ..w xxv xwv xxv vvv", "u");

/** @param {number} count @param {number} seed */
export const pile = (count, seed) =>
  assembled(
    13,
    count * 3,
    ...times(
      count,
      (n) =>
        /** @type {Part} */ ([
          grid("2222222221 1pwwwwwpp. 1111111111").swapped(
            "12",
            pick(["uv", "qr", "fg", "CD", "lm"], hash(n, seed, 5)),
          ),
          Math.floor(hash(n, seed) * 4),
          n * 3,
        ]),
    ),
  ).outlined("#");

/** @param {number} seed */
const bookcase = (seed) =>
  block(32, 6, 22, "klmn")
    .rect(2, 7, 28, 18, (x, y) => "nl"[(y % 9) - 7] ?? books(x, y % 9, 7, seed * 2 + Math.floor(y / 9)))
    .outlined("k");

/** A bookcase seen from its end, four tiles long. */
const bookcaseEndOn = () =>
  block(14, 58, 22, "klmn")
    .rect(0, 0, 14, 57, (x, y) => (y % 16 === 15 && x > 0 && "l") || (x === 13 && "l"))
    .rect(2, 61, 10, 16, (x, y) => (x === 0 || y === 0 ? "k" : "m"))
    .draw(grid("zzzzzy zkkzky yyyyyy"), 4, 64)
    .rect(0, 2, 2, 52, (x, y) => books(y, 4 + x, 9, 3))
    .rect(12, 2, 2, 52, (x, y) => books(y, 4 + x, 9, 5))
    .draw(OPEN_BOOK, 2, 20)
    .outlined("k");

/** A drum of shelves under a brass rail, two tiles across. */
const bookTower = () =>
  assembled(
    32,
    46,
    [
      painted(32, 46, (x, y) => {
        const down = y - 7 - Math.round(Math.sqrt(1 - ((x - 15.5) / 16) ** 2) * 7);
        if (down < 0 || down > 31) return null;
        if (down < 2 || down > 28) return down < 2 ? "ym"[down] : "wdc"[down - 29];
        return x % 31
          ? ("nl"[((down - 2) % 9) - 7] ?? books(x, (down - 2) % 9, 7, Math.floor((down - 2) / 9) + 20))
          : "m";
      }).darken(25, 0, 7, 46),
      0,
      0,
    ],
    [disc(32, 15, (far) => (far > 0.85 ? "z" : far > 0.7 ? "d" : "w")), 0, 0],
    [pile(2, 8), 8, 1],
  ).outlined("k");

const marbleColumn = () =>
  assembled(
    16,
    38,
    [shaft(12, 30, "bcdww").rect(0, 0, 12, 30, (x, _, key) => x % 3 === 2 && (key === "w" ? "d" : "c")), 2, 4],
    [block(16, 4, 2, "cdww"), 0, 0],
    [shaft(14, 3, "myz"), 1, 6],
    [shaft(14, 2, "myz"), 1, 31],
    [block(16, 1, 4, "cdww"), 0, 33],
  ).outlined("a");

const candelabrum = () =>
  WICKS.map((_, n) =>
    assembled(
      17,
      28,
      [
        solid(
          "z.....z.....y z.....z.....y .zy...z...ym. ...zzzzyym... ......y...... .....zym..... ......y...... ......y...... ......y...... ......y...... .....zym..... ......y...... ......y...... .....zym..... ...zzzyymm...",
        ),
        1,
        11,
      ],
      [CANDLES[n].cropped(0, 0, 5, 8), 0, 5],
      [CANDLES[(n + 1) % 4].cropped(0, 0, 5, 8), 6, 3],
      [CANDLES[(n + 2) % 4].cropped(0, 0, 5, 8), 12, 5],
    ),
  );

const catalogue = () =>
  block(30, 5, 17, "klno")
    .rect(1, 6, 28, 15, (x, y) =>
      x % 7 === 6 || y % 5 === 4
        ? "k"
        : y % 5 === 1 && x % 7 > 1 && x % 7 < 4
          ? "w"
          : y % 5 === 2 && x % 7 === 3
            ? "z"
            : "m",
    )
    .outlined("k");

/** A globe that turns in its ring. */
const globe = () =>
  times(12, (frame) => {
    const world = disc(32, 32, (_, dx, dy) => {
      const turn = Math.asin(dx / Math.sqrt(1 - dy * dy)) * 2 + (frame * Math.PI) / 6;
      const land = Math.sin(turn + Math.sin(dy * 5)) + Math.sin(turn * 2 - dy * 6) * 0.6 > 0.45;
      return (Math.abs(dy) > 0.86 ? "cdww" : land ? "fghi" : "qrst")[
        Math.max(0, Math.min(3, Math.floor(4 - Math.hypot(dx + 0.35, dy + 0.4) * 2.5)))
      ];
    });
    const ring = disc(40, 40, (far, dx, dy) => far > 0.88 && (dx + dy < 0 ? "z" : "y"));
    return assembled(
      44,
      54,
      [block(32, 5, 5, "bcdw"), 6, 44],
      [shaft(8, 9, "lmyz"), 18, 38],
      [ring, 2, 0],
      [world, 6, 4],
    ).outlined("a");
  });

/** It measures the loan, which has nearly run out. */
const hourglass = () =>
  times(4, (frame) => {
    const glass = painted(24, 38, (x, y) => {
      const [out, half] = [Math.abs(x - 11.5), 1.5 + 10.5 * Math.sin((Math.abs(y - 18.5) / 19) * 2.1)];
      if (out > half) return null;
      if (out > half - 1.2) return x < 12 ? "w" : "t";
      if (y > 26 + out * 0.6 || (y > 13 && y < 19)) return x < 13 ? "z" : "y";
      return out < 1 && y > 18 && (y - frame + x) % 4 < 2
        ? "z"
        : x < 12 && out > half - 4 && out < half - 2.5
          ? "t"
          : "s";
    });
    const [cap, post] = [block(34, 4, 3, "lmyz"), shaft(3, 40, "lmn")];
    return assembled(34, 51, [cap, 0, 44], [glass, 5, 7], [post, 1, 6], [post, 30, 6], [cap, 0, 0]).outlined("k");
  });

const BUST = grid(
  "...wwwd... ..wwwwdd.. ..wcwcdc.. ..wwwddc.. ..wwcdc... ...wddc... .wwwdddcc. wwwddddccb .wdddccbb. ...dccb...",
);
const plinth = () =>
  assembled(12, 14, [shaft(10, 10, "efg"), 1, 2], [block(12, 2, 2, "cdww"), 0, 0], [block(12, 1, 2, "cdww"), 0, 11]);
const HEN = grid(
  "......xx.. .....wwwy. w....wcw.. ww..wwwd.. wwwwwwwdc. wwddwwddc. .wwdddcc.. ..ddccc... ...y.y.... ..yy.yy...",
);

const fern = () =>
  assembled(
    20,
    22,
    [shaft(10, 8, "qrst").rect(0, 0, 10, 1, "w"), 5, 14],
    [
      grid(`
    .........i.......... ...ii...ihh...ih.... ..ihhh..hhg..ihhg... .ih.ghh.hgg.hhg.hg.. .h...ghhhgghhg...g.. ....iihghgfhgiih.... ..iihhhgggfghhhhhg..
    .ihhgghhgffhhggfhhg. ihg..fghgfhggf...hg. hg..ihhggfggfhhg..g. g..ihgfgfffgffhhg... ...hg..fgffgf..hg... ...g...effffe...g...`),
      0,
      2,
    ],
  ).outlined("e");

const rope = () =>
  assembled(
    32,
    15,
    [painted(28, 8, (x, y) => "DC"[y - Math.round(5 * Math.sin((x / 27) * Math.PI))]), 2, 3],
    ...[0, 28].map((x) => /** @type {Part} */ ([grid(`.zy. zwzy .ym. ${".zm. ".repeat(10)} zzym yymm`), x, 0])),
  ).outlined("k");

const chained = () =>
  bookcase(9)
    .swapped("lmn", "#ab")
    .rect(1, 8, 32, 18, (x, y) => [x * 0.55, 17 - x * 0.55].some((at) => Math.abs(y - at) < 1) && "dc"[x % 2])
    .draw(solid("zzy z#y yym"), 15, 14);

const hovering = () =>
  times(8, (frame) =>
    assembled(
      14,
      30,
      [plinth().outlined("a"), 0, 14],
      [OPEN_BOOK.swapped("vuc", "DCD"), 1, [4, 3, 2, 2, 3, 4, 5, 5][frame]],
      [grid("E"), (frame * 5) % 13, 12 - frame],
    ),
  );

const roseWindow = () =>
  disc(52, 46, (far, dx, dy) => {
    const petal = Math.abs(Math.sin(Math.atan2(dy, dx) * 6));
    if (far > 0.86) return far > 0.96 ? "#" : dx + dy < 0 ? "w" : "c";
    if (far < 0.28) return far > 0.22 ? "#" : "z";
    if (petal * far < 0.13 || Math.abs(far - 0.62 - petal * 0.12) < 0.03) return "#";
    return far > 0.62 + petal * 0.12 ? "r" : Math.sin(Math.atan2(dy, dx) * 6) > 0 ? "t" : "E";
  });

/** @type {Record<string, Thing>} */
export const LIBRARY_THINGS = {
  bookcase: squareShadowed(still("XX", ...times(5, bookcase))),
  chainedBookcase: squareShadowed(still("XX", chained())),
  falseBookcase: onWall(
    still(
      ". .",
      bookcase(7)
        .cropped(0, 0, 18, 30)
        .rect(16, 1, 2, 28, (x) => "l#"[x]),
    ),
    -2,
  ),
  marbleColumn: still("X", marbleColumn()),
  candelabrum: { ...moving("o", candelabrum(), "warm"), shadow: "round" },
  cardCatalogue: squareShadowed(still("XX", catalogue())),
  readingDesk: { ...still("oo", laden(table(30, 10, "klfg"), 4, [LAMP, 20, 1], [OPEN_BOOK, 5, 6])), light: "warm" },
  copyingDesk: candlelit("oo", (candle) => laden(table(30, 10), 4, [candle, 24, 1], [OPEN_BOOK, 9, 6], [QUILL, 3, 3])),
  issueDesk: { ...still("ooo", laden(counter(3), 8, [pile(3, 2), 3, 3], [BELL, 22, 9], [LAMP, 35, 6])), light: "warm" },
  bookPile: still("o", pile(3, 1), pile(4, 6), pile(2, 3)),
  marbleBust: still("X", assembled(12, 23, [plinth(), 0, 9], [BUST, 1, 0]).outlined("a")),
  henBust: still("X", assembled(12, 23, [plinth(), 0, 9], [HEN, 1, 0]).outlined("a")),
  pottedFern: still("o", fern()),
  readingChair: still("o", armchair("CDE")),
  velvetRope: { ...still("oo", rope()), shadow: "none" },
  hoveringBook: moving("o", hovering(), "cool"),
  seizedGoods: still(
    "oo",
    ...[1, 2].map((seed) =>
      assembled(
        30,
        24,
        [block(16, 6, 10, "lmno").outlined("k"), 0, 6],
        [seed > 1 ? ball(12, "fghi").outlined("e") : armchair("qrs"), 14, 8],
        [pile(2, seed), 1, 3],
        [RED_TAG, 6, 13],
        [RED_TAG, 20, 14],
      ),
    ),
  ),
  serviceStairs: onWall({ ...still(DOORWAY, stairway("cdw", "#kuvxmn")), light: "warm" }),
};

/** @type {Record<string, Thing>} */
export const LIBRARY_LANDMARKS = {
  greatGlobe: { ...moving("XXX", globe()), shadow: "round" },
  bookTower: still("XX XX", bookTower()),
  greatHourglass: { ...moving("XX", hourglass(), "cool"), shadow: "round" },
  roseWindow: onWall(still("XXX", roseWindow()), 8),
  longBookcase: squareShadowed(still("X X X X", bookcaseEndOn())),
};

/** The floor of the reading room: a clock, long past midnight. */
const clock = () =>
  disc(208, 160, (far, dx, dy) => {
    const hours = ((Math.atan2(dx, -dy) * 6) / Math.PI + 12) % 12;
    const offHour = (Math.abs(((hours + 0.5) % 1) - 0.5) * far * Math.PI) / 6;
    if (far > 0.93) return "ezyyzee"[Math.floor((1 - far) * 100)];
    if (far > 0.74)
      return far < 0.755
        ? "y"
        : far > 0.79 && far < 0.9 && offHour < (Math.round(hours) % 3 ? 0.012 : 0.03)
          ? "q"
          : "p";
    if (far < 0.05) return far < 0.035 ? "z" : "y";
    const onHand = [
      [1.7, 0.48],
      [10.1, 0.68],
    ].some(([at, length]) => Math.abs(hours - at) * far * 0.52 < 0.035 * (1 - far / length));
    if (onHand) return "o";
    return Math.abs(far - 0.4) < 0.006 || (far > 0.4 && offHour < 0.005) ? "s" : "r";
  });

export const LIBRARY_PICTURES = {
  clock: clock(),
  window: arched(
    18,
    27,
    (inset, x, y) =>
      "cwb"[inset] ??
      (y > 24
        ? "w"
        : x === 8 || x === 9 || y % 8 === 2
          ? "b"
          : hash(x, y, 3) < 0.05
            ? "w"
            : y > 18
              ? "s"
              : y > 10
                ? "r"
                : "q"),
  ),
  moonlight: painted(26, 26, (x, y) => {
    const across = x - Math.floor(y / 2);
    return across >= 0 && across < 13 && across !== 6 && y % 9 < 8 && faint("t", 0.3);
  }),
  portrait: assembled(
    16,
    22,
    [painted(14, 16, (x, y) => (x % 13 && y % 15 ? "u" : "z")).outlined("k"), 0, 0],
    [BUST.swapped("wdcb", "BAlq").rect(0, 6, 10, 4, (_x, _y, key) => key && "q"), 3, 5],
  ),
  steps: steps("bcdwww"),
  pages: [grid("wwww.... wccw.... wwww.ppw cccc.pcp .....ppp"), grid("..ww. .wcww wwwc. .wc..")],
  blot: grid("..qq.... .qqqqq.q qq##qq.. .qqqq... ...q..q."),
};
