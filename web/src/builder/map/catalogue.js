// @ts-check
/** @file All that the palette offers. No DOM. */

import { matches } from "../../panels/logic/search.js";
import { currentIndex } from "../draft.js";
import { partsOf, stackPathOf, titleOf } from "../names.js";
import { spelledOut } from "../spelling.js";
import { t } from "../words.js";
import { propertyOf } from "./model/properties.js";
import { FULL, MAPS_FOLDER, UNFLIPPED, tileOf } from "./model/shelf.js";
import { markOf } from "./model/walls.js";
import { DEFINED } from "./view/painter.js";

/** @import { Brush } from "./model/brushes.js" */
/** @import { MapState } from "./model/document.js" */
/** @import { Tileset } from "./model/shelf.js" */

/**
 * @typedef {object} Offer
 * @property {string} id
 * @property {(typeof GROUPS)[number]} group
 * @property {string} heading
 * @property {string} label
 * @property {Brush} brush
 * @property {number} [tile] What shows it, or else the picture of the next.
 * @property {import("../draft.js").Entry} [entry]
 */

export const GROUPS = /** @type {const} */ (["ground", "scenery", "parts", "places", "creatures", "work", "tiles"]);

/** @type {Record<string, Offer["group"]>} */
const GROUP_OF = { part: "parts", monster: "creatures", npc: "creatures", resource: "work", station: "work" };
const PLACES = /** @type {const} */ (["spawn", "portal", "area", "route"]);

/** @type {(brush: Brush) => string} Alike for brushes that paint alike. */
export function idOfBrush(brush) {
  switch (brush.kind) {
    case "ground":
      return `ground ${brush.ground.tileset.slot} ${brush.ground.name}`;
    case "terrain":
      return `terrain ${brush.terrain.tileset.slot} ${brush.terrain.name} ${brush.colour}`;
    case "prop":
      return `prop ${brush.prop.tileset.slot} ${brush.prop.name}`;
    case "tile":
      return `tile ${brush.tile & UNFLIPPED}`;
    case "wall":
      return `wall ${brush.blocks}`;
    case "marker":
      return `${brush.type} ${brush.name}`;
  }
}

/** @type {(group: Offer["group"], heading: string, label: string, brush: Brush, looks?: Partial<Offer>) => Offer} */
const offer = (group, heading, label, brush, looks) => ({
  id: idOfBrush(brush),
  group,
  heading,
  label,
  brush,
  ...looks,
});

/** @param {Tileset} tileset Copies look alike but do not join, so each is given with its pack. */
export function headingOf({ name, hasNamesake, entry }) {
  const heading = spelledOut(name.replaceAll("-", " "));
  return hasNamesake && entry.source ? `${heading} (${stackPathOf(entry.source, MAPS_FOLDER).split("/")[0]})` : heading;
}

/** @type {(tileset: Tileset) => Offer[]} */
export const floorsOf = (tileset) => [
  ...tileset.grounds
    .filter(({ topOf }) => !topOf)
    .map((ground) =>
      offer(
        "ground",
        headingOf(tileset),
        spelledOut(ground.name),
        { kind: "ground", ground },
        { tile: ground.byMask[FULL][0] },
      ),
    ),
  ...tileset.terrains.flatMap((terrain) =>
    terrain.colours.map(({ name, tile }, at) =>
      offer("ground", headingOf(tileset), spelledOut(name), { kind: "terrain", terrain, colour: at + 1 }, { tile }),
    ),
  ),
];

/** @type {(tileset: Tileset) => number[]} */
const idsOf = ({ json, tiles }) =>
  json.image ? Array.from({ length: json.tilecount ?? 0 }, (_, id) => id) : [...tiles.keys()];

/** @type {(tileset: Tileset, ids?: number[]) => Offer[]} */
export function tilesOf(tileset, ids = idsOf(tileset)) {
  const { slot, tiles } = tileset;
  return ids.map((id) => {
    const tile = tileOf(slot, id);
    const label = propertyOf(tiles.get(id), "name") || tiles.get(id)?.type || t("editor.tile", { id: String(id) });
    return offer("tiles", headingOf(tileset), String(label), { kind: "tile", tile }, { tile });
  });
}

/** @type {(map: Pick<MapState, "shelf" | "listed">) => Tileset[]} The map's own come first. */
export function tilesetsFor({ shelf, listed }) {
  const own = listed.map(({ slot }) => shelf.tilesets[slot]);
  const others = shelf.tilesets.filter(({ entry }) => entry.source).sort((a, b) => a.name.localeCompare(b.name));
  return [...new Set([...own, ...others])];
}

/** @type {(map: MapState) => Offer[]} Everything but single tiles. */
export function offersFor(map) {
  const tilesets = tilesetsFor(map);
  /** @param {Tileset} tileset */
  const fitsGrid = ({ json }) => json.tilewidth === map.head.tilewidth && json.tileheight === map.head.tileheight;
  const floors = tilesets.flatMap((tileset) => (fitsGrid(tileset) || !tileset.grounds.length ? floorsOf(tileset) : []));
  const props = tilesets.flatMap((tileset) =>
    tileset.props.map((prop) =>
      offer(
        "scenery",
        headingOf(tileset),
        spelledOut(prop.name),
        { kind: "prop", prop },
        { tile: prop.byJoins[3] ?? prop.tiles[0] },
      ),
    ),
  );
  const walls = /** @type {const} */ (["wall", "low", undefined]).map((blocks) =>
    offer(
      "places",
      t("editor.walls"),
      t(`editor.wall.${blocks ?? "none"}`),
      { kind: "wall", blocks },
      { tile: blocks && markOf(map.shelf, blocks) },
    ),
  );
  const places = PLACES.map((type) =>
    offer("places", t("editor.group.places"), t(`editor.class.${type}`), { kind: "marker", type, name: "" }),
  );
  const defined = Object.entries(DEFINED).flatMap(([type, kind]) =>
    currentIndex()
      .documents.filter(({ name, state }) => partsOf(name).kind === kind && state !== "removed")
      .map((entry) => {
        const heading = t(`editor.kind.${/** @type {keyof typeof DEFINED} */ (type)}`);
        return offer(
          GROUP_OF[type],
          heading,
          titleOf(entry.name),
          { kind: "marker", type, name: partsOf(entry.name).key },
          { entry },
        );
      }),
  );
  return [...floors, ...props, ...places, ...walls, ...defined];
}

/** @type {(offers: Offer[], tilesets: Tileset[], typed: string) => Offer[]} The very name comes first, then names that hold it, then what is listed so. */
export function found(offers, tilesets, typed) {
  /** @param {Tileset} tileset */
  const classed = ({ tiles }) => [...tiles.keys()].filter((id) => tiles.get(id)?.type);
  const named = tilesets.flatMap((tileset) => tilesOf(tileset, classed(tileset)));
  const all = [...offers, ...named];
  const byLabel = all.filter(({ label }) => matches(typed, label));
  return [
    ...new Set([
      ...byLabel.filter(({ label }) => label.toLowerCase() === typed.toLowerCase()),
      ...byLabel,
      ...all.filter(({ label, heading, entry }) => matches(typed, label, heading, entry?.name ?? "")),
    ]),
  ];
}
