/** @file Writes a zone in Tiled's JSON format. */
import { deflateSync } from "node:zlib";
import { TILE } from "../scenery/autotile.js";

/** @typedef {import('./layers.js').Tile} Tile */

/** @type {Record<string, string>} */
const PROPERTY_TYPES = { string: "string", number: "int", boolean: "bool" };

/** @param {Record<string, string | number | boolean | undefined>} values */
export function properties(values) {
  const list = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : { name, type: PROPERTY_TYPES[typeof value], value },
  );
  return list.length ? list : undefined;
}

/** @param {number[]} gids */
function packed(gids) {
  const bytes = Buffer.alloc(gids.length * 4);
  gids.forEach((gid, at) => bytes.writeUInt32LE(gid, at * 4));
  return { encoding: "base64", compression: "zlib", data: deflateSync(bytes, { level: 9 }).toString("base64") };
}

/** A rectangle of cells, or a line through their middles. @param {import('./plan.js').Marker} marker */
function shape({ area: [x, y, w = 1, h = 1], stops, round }) {
  if (!stops) return { x: x * TILE, y: y * TILE, width: w * TILE, height: h * TILE };
  const line = stops.map((stop) => ({ x: (stop[0] - x) * TILE, y: (stop[1] - y) * TILE }));
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE, width: 0, height: 0, [round ? "polygon" : "polyline"]: line };
}

/** @param {import('./plan.js').Plan} plan @param {import('./layers.js').Layer[]} layers @param {import('./layers.js').Standing[]} standing */
export function tiledMap(plan, layers, standing) {
  const size = { width: plan.ground.w, height: plan.ground.h };
  const sets = [
    ...new Set(
      [...layers.flatMap(({ tiles }) => tiles), ...standing.map(({ tile }) => tile)].flatMap((tile) => tile?.set ?? []),
    ),
  ];
  const firstGids = sets.map((_, n) => sets.slice(0, n).reduce((sum, { count }) => sum + count, 1));
  const gid = (/** @type {Tile | undefined} */ tile) => (tile ? firstGids[sets.indexOf(tile.set)] + tile.id : 0);

  const scenery = standing.map(({ tile, x, y }, n) => ({
    id: n + 1,
    gid: gid(tile),
    x: x - tile.sprite.w / 2,
    y,
    width: tile.sprite.w,
    height: tile.sprite.h,
    visible: true,
  }));
  const markers = plan.markers.map((marker, n) => ({
    id: scenery.length + n + 1,
    type: marker.type,
    name: marker.name,
    ...shape(marker),
    visible: true,
    properties: properties(marker.properties),
  }));
  const tileLayers = layers
    .filter(({ tiles }) => tiles.some(Boolean))
    .map(({ name, tiles, offset, opacity = 1, hidden, elevation, mask }) => ({
      type: "tilelayer",
      name,
      ...size,
      offsetx: offset,
      offsety: offset,
      opacity,
      visible: !hidden,
      properties: properties({ elevation, mask }),
      ...packed(tiles.map(gid)),
    }));
  const objectLayers = Object.entries({ scenery, markers }).map(([name, objects]) => ({
    type: "objectgroup",
    name,
    opacity: 1,
    visible: true,
    draworder: "topdown",
    objects,
  }));
  // What the client draws over the scenery comes after it, so that Tiled shows the same.
  const over = tileLayers.filter(({ name }) => name.startsWith("over "));
  const all = [...tileLayers.filter((layer) => !over.includes(layer)), objectLayers[0], ...over, objectLayers[1]];
  return {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    ...size,
    tilewidth: TILE,
    tileheight: TILE,
    backgroundcolor: "#1e1626",
    nextlayerid: all.length + 1,
    nextobjectid: scenery.length + markers.length + 1,
    tilesets: sets.map(({ name }, n) => ({ firstgid: firstGids[n], source: `../sprites/tiles/${name}.tsj` })),
    layers: all.map((layer, n) => ({ id: n + 1, x: 0, y: 0, ...layer })),
  };
}
