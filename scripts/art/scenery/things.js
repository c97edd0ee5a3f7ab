/** @file Everything that stands on a map, grouped into tilesets by size and use. */
import { times } from "../pixels/tables.js";
import { LIBRARY_FRONT, PEAK_HOUSES, PEAK_PROPS, PEAK_TREES } from "./alpine.js";
import { house, inn, ROOFS, stall, tent, well } from "./buildings.js";
import { BOAT, fence } from "./carpentry.js";
import { BARROW_GATE, BARROW_THINGS } from "./indoors/barrow.js";
import { BOILER_THINGS, GREAT_BOILER } from "./indoors/boilers.js";
import { INN_THINGS } from "./indoors/inn.js";
import { LIBRARY_LANDMARKS, LIBRARY_THINGS } from "./indoors/library.js";
import { VAULT_THINGS } from "./indoors/vault.js";
import { FEN_PROPS, FEN_SIGHTS, FEN_TREES } from "./fen.js";
import { HARBOUR_HOUSES, SEAMARKS, SHORE_PROPS, SHORE_SIGHTS } from "./harbour.js";
import { DOORWAY, dwelling, joining, moving, still } from "./kinds.js";
import { arch, mineMouth, smoking, torch, waterfall, windmill } from "./moving.js";
import { appleTree, bush, FOLIAGE, giantMushroom, oak, pine, rock, thicket } from "./nature.js";
import { PROPS } from "./props.js";
import { signpost, warning } from "./signs.js";
import { SPOTS } from "./spots.js";
import { crystal, menhir, mossy, pillar, ruin, stalagmite } from "./stonework.js";

/** @typedef {import('../pixels/sprite.js').Sprite} Sprite */
/** @typedef {{ west: boolean, east: boolean, north: boolean, south: boolean }} Joins */

/**
 * @typedef {object} Thing
 * @property {Sprite[][]} variants The frames of each way that it can look.
 * @property {string} foot A grid of the cells under it: X stops walking and sight, o only walking.
 * @property {'round' | 'block' | 'none'} [shadow] Round unless it says.
 * @property {number} [lift] Pixels from the lower edge of its cells up to its own; 2 unless it says.
 * @property {'warm' | 'cool'} [light]
 * @property {boolean} [joins] Its variant is the mask of its like neighbours: 1 west, 2 east, 4 north, 8 south.
 * @property {'resource' | 'station'} [spot] The class of its marker, if the client draws it.
 * @property {boolean} [comesLater] It is not there when the story begins.
 * @property {Sprite} [spent] A resource that has run out.
 * @property {Record<string, Sprite[]>} [guises] The frames of each way that the story makes a station look.
 */

/** A map fetches only the groups that it uses. @type {Record<string, Record<string, Thing>>} */
export const THINGS = {
  props: {
    barrel: still("o", PROPS.barrel),
    crate: still("o", PROPS.crate),
    lamp: still("o", PROPS.lamp),
    toForest: still("o", signpost("FOREST", "east")),
    toCave: still("o", signpost("CAVE", "east")),
    toHome: still("o", signpost("HOME", "west")),
    toCoast: still("o", signpost("COAST", "east")),
    toMarsh: still("o", signpost("MARSH", "east")),
    toPeak: still("o", signpost("PEAK", "east")),
    level7: still("o", warning(7)),
    level9: still("o", warning(9)),
    level11: still("o", warning(11)),
    bench: still("oo", PROPS.bench),
    planter: still("o", PROPS.planter),
    sacks: still("o", PROPS.sacks),
    butt: still("o", PROPS.butt),
    strongbox: still("o", PROPS.strongbox),
    stump: still("o", PROPS.stump),
    logs: still("o", PROPS.logs),
    fallenLog: still("oo", PROPS.fallenLog),
    scarecrow: still("o", PROPS.scarecrow),
    haystack: still("o", PROPS.haystack),
    henStatue: still("o", PROPS.henStatue),
    boat: { ...still("oo", BOAT), shadow: "none" },
    bush: still("o", bush(2), bush(3), bush(4)),
    berries: still("o", bush(1, "x"), bush(5, "E")),
    thicket: still("X", ...times(3, thicket)),
    rock: still("o", rock(16, 12, 1), rock(14, 10, 2), rock(17, 13, 3)),
    menhir: still("X", menhir(1), menhir(2)),
    torch: moving("o", torch(), "warm"),
    fence: { ...joining("o", fence), shadow: "none" },
  },
  trees: {
    oak: still("X", oak(3), oak(11), oak(12)),
    duskOak: still("X", oak(13, FOLIAGE.dusk), oak(14, FOLIAGE.dusk)),
    autumn: still("X", oak(2, FOLIAGE.autumn), oak(5, FOLIAGE.autumn)),
    blossom: still("X", oak(1, FOLIAGE.blossom)),
    apple: still("X", appleTree(6)),
    pine: still("X", pine(0), pine(1)),
  },
  landmarks: {
    arch: { ...moving(DOORWAY, arch("qrstw"), "cool"), lift: 0 },
    seaArch: { ...moving(DOORWAY, arch("mnyzw"), "warm"), lift: 0 },
    waterfall: { ...moving("XXX XXX ooo", waterfall()), lift: 4 },
    well: still("oo", well()),
    fruitStall: still("oo oo", stall("xv")),
    blueStall: still("oo oo", stall("sr")),
    tent: still("XX", tent()),
  },
  houses: {
    inn: dwelling(...smoking(inn())),
    smithy: dwelling(house("WDW.", ROOFS.slate, 2, { stone: true })),
    cottage: dwelling(house("WDX", ROOFS.thatch, 3)),
    farmhouse: dwelling(house("XWDW", ROOFS.thatch, 5, { stone: true })),
    lodge: dwelling(house("WDW", ROOFS.plum, 4, { gabled: true })),
    windmill: { ...moving("XXX XXX XXX", windmill()), shadow: "round", lift: 0 },
  },
  arches: {
    marshArch: { ...moving(DOORWAY, arch("efgij"), "cool"), lift: 0 },
    peakArch: { ...moving(DOORWAY, arch("bcdww"), "cool"), lift: 0 },
  },
  "shore-props": SHORE_PROPS,
  "shore-sights": SHORE_SIGHTS,
  "harbour-houses": HARBOUR_HOUSES,
  seamarks: SEAMARKS,
  "fen-props": FEN_PROPS,
  "fen-trees": FEN_TREES,
  "fen-sights": FEN_SIGHTS,
  "peak-props": PEAK_PROPS,
  "peak-trees": PEAK_TREES,
  "peak-houses": PEAK_HOUSES,
  "library-front": LIBRARY_FRONT,
  wilds: {
    ruin: { ...joining("X", ruin), shadow: "block", lift: 0 },
    cryptWall: {
      ...joining("X", (joins, mask) => ruin(joins, mask).swapped("abcdfghi", "#abc#abc")),
      shadow: "block",
      lift: 0,
    },
    pillar: still("X", pillar(30, true)),
    brokenPillar: still("X", mossy(pillar(20, false), 2), pillar(23, false)),
    mushroom: still("X", giantMushroom("uvxy"), giantMushroom("aCDE")),
    glowshroom: { ...still("X", giantMushroom("qrst")), light: "cool" },
    stalagmite: still("X", stalagmite(23), stalagmite(19)),
    crystal: { ...still("X", crystal("rstw", 1), crystal("CDEw", 1)), light: "cool" },
    tomb: still("o", PROPS.tomb),
    cart: still("o", PROPS.cart),
  },
  furniture: INN_THINGS,
  tombs: BARROW_THINGS,
  strongroom: VAULT_THINGS,
  ironwork: BOILER_THINGS,
  boiler: GREAT_BOILER,
  shelving: LIBRARY_THINGS,
  stacks: LIBRARY_LANDMARKS,
  depths: {
    wayDown: { ...moving(DOORWAY, mineMouth("#aCDE"), "cool"), lift: 0 },
    wayUp: { ...moving(DOORWAY, mineMouth("ghjzw"), "warm"), lift: 0 },
    barrowGate: BARROW_GATE,
    heartstone: { ...still("XX", crystal("rstw", 2)), light: "cool" },
  },
};

/** @param {string} name */
export function thingNamed(name) {
  const groups = [...Object.values(THINGS), SPOTS].filter((group) => name in group);
  if (groups.length !== 1) throw new Error(`${groups.length} things are called "${name}"`);
  return groups[0][name];
}
