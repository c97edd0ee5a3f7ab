/** @file What stands on the peak. */
import { tone } from "../pixels/palette.js";
import { hash, noise } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { house, masonry, ROOFS } from "./buildings.js";
import { pennant } from "./harbour.js";
import { DOORWAY, dwelling, moving, station, still } from "./kinds.js";
import { FLAMES, mineMouth, smoking } from "./moving.js";
import { bush, pine, rock } from "./nature.js";
import { lettering, signpost } from "./signs.js";
import { crystal } from "./stonework.js";

/** @typedef {Record<string, import('./things.js').Thing>} Things */

/** With snow lying on it, inside its outline. @param {Sprite} sprite @param {number} depth */
function snowed(sprite, depth) {
  const tops = times(sprite.w, (x) => times(sprite.h, (y) => sprite.get(x, y)).findIndex(Boolean));
  return painted(sprite.w, sprite.h, (x, y) => {
    const left = depth * (0.75 + noise(x / 5, 0, 61) * 0.5) - (y - tops[x]);
    const inside = sprite.get(x, y - 1) && sprite.get(x - 1, y) && sprite.get(x + 1, y) && sprite.get(x, y + 1);
    return inside && left > -1 ? (left > 0.5 ? "w" : "t") : sprite.get(x, y);
  });
}

/** Snow lies on each tier, from just under the hem of the one above. @param {number} seed */
function snowyPine(seed) {
  const bare = pine(seed).swapped("ghi", "ffg");
  return painted(bare.w, bare.h, (x, y) => {
    const key = bare.get(x, y);
    const covered = [1, 2, 3, 4, 5, 6].find((up) => bare.get(x, y - up) === "e" && bare.get(x, y - up - 1) !== "e");
    const lies = "fg".includes(key ?? " ") && covered && covered < 2.6 + noise(x / 3, y / 5, seed) * 4;
    return lies ? (x < 18 + (y % 3) ? "w" : "t") : key;
  });
}

/** @param {string} bays @param {number} seed */
function lodging(bays, seed) {
  const bare = house(bays, ROOFS.clay, seed, { stone: true, gabled: bays.length > 3 }).swapped("qrst", "myzz");
  const chimney = bare.cropped(bare.w - 27, 1, 11, 14);
  const roofed = bare.paint((x, y, key) => {
    const left = 21 + noise(x / 6, 0, seed) * 8 - y;
    const inside = y > 7 && key && key !== "k";
    return (
      inside && left > -1 && (left > 3 ? (y % 5 === 0 && noise(x / 4, y, 3) > 0.55 ? "d" : "w") : left > 0 ? "d" : "u")
    );
  });
  for (let x = 4; x < bare.w - 4; x += 3) roofed.rect(x, 40, 1, Math.floor(hash(x, seed) * 5), (_, y) => "wttt"[y]);
  return roofed.draw(chimney, bare.w - 27, 1);
}

function libraryFront() {
  const [w, middle] = [176, 87.5];
  const front = new Sprite(w, 132)
    .rect(52, 4, 72, 40, (x, y) => {
      const across = (x - 35.5) / Math.sqrt(Math.max(1, 36 ** 2 - (40 - y) ** 2 * 0.85));
      return (
        Math.abs(across) < 1 &&
        y > 0 &&
        tone("efghi", 0.6 - across * 0.3 - (Math.abs((across * 3 + 9) % 1) < 0.14 ? 0.25 : 0))
      );
    })
    .rect(4, 62, w - 8, 58, masonry)
    .darken(4, 62, w - 8, 58)
    .darken(4, 62, w - 8, 12)
    .rect(0, 26, w, 30, (x, y) => {
      const inside = y - Math.abs(x - middle) * 0.31;
      return inside > 0 && (inside < 5 || y > 26 ? "d" : inside < 7 ? "b" : "c");
    })
    .rect(2, 56, w - 4, 11, (_, y) => "bpppppppponl"[y])
    .rect(0, 117, w, 15, (x, y) => Math.min(x, w - 1 - x) >= 4 - Math.floor(y / 5) * 2 && "wddcb"[y % 5]);
  const name = lettering("THE LENDING LIBRARY");
  front.draw(name, (w - name.w) >> 1, 58);
  front.draw(
    grid(
      ".wwwww...wwwww. wpcccpwowpcccpw wpppppwowpppppw wpcccpwowpcccpw wpppppwowpppppw wpccppwowpccppw yyyyyyzzzyyyyyy",
    ).outlined("a"),
    80,
    40,
  );
  const column = painted(12, 50, (x, y) =>
    y < 4 || y > 45 ? (y % 46 === 3 ? "c" : "w") : x > 0 && x < 11 && "dwwdwwdpdc"[x - 1],
  ).outlined("a");
  for (const x of [5, 31, 57, 105, 131, 157]) front.draw(column, x, 66);
  const window = painted(
    8,
    24,
    (x, y) => Math.hypot(x - 3.5, Math.min(0, y - 4)) < 4.2 && (y % 7 === 6 || x === 4 ? "l" : y < 12 ? "z" : "y"),
  ).outlined("#");
  for (const x of [20, 46, 120, 146]) front.draw(window, x, 80);
  const doors = painted(
    30,
    42,
    (x, y) =>
      Math.hypot(x - 14.5, Math.min(0, y - 14)) < 15 &&
      (x === 14 || x === 15 ? "k" : y % 10 === 4 && x % 4 === 1 ? "z" : "vvvu"[x % 4]),
  );
  front
    .draw(doors.outlined("y"), 72, 74)
    .stroke(grid("d b"), [73, 90], [102, 110])
    .stroke(grid("d b"), [102, 90], [73, 110]);
  front.draw(painted(27, 9, "w").draw(lettering("CLOSED").swapped("k", "v"), 2, 2).outlined("k"), 74, 94);
  return snowed(front.outlined("#").cropped(0, 0, w + 2, 134), 4).draw(grid(".z. zwy .y. .y.").outlined("k"), 86, 0);
}

/** @param {number} h */
const cascade = (h) =>
  times(4, (frame) =>
    painted(60, h, (x, y) => {
      const out = Math.abs(x - 29.5);
      const spray = h - 12 + Math.sin(x * 0.7 + (frame * Math.PI) / 2) * 2;
      if (y > spray && y < h - 1 - hash(x >> 1, frame) * 3 - out ** 2 / 130)
        return hash(x >> 1, y >> 1, frame) < 0.8 ? "w" : "t";
      if (out > 23 + y / 30 || y > spray || y < hash(x >> 2) * 4) return null;
      const streak = ((y - frame * 8 + 32 + Math.floor(hash(x, 7) * 32)) % 32) / 32;
      const brink = Math.abs(y - 5) < 2 ? 0.35 : 0;
      return tone("rsstw", noise(x / 4, 0, 8) * 0.4 + streak ** 3 * 0.5 + (y / h) * 0.3 + brink);
    }),
  );

const BOWL = grid("dccccccbba .cbbbbbaa. ..bbbaaa.. ....ba.... ....ba.... ...cbba... ..cbbbaa..").outlined();
const brazier = () => FLAMES.map((flame) => new Sprite(12, 18).draw(flame, 1, 0).draw(BOWL, 0, 9));

const CAIRN = grid(`
  .....ww..... ....wwwd.... ....ccbb.... ...wwwwwd... ...dcccbb... ...aabbaa... ..wwdcwwwd.. ..dccbdccb.. .aabbaabbaa. wwdccwwdccwd dcccbdcccbcb cbbbacbbbaba`).outlined(
  "a",
);
const SNOWMAN = grid(`
  ....aaba..... ....aaba..... ...aaaaaa.... ....wwwd..... ...w#w#wd.... ...wwyyxd.... l..xzxzxv...l .l.wwwwxvd.l. ..lwww#zvdl.. ..wwwwwxwdd.. ..wwww#wwdd.. ..wwwwwwddt.. ...dwwdddt...`).outlined(
  "b",
);
const BOOKS = grid(`
  ...wwwwww.... ..sssssssr... ..rpppppp.... ..rrrrrrrq... .xxxxxxxxxv.. ..ppppppppv.. .vvvvvvvvvu.. hhhhhhhhhhg.. gppppppppp... gggggggggggf. .DDDDDDDDDDDC ..ppppppppppC .CCCCCCCCCCCC`).outlined(
  "k",
);

const summitFlag = () =>
  times(4, (frame) =>
    new Sprite(34, 40)
      .draw(painted(1, 28, "n").outlined("k"), 15)
      .draw(CAIRN, 10, 26)
      .draw(pennant(16, "xxzzzxv", frame), 18, 1),
  );

/** A line of flags between two poles. */
const bunting = () =>
  times(4, (frame) => {
    const line = new Sprite(48, 30);
    const sag = (/** @type {number} */ x) => 2 + Math.round(Math.sin((x / 47) * Math.PI) * 5);
    times(44, (x) => line.set(x + 2, sag(x + 2), "l"));
    [..."xzsgDx"].forEach((key, n) =>
      line.rect(
        6 + n * 6,
        sag(8 + n * 6) + 1,
        6,
        5,
        (x, y) => x - Number(y > 2 && (frame + n) % 4 < 2) in [0, 1, 2, 3] && key,
      ),
    );
    const pole = painted(2, 28, (x, y) => (y < 2 ? "w" : "nl"[x])).outlined("k");
    return line.draw(pole).draw(pole, 44);
  });

/** A mine mouth with the boilers' pipes beside it. */
function boilerDoor() {
  const pipe = painted(5, 44, (x, y) => (y % 12 < 2 ? "wzzym" : "Byxvl")[x]).outlined("k");
  return mineMouth("kvxyz").map((door, frame) =>
    new Sprite(60, 62)
      .rect(8, 22, 44, 38, masonry)
      .edged("a")
      .draw(pipe, 3, 15)
      .draw(pipe, 50, 15)
      .draw(door, 6, 12)
      .paint(
        (x, y) =>
          [6, 53].some(
            (cx, n) => Math.hypot(x - cx, y - 13 + ((frame + n * 3) % 6) * 2) < 1.5 + ((frame + n * 3) % 6) / 3,
          ) && "d",
      ),
  );
}

/** @type {Things} */
export const PEAK_PROPS = {
  snowRock: still("o", ...[1, 2, 3].map((seed) => snowed(rock(15 + seed, 11 + seed, seed), 4))),
  snowBush: still("o", ...[1, 2].map((seed) => snowed(bush(seed).swapped("ghij", "ffgg"), 3))),
  iceSpire: { ...still("X", crystal("sttw", 1).swapped("#", "r"), crystal("sttw", 1).swapped("#", "r").mirrored()) },
  brazier: moving("o", brazier(), "warm"),
  cairn: still("o", CAIRN),
  crag: still("XX", ...[4, 5].map((seed) => snowed(rock(32, 27, seed), 6))),
  snowman: still("o", SNOWMAN),
  returnedBooks: still("o", BOOKS, BOOKS.swapped("srxvhg", "xvhgsr").mirrored()),
  toLibrary: still("o", signpost("LIBRARY", "east")),
  toSummit: still("o", signpost("SUMMIT", "west")),
  toHospice: still("o", signpost("HOSPICE", "west")),
};

/** @type {Things} */
export const PEAK_TREES = {
  snowPine: still("X", ...times(3, snowyPine)),
  greatIce: still("XX", crystal("sttw", 2).swapped("#", "r")),
  summitFlag: { ...moving("o", summitFlag()), shadow: "round" },
  bunting: moving("o.o", bunting()),
};

/** @type {Things} */
export const PEAK_HOUSES = {
  hospice: dwelling(...smoking(lodging("WWDWW", 9))),
  bothy: dwelling(lodging("WDW", 10)),
  boilerDoor: { ...moving(DOORWAY, boilerDoor(), "warm"), lift: 0 },
  lowFall: moving("XXX XXX ooo", cascade(56)),
  // Its third row is the ledge behind the water.
  highFall: moving("XXX XXX ... XXX XXX XXX ooo", cascade(120)),
};

/** @type {Things} */
export const LIBRARY_FRONT = {
  libraryFront: { ...still("XXXXXXXXXXX ".repeat(5), libraryFront()), shadow: "block", lift: 0 },
};

const BELL = grid(`
  .wwwwwwwwwwwwww. wwnwwwnnwwwnwwmw nmmmmmmmmmmmmmml .nl....ba....nl. .nl...zzyy...nl. .nl..zwzyym..nl. .nl..zwzyym..nl. .nl..zzzyym..nl. .nl.zzzzyymm.nl. .nl.yyyymmmm.nl.
  .nl....ml....nl. .nl....p.....nl. .nl....p.....nl. .nl....xv....nl. .nl....xv....nl. .nl..........nl. .nl..........nl. dccb........dccb cbbb........cbbb`).outlined(
  "k",
);

/** @type {Things} */
export const PEAK_FIXTURES = { library_bell: station("o", [BELL]) };

export const PEAK_COVER = {
  stalks: grid("n...m... .n.m..n. .m.m.m.. ..mlm... .ddddd.."),
  stones: grid(".ww...... dccb..... .bb...wd. dddd..cb. .....dddd"),
  tracks: grid("d.d.d..... .ddd...... .ddd...... .dd..d.d.d ......ddd. ......ddd. .......dd."),
  floe: grid("...wwwww..... .wwwwwwwwww.. wwwwwdwwwwwww twwwwwwwwwwtt sttwwwwttttss .ssttttssss.."),
  heather: grid(".D..E... DED.D.D. .C.DCDE. .e..e.C."),
  page: grid(".ppppo. .pmmpo. pppppo. pmmpo.. ppppo.. .cccc.."),
};

/** The view north: ranges, one behind another, standing in cloud. @param {number} w @param {number} h */
export function vista(w, h) {
  const view = painted(w, h, (x, y) => (y + ((x + y) % 2) * 4 < 22 ? "s" : "t"));
  for (const [spacing, highest, keys] of /** @type {const} */ ([
    [46, 22, "wdss"],
    [74, 30, "wdcb"],
  ])) {
    for (let n = 0; n * spacing < w + spacing; n++) {
      const [cx, top] = [
        Math.round((n + hash(n, spacing) * 0.6) * spacing),
        highest + Math.round(hash(n, highest) * 20),
      ];
      view.rect(cx - 60, top, 120, h - top, (x, y) => {
        const ridge = x - 60 + (noise(y / 4, n, 62) - 0.5) * 6;
        const bare = y > 11 + noise(x / 3, n, 63) * 12;
        return Math.abs(ridge) < y * 1.15 && keys[Number(bare) * 2 + Number(ridge > y / 5)];
      });
    }
  }
  for (let x = 0; x < w; x++) {
    for (const [top, wide] of [
      [66, 13],
      [78, 9],
    ]) {
      const billow = Math.round(
        top - Math.abs(Math.sin(x / wide + noise(x / 30, top, 64) * 3)) * 7 - noise(x / 50, top, 64) * 6,
      );
      view.rect(x, billow, 1, h, (_, y) => (y < 7 + ((x + billow + y) % 2) * 3 ? "w" : "t"));
    }
    const edge = Math.round(h - 3 - noise(x / 23, 0, 65) * 12 - noise(x / 5, 0, 66) * 3);
    view.rect(x, edge, 1, h, (_, y) => "ab"[y] ?? "w");
  }
  return view;
}
