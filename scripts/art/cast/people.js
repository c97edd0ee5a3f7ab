/** @file The parts that players choose from, and the villagers who are made of the same parts. */
import { COLOURS } from "../pixels/palette.js";
import { Sprite } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";
import { FACES, faceOf } from "./faces.js";
import { bodyLayer, clothesLayer, headLayer, stacked } from "./figure.js";
import { FACE, PORTRAIT_CLOTHES, PORTRAIT_HAIR, PORTRAIT_HATS } from "./portraits.js";
import { POSES } from "./poses.js";
import { sheet } from "./sheet.js";
import { CLOTHES, HAIR, HATS } from "./wardrobe.js";

/** @typedef {import('./figure.js').Layer} Layer */
/** @typedef {{ file: string, layer: Layer, portrait: Sprite }} Drawing */
/** @typedef {{ drawing?: Drawing, ramp?: string }} Option */

/** @param {Record<string, string>} ramps @returns {Record<string, Option>} */
const colours = (ramps, drawing = /** @type {Drawing | undefined} */ (undefined)) =>
  mapValues(ramps, (ramp) => ({ ramp, drawing }));

/**
 * @param {string} part @param {Record<string, import('./sheet.js').Views>} drawn
 * @param {(views: import('./sheet.js').Views) => Layer} toLayer @param {Record<string, Sprite>} portraits
 * @returns {Record<string, Option>}
 */
const styles = (part, drawn, toLayer, portraits) =>
  mapValues(drawn, (views, key) => ({
    drawing: { file: `${part}-${key}`, layer: toLayer(views), portrait: portraits[key] },
  }));

/** In drawing order. @type {Record<string, { slots?: string, options: Record<string, Option> }>} */
const PARTS = {
  skin: {
    slots: "123",
    options: colours(
      { fair: "mAB", tan: "mno", brown: "lmn", deep: "klm" },
      { file: "body", layer: bodyLayer(), portrait: FACE },
    ),
  },
  clothes: { options: styles("clothes", CLOTHES, clothesLayer, PORTRAIT_CLOTHES) },
  dye: {
    slots: "789",
    options: colours({
      blue: "qrs",
      red: "uvx",
      green: "efg",
      violet: "CDE",
      ochre: "myz",
      sky: "rst",
      linen: "opw",
      steel: "bcd",
      night: "#ab",
    }),
  },
  hair: { options: styles("hair", HAIR, (views) => headLayer(views, 1), PORTRAIT_HAIR) },
  hair_colour: {
    slots: "456",
    options: colours({
      ginger: "vxy",
      chestnut: "klm",
      blond: "myz",
      black: "#ab",
      silver: "cdw",
      plum: "CDE",
      ocean: "qrs",
    }),
  },
  hat: { options: { none: {}, ...styles("hat", HATS, (views) => headLayer(views, 0), PORTRAIT_HATS) } },
};

/** An option of each part, in order. */
const VILLAGERS = {
  maud: "brown apron red bun black none",
  osric: "fair robe violet bearded silver wizard",
  guard: "deep plate blue short black helm",
  farmer: "tan tunic green short chestnut straw",
  smith: "fair jerkin steel bearded chestnut none",
  fisher: "brown tunic ochre curly silver none",
  ranger: "tan cloak green ponytail blond cap",
  miner: "fair jerkin red bob ginger helm",
  grocer: "tan apron sky curly chestnut none",
  banker: "deep robe night bob silver circlet",
  herbalist: "fair cloak linen long plum straw",
  innkeeper: "fair apron ochre bearded ginger none",
  bard: "brown jerkin violet long blond cap",
  keeper: "deep cloak ochre bun silver none",
  chandler: "tan jerkin blue bearded black cap",
  teller: "fair tunic night short blond circlet",
  witch: "tan cloak night long silver wizard",
  hermit: "brown robe linen bearded silver none",
  clerk: "fair robe red bob black none",
};

/** @param {Layer} layer */
export const posedSheet = (layer) => sheet((facing, column) => layer(facing, POSES[facing][column]));

/** @param {string} look @param {string} face */
function villager(look, face) {
  const [, clothes, , hair, , hat] = look.split(" ");
  const { skin, head, last } = faceOf(face, hair);
  const chosen = look.split(" ").map((key, n) => Object.values(PARTS)[n].options[key]);
  const drawings = chosen.flatMap(({ drawing }) => drawing ?? []);
  const slots = Object.values(PARTS)
    .map((part) => part.slots ?? "")
    .join("");
  const ramps = chosen.map(({ ramp }) => ramp ?? "").join("");
  return {
    sheet: posedSheet(stacked(drawings.map(({ layer }) => layer))).swapped(slots, ramps),
    portrait: [skin, PORTRAIT_CLOTHES[clothes], head, PORTRAIT_HATS[hat] ?? [], last]
      .flat()
      .reduce((portrait, layer) => portrait.draw(layer), new Sprite(FACE.w, FACE.h))
      .edged()
      .swapped(slots, ramps),
  };
}

/** @param {string} key */
const named = (key) => ({ key, name: key[0].toUpperCase() + key.slice(1).replace("_", " ") });

/** @param {string | undefined} keys */
const hex = (keys) => keys?.split("").map((key) => COLOURS[key]);

/** @param {string} stem */
const paths = (stem) => ({ sheet: `sprites/${stem}.png`, portrait: `sprites/${stem}-portrait.png` });

const looks = () => ({
  outline: COLOURS["#"],
  parts: Object.entries(PARTS).map(([part, { slots, options }]) => ({
    ...named(part),
    slots: hex(slots),
    options: Object.entries(options).map(([key, { ramp, drawing }]) => ({
      ...named(key),
      colours: hex(ramp),
      ...(drawing && paths(`people/${drawing.file}`)),
    })),
  })),
});

/** @param {string} stem @param {{ sheet: Sprite, portrait: Sprite }} images */
const imageFiles = (stem, images) => ({ [paths(stem).sheet]: images.sheet, [paths(stem).portrait]: images.portrait });

/** @returns {import('../files.js').Files} */
export function peopleFiles() {
  const drawings = new Set(
    Object.values(PARTS).flatMap(({ options }) => Object.values(options).flatMap(({ drawing }) => drawing ?? [])),
  );
  return Object.assign(
    { "data/looks.json": looks() },
    ...[...drawings].map(({ file, layer, portrait }) =>
      imageFiles(`people/${file}`, { sheet: posedSheet(layer), portrait }),
    ),
    ...Object.entries(VILLAGERS).map(([name, look]) => imageFiles(`npcs/${name}`, villager(look, FACES[name]))),
  );
}
