/** @file The picture that a link to the game shows: the village, with people in it. It bears no title, since packs have their own. */
import { TILE } from "../scenery/autotile.js";

/** @typedef {import('../pixels/sprite.js').Sprite} Sprite */

/** The size that sites ask for, and how many of its pixels make one of ours. */
const [WIDTH, HEIGHT, ZOOM] = [1200, 630, 3];
const ROWS = ["down", "left", "right", "up"];

/** From back to front, on the tiles of the title picture. @type {[sheet: string, x: number, y: number, facing: string, column: number][]} */
const CAST = [
  ["npcs/banker", 9, 6, "down", 1],
  ["npcs/smith", 15, 7, "right", 1],
  ["npcs/guard", 23, 7, "down", 1],
  ["npcs/maud", 3, 8, "down", 1],
  ["npcs/ranger", 19, 8, "left", 0],
  ["npcs/herbalist", 11, 8, "right", 2],
  ["npcs/osric", 5, 10, "down", 1],
  ["npcs/hen", 8, 10, "left", 1],
  ["monsters/slime", 15, 10, "left", 3],
  ["npcs/miner", 11, 11, "right", 2],
  ["monsters/slime", 13, 11, "left", 1],
];

/** @param {import('../files.js').Files} files Those with the title picture and the sheets. */
export function linkCard(files) {
  const spriteOf = (/** @type {string} */ name) => /** @type {Sprite} */ (files[`sprites/${name}.png`]);
  const scene = spriteOf("ui/title").cropped(0, 0, WIDTH / ZOOM, HEIGHT / ZOOM);
  for (const [name, x, y, facing, column] of CAST) {
    const sheet = spriteOf(name);
    const side = sheet.h / ROWS.length;
    const [middle, ground] = [Math.round((x + 0.5) * TILE), (y + 1) * TILE];
    scene
      .darken(middle - 5, ground - 4, 10, 4)
      .darken(middle - 6, ground - 3, 1, 2)
      .darken(middle + 5, ground - 3, 1, 2);
    scene.draw(
      sheet.cropped(column * side, ROWS.indexOf(facing) * side, side, side),
      middle - side / 2,
      ground + 8 - side,
    );
  }
  return scene.resized(WIDTH, HEIGHT);
}
