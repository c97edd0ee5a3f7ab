/** @file What stands on the coast. */
import { faint, tone } from "../pixels/palette.js";
import { hash, noise } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { DOOR, house, masonry, ROOFS } from "./buildings.js";
import { rockFace, SANDSTONE } from "./cliffs.js";
import { dwelling, moving, scenery, station, still } from "./kinds.js";
import { FLAMES, smoking } from "./moving.js";
import { bush, canopy, rock } from "./nature.js";
import { signpost } from "./signs.js";
import { brokenMast, CANNON, mainmast, ribs } from "./wreck.js";

/** @typedef {Record<string, import('./things.js').Thing>} Things */

/** A flag in the wind, flying east. @param {number} w @param {string} stripes A key for each row. @param {number} frame Of four. */
export const pennant = (w, stripes, frame) =>
  painted(w, stripes.length + 2, (x, y) => {
    const row = y - 1 - Math.round(Math.sin(x * 0.7 - (frame * Math.PI) / 2) * Math.min(1, x / 4));
    return Math.abs(row - (stripes.length - 1) / 2) < (stripes.length / 2) * (1.15 - x / w) && stripes[row];
  });

function lighthouse() {
  const tower = painted(44, 78, (x, y) => {
    const across = (x - 21.5) / (12 + y * 0.125);
    const round = y - Math.sqrt(Math.max(0, 1 - across ** 2)) * 3;
    if (Math.abs(across) >= 1 || round > 74.5) return null;
    if (round > 62) return masonry(x, Math.round(round));
    return tone(
      Math.floor((round + 3) / 13) % 2 ? "xxxvvu" : "wwwwdc",
      (across + 1) / 2 + (hash(x >> 2, y >> 1) - 0.5) * 0.12,
    );
  })
    .darken(0, 0, 44, 5)
    .draw(DOOR, 15, 59);
  for (const y of [14, 40]) tower.draw(grid(".kk. kqrk krtk ktsk dddd"), 20, y);
  const lantern = painted(20, 16, (x, y) =>
    x % 6 < 1 || x === 19 || y === 7 ? "a" : (x + y) % 9 < 2 ? "w" : x < 12 ? "t" : "s",
  );
  const cap = painted(
    26,
    11,
    (x, y) => Math.abs(x - 12.5) < 2 + y ** 0.8 * 1.8 && (y === 10 ? "u" : tone("yxxvvu", x / 26)),
  );
  const gallery = painted(36, 12, (x, y) =>
    y > 7 ? Math.abs(x - 17.5) < 26 - y && "dcba"[y - 8] : (y === 1 || x % 5 === 0) && "a",
  );
  const body = new Sprite(44, 118)
    .draw(tower, 0, 40)
    .draw(lantern, 12, 21)
    .draw(cap, 9, 11)
    .rect(21, 0, 1, 12, "c")
    .draw(gallery, 4, 30);
  return times(4, (frame) => body.outlined("k").draw(pennant(12, "zzyy", frame), 24, 1));
}

/** Rides the swell, with a ring of foam at its waterline. @param {Sprite} sprite */
const afloat = (sprite) =>
  times(8, (frame) =>
    new Sprite(sprite.w + 4, sprite.h + 1)
      .draw(sprite, 2, frame >> 2)
      .rect(
        0,
        sprite.h - 1,
        sprite.w + 4,
        2,
        (x, y) => sprite.get(x - 2, sprite.h - 3) && (y > 0 || (x + (frame >> 1)) % 4 < 2) && "w",
      ),
  );

/** @param {string} paint Two keys for the hull. @param {string} canvas Two for the sail. */
function smack(paint, canvas) {
  const hull = painted(50, 15, (x, y) => {
    const row = y - 3 + Math.round(((x - 22) / 15) ** 2);
    if (row < 0 || x < y * 0.4 || x > 49 - y * 0.9) return null;
    return `olkklpw11121222222`.replaceAll("1", paint[0]).replaceAll("2", paint[1])[row];
  });
  return new Sprite(50, 54)
    .rect(5, 3, 19, 33, (x, y) => 19 - x < 2 + y ** 0.9 * 0.75 && canvas[Number(y % 8 === 7 || x > 16)])
    .rect(27, 8, 17, 29, (x, y) => x < y * 0.58 && y < 29 - x / 5 && "wd"[Number(y % 8 === 7)])
    .draw(hull, 0, 39)
    .rect(24, 0, 2, 46, (x) => "nl"[x])
    .rect(4, 36, 20, 1, "m")
    .outlined("k");
}

/** A pine that the wind has combed inland. @param {number} seed */
function seaPine(seed) {
  const trunk = painted(
    44,
    26,
    (x, y) =>
      "nmlk"[Math.floor(x - 19 - ((25 - y) / 9) ** 2 + (y > 22 ? 0.5 : 0))] ??
      (Math.abs(x - 20 + (14 - y) * 0.8) < 1 && y < 15 && "l"),
  );
  const clumps = [
    [28, 9, 8],
    [19, 12, 7],
    [36, 13, 6],
    [10, 17, 6],
    [27, 15, 7],
    [17, 18, 5],
  ];
  return new Sprite(46, 46).draw(trunk.outlined("k"), 0, 18).draw(canopy(44, 26, clumps, "effghi", seed).outlined("e"));
}

/** A pillar of rock that the sea has left. @param {number} height @param {number} seed */
const stack = (height, seed) =>
  painted(34, height, (x, y) => {
    const across =
      (x - 16.5 - (noise(y / 12, 1, seed) - 0.5) * 9) / (5 + (y / height) ** 0.7 * 7 + noise(y / 5, 2, seed) * 4);
    const down = y - across ** 2 * 3;
    if (Math.abs(across) > 1 || down < 0 || y > height - 1 - across ** 2 * 3) return null;
    return down < 4
      ? across < 0.2
        ? "i"
        : "h"
      : rockFace({ ...SANDSTONE, tall: height, block: [11, 7] }, x + seed * 50, y, down - 4, across * 1.4);
  }).outlined("k");

/** Breaks a wave round the foot of a rock. @param {Sprite} sprite */
const awash = (sprite) =>
  times(8, (frame) =>
    new Sprite(sprite.w + 6, sprite.h + 3).draw(sprite, 3).paint((x, y) => {
      const ring = Math.hypot(
        (x - sprite.w / 2 - 2.5) / (sprite.w / 2 + 1 + (frame % 8) / 4),
        (y - sprite.h + 2) / 4.5,
      );
      return (
        ring < 1 && (y > sprite.h - 3 || !sprite.get(x - 3, y)) && noise(x / 2, y, frame >> 1) > 0.3 + frame / 20 && "w"
      );
    }),
  );

const nets = () =>
  new Sprite(30, 22)
    .rect(2, 2, 26, 17, (x, y) => y < 13 + Math.sin(x / 4) * 3 && ((x + y) % 4 === 0 || (x - y + 40) % 4 === 0) && "f")
    .draw(
      new Sprite(28, 20)
        .rect(0, 0, 2, 20, (x) => "om"[x])
        .rect(26, 0, 2, 20, (x) => "om"[x])
        .rect(0, 1, 28, 1, "n")
        .outlined("k"),
    )
    .draw(grid("yx......yx.....yx xv......xv.....xv"), 6, 14);

const POTS = grid(`
  ....onononm.... ...okokokomm... ...okxkokokm... ...nnnnnnnmm... .onononmononom. okokokmokokokmm okokokmokovokkm nnnnnnmnnnnnnmm`).outlined(
  "k",
);
const ANCHOR = grid(`
  .....dcb..... .....c.b..... .....dcb..... ..onnnnnmml.. ......cb..... ......cb..... ......cb..... d.....cb....c dc....cb...cb dcb...cb..cbb .ccb..cb.cbb. ..cccccbbbb.. ....bbbba....`).outlined();
const BUOY = grid(
  "....zy.... ...zwzy... ...cbba... ...c..b... ..c.zy.b.. ..c.ym.b.. .c......b. xxxxxxvvvu xBxxxvvvuu .xxxvvvuu. .vvvvvuuu.",
).outlined("k");
const DRIFTWOOD = grid(`
  ......wd................ .......dc.........wd.... .wwwdd..dc......wdc..... wddddddwwddwwwwddc...... dcddccdddddddccddddwwdd. .cccbbccccbbcccbbccccccb`).outlined(
  "b",
);
const NEST = grid("....ww.dd.... .onwwwdwwdno. onmlwwddwclmn nomnmmlmmnmnm .mnomnonmnml. ..llmllmlll..").outlined("k");
const LOOT = grid(`
  ......zw........ ....zzzyz...E... ...zwzzzyy.EwD.. ..zzzyzwzzy.D... .zzyzzzzyzyyzz.. zwzzztzzzzyzwzy. zzyzzsyzyyyyzyyn .yynyyynyynnyyn.`).outlined(
  "l",
);

/** @param {number} seed */
const gorse = (seed) =>
  bush(seed).paint(
    (x, y, key) => "hij".includes(key ?? " ") && hash(x >> 1, y >> 1, seed) < 0.5 && (key === "h" ? "y" : "z"),
  );

const bonfire = () =>
  FLAMES.map((flame, n) =>
    new Sprite(22, 20)
      .draw(grid("..dd..........dd.. .dccddklmmlkddccb. dcbbccbkyykdccbbcb .bb.bbb.kk.bbb.bb.").outlined("a"), 1, 14)
      .draw(FLAMES[(n + 1) % 4], 2, 7)
      .draw(FLAMES[(n + 2) % 4], 10, 7)
      .draw(flame.resized(10, 16), 6, 1),
  );

/** Limewashed, with painted timbers. @param {Sprite} sprite @param {string} paint */
const limewashed = (sprite, paint) => sprite.swapped("ponml", paint);

/** @type {Things} */
export const SHORE_PROPS = {
  gorse: still("o", gorse(1), gorse(2), gorse(3)),
  nets: still("oo", nets()),
  lobsterPots: still("o", POTS),
  anchor: still("o", ANCHOR),
  driftwood: still("o", DRIFTWOOD, DRIFTWOOD.mirrored()),
  nest: still("o", NEST),
  loot: still("o", LOOT, LOOT.mirrored()),
  cannon: still("o", CANNON),
  bonfire: moving("o", bonfire(), "warm"),
  buoy: moving("o", afloat(BUOY)),
  boulder: still("o", ...[4, 5, 6].map((seed) => rock(12 + seed, 9 + seed, seed).swapped("abcdw", "klmnp"))),
  reef: moving("o", awash(rock(15, 11, 2).swapped("abcdw", "#abcd"))),
  toPort: still("o", signpost("PORT", "west")),
  toLight: still("o", signpost("LIGHT", "west")),
};

/** @type {Things} */
export const SHORE_SIGHTS = {
  seaPine: still("X", seaPine(1), seaPine(2), seaPine(3)),
  seaStack: { ...moving("X", []), variants: [awash(stack(44, 1)), awash(stack(28, 2)), awash(stack(36, 3))] },
  redSmack: moving("ooo", afloat(smack("xv", "pn"))),
  blueSmack: moving(
    "ooo",
    afloat(smack("rq", "xv")).map((frame) => frame.mirrored()),
  ),
  ribs: still("ooo", ribs()),
  brokenMast: still("X", brokenMast()),
};

/** @type {Things} */
export const HARBOUR_HOUSES = {
  chandlery: dwelling(...smoking(limewashed(house("WDWX", ROOFS.clay, 6, { gabled: true }), "wdtsr"))),
  countingHouse: dwelling(house("WDW", "efghi", 7, { stone: true })),
  fishersHouse: dwelling(limewashed(house("XDW", ROOFS.slate, 8), "BAwdc")),
};

/** @type {Things} */
export const SEAMARKS = {
  lighthouse: { ...moving("XXX XXX", lighthouse()), shadow: "round", lift: 0 },
  mainmast: moving("X", mainmast()),
};

const BEACON = grid(`
  .......zy....... .....zzzyym..... ...zzwzzyyymm... ..zzzzzzyyyymm.. ..ymmmmmmmmmml.. ..zttwtzsttssm.. ..ztwttzsttsrm.. ..zwtt#zktssrm..
  ..zttt#zktsrrm.. ..ztsnnzmmsrrm.. ..zssmmzllrrqm.. ..zzzzzzyyyymm.. ....yymmmmll.... ......ymml...... ...dddddddccb... ...cccccccbbb...
  ....dccbcccb.... ....dcbcccbb.... ....dcccbccb.... ..ddddddddcccb.. ..cccccccbbbbb..`).outlined("k");
/** Two beams that swing round a lamp. @param {number} reach In pixels. @param {number} frame Of twelve. */
function beams(reach, frame) {
  const length = 8 + (reach - 8) * Math.sin(((frame + 0.5) / 12) * Math.PI);
  return painted(reach * 2, 32, (x, y) => {
    const [across, down] = [Math.abs(x + 0.5 - reach), Math.abs(y - 15.5)];
    const beam = down < 3 + across * 0.16 ? 1 - across / length : 0;
    const light = Math.ceil(Math.max(beam, 1 - Math.hypot(across, down) / 15) * 4);
    return light > 0 && faint("z", light * 0.17);
  });
}

/** @param {Sprite} sprite Its blue glass becomes gold. @param {number} frame */
const aglow = (sprite, frame) => sprite.swapped("qrst#", frame % 4 < 2 ? "yzzww" : "yyzww");

const litBeacon = () =>
  times(12, (frame) => new Sprite(48, BEACON.h + 7).draw(beams(24, frame)).draw(aglow(BEACON, frame), 15, 7));

/** What is drawn over the lighthouse, to light it. */
const litLantern = () => {
  const glass = lighthouse()[0].cropped(13, 23, 20, 9);
  return times(12, (frame) => new Sprite(144, 106).draw(beams(72, frame)).draw(aglow(glass, frame), 62, 9));
};

const SEA_CHEST = grid(`
  ..zsssszzssssy.. .szttttzztssryr. sszsssszysrrryrq rryrrrryyrrqqyqq zzzzzzzwzyyyyyyy hgzsssz#kyrrryrq sgzssszkkyrrxyrq sgzrsrszyrrxxxrq ssyrrrrrrrqqxyxq zzzyyyyyyyyyyymm`).outlined();

const OPEN_CHEST = new Sprite(SEA_CHEST.w, SEA_CHEST.h + 5).draw(SEA_CHEST, 0, 5).draw(
  grid(`
  ..zzzzzzzzyyyy.. .zqqqqqqqqqqqqy. .zqrrqrrrqrrqqy. .zqrrqrrrqrrqqy. .zqqqqqqqqqqqqy. .yyyyyyyyyyyymm. z##############y z#kk##kkk##kk##y`).outlined(),
);

/** @type {Things} */
export const COAST_FIXTURES = {
  beacon: station("o", [BEACON], { guises: { lit: litBeacon() } }),
  sea_chest: station("o", [SEA_CHEST], { guises: { open: [OPEN_CHEST] } }),
  lantern: { ...scenery(litLantern()), comesLater: true },
};

export const SHORE_COVER = {
  shells: grid(".ww...... wBwA..... .AA...... ......ww. .....wdc."),
  starfish: grid("...x... ...x... xxxyxxv .xxxxv. .xv.xv. .v...v."),
  wrack: grid("..gf.f... .fgffgf.. gf..f.fg. ....gf..f"),
  marram: grid("..j..i.. i.i.i..j .hi.h.i. .h.hh.h. ..hghg.. .nnnnnn."),
  thrift: grid(".EE...... EwED..EE. .DD..EwED .g....DD. ghg...g.. .....ghg."),
  plank: grid("onnn......... .mmnnnon..... ....lmmnnnonn ........lmmm."),
  coins: grid("zw..... yy..... ....zw. ....yy."),
  steppingStone: rock(13, 9, 7).swapped("abcdw", "ssnop"),
};
