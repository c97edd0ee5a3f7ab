/** @file Signposts that can be read from the road. */
import { grid, grids, painted, Sprite } from "../pixels/sprite.js";

const ALPHABET = "ACEFHMORSTV";
const GLYPHS = grids(`
  .k. .kk kkk kkk k.k k...k .k. kk. .kk kkk k.k
  k.k k.. k.. k.. k.k kk.kk k.k k.k k.. .k. k.k
  kkk k.. kk. kk. kkk k.k.k k.k kk. .k. .k. k.k
  k.k k.. k.. k.. k.k k...k k.k k.k ..k .k. k.k
  k.k .kk kkk k.. k.k k...k .k. k.k kk. .k. .k.`);

/** @param {string} word @param {'east' | 'west'} way */
export function signpost(word, way) {
  const glyphs = [...word].map((letter) => GLYPHS[ALPHABET.indexOf(letter)]);
  const w = glyphs.reduce((sum, glyph) => sum + glyph.w + 1, 7);
  const arrow = painted(w, 9, (x, y) => x < w - Math.abs(y - 4) && "wpppppppn"[y]);
  const board = way === "east" ? arrow : arrow.mirrored();
  let left = way === "east" ? 2 : 6;
  for (const glyph of glyphs) {
    board.draw(glyph, left, 2);
    left += glyph.w + 1;
  }
  return new Sprite(w, 19)
    .draw(grid(`on ${"nm ".repeat(10)} ll ${"nm ".repeat(6)} ml`), (w >> 1) - 1, 0)
    .draw(board, 0, 2)
    .outlined("k");
}
