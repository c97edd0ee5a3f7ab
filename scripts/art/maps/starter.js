/** @file The map and art of the pack that `tilehold pack new` copies. The map has few layers, to be easy to edit. */
import { tiled } from "../pixels/sprite.js";
import { thingNamed } from "../scenery/things.js";
import { fillPockets, plantWoods } from "./landscaping.js";
import { groundLayers, perCell, standingTiles } from "./layers.js";
import { Plan } from "./plan.js";
import { tiledMap } from "./tiled.js";

function glade() {
  const plan = new Plan(34, 24, "T")
    .blobs("_", "17,12,10,6.4")
    .blobs('"', "21,15,4.4,2.4 11,13,2.4,2", "_")
    .trail("d", 1, "13,9 13,11 20,11", '_"')
    .place({ arch: "12,9", blossom: "17,8", apple: "10,14", rock: "16,16", stump: "24,13" })
    .mark("spawn", "start", [13, 11])
    .mark("portal", "to the village", [13, 8, 1, 2], { zone: "core:village", spawn: "from_glade" })
    .mark("monster", "truffle_hog", [19, 14, 4, 3], { count: 2 });
  fillPockets(plan, "T");
  plantWoods(plan, ["pine", "oak", "oak"], ["bush", "bush", "thicket"]);
  return plan;
}

/**
 * @param {ReturnType<typeof import("./layers.js").terrainTiles>} theme
 * @param {ReturnType<typeof import("./layers.js").thingTiles>} things
 * @returns {import("../files.js").Files}
 */
export function starterFiles(theme, things) {
  const plan = glade();
  const standing = standingTiles(plan, things.tiles);
  const wall = theme.tiles.field.at(-1)?.[0];
  const collision = perCell(plan, (x, y) => (plan.blocking(x, y) ? wall : undefined));
  const layers = [...groundLayers(plan, theme), { name: "collision", tiles: collision, opacity: 0.5, mask: true }];
  // The pack has its own copies, since Tiled cannot find the shipped ones.
  const sets = [theme.set, ...new Set(standing.map(({ tile }) => tile.set))];
  const files = {
    "maps/glade.tmj": tiledMap(plan, layers, standing),
    "sprites/arch.png": tiled([thingNamed("arch").variants[0]]),
    ...Object.assign({}, ...sets.map((set) => set.files())),
  };
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [`examples/starter/${path}`, file]));
}
