/** @file What quests have the player use indoors, by their keys in stations.json. */
import { grid, Sprite } from "../../pixels/sprite.js";
import { times } from "../../pixels/tables.js";
import { scenery, station } from "../kinds.js";
import { handwheel, steam } from "./boilers.js";
import { cask, counter } from "./inn.js";
import { BELL, OPEN_BOOK, pile } from "./library.js";
import { assembled, block, CANDLES, laden, shaft, solid } from "./solids.js";

const greatCask = () =>
  times(4, (frame) =>
    cask(44, 12)
      .draw(grid(".....gh. ....gg.. .DE.DE.. .CDDCDE. ..DECD.. ..CDE... ...CD..."), 19, 23)
      .draw(grid("E D"), 23, 43 + frame * 4),
  );

const BARE_LECTERN = assembled(18, 28, [
  assembled(
    16,
    20,
    [shaft(6, 12, "abcd"), 5, 6],
    [block(16, 7, 2, "abcd"), 0, 0],
    [block(12, 2, 2, "abcd"), 2, 16],
  ).outlined("#"),
  0,
  6,
]);

const lectern = () =>
  times(4, (frame) =>
    assembled(18, 28, [BARE_LECTERN, 0, 0], [OPEN_BOOK, 3, 6 - (frame >> 1)], [grid("t"), 3 + frame * 4, 4 - frame]),
  );

/** Enough to fill a doorway. */
const steamCloud = () =>
  times(4, (frame) =>
    times(20, (n) => n).reduce(
      (cloud, n) => cloud.draw(steam((frame + n) % 4), (n * 11) % 36, (n * 7) % 26),
      new Sprite(50, 44),
    ),
  );

const mainValve = () => [
  assembled(
    26,
    32,
    [shaft(10, 16, "kllmmnA").outlined("#"), 7, 12],
    [block(18, 2, 3, "lmyz").outlined("#"), 3, 25],
    [handwheel(22, "uvx"), 1, 0],
  ),
];

const returnsDesk = () =>
  CANDLES.map((candle) =>
    laden(
      counter(3),
      12,
      [pile(5, 3), 2, 2],
      [BELL, 20, 13],
      [OPEN_BOOK, 28, 13],
      [candle, 41, 9],
      [solid("zzzzzzzzzzzzzy z############y yyyyyyyyyyyyym"), 16, 24],
    ),
  );

/** @type {Record<string, import('../things.js').Thing>} */
export const INDOOR_FIXTURES = {
  great_cask: station("X", greatCask()),
  lectern: station("o", lectern(), { light: "cool", guises: { bare: [BARE_LECTERN] } }),
  steam: scenery(steamCloud()),
  main_valve: station("o", mainValve()),
  returns_desk: station("o", returnsDesk(), { light: "warm" }),
};
