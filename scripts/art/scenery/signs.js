/** @file Lettering, and signs that can be read from the road. */
import { grid, grids, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";

const ALPHABET = "ABCDEFGHIKLMNOPRSTUVY179 ";
const GLYPHS = grids(`
  .k. kk. .kk kk. kkk kkk .kk k.k kkk k.k k.. k...k k..k .k. kk. kk. .kk kkk k.k k.k k.k .k kkk kkk .
  k.k k.k k.. k.k k.. k.. k.. k.k .k. k.k k.. kk.kk kk.k k.k k.k k.k k.. .k. k.k k.k k.k kk ..k k.k .
  kkk kk. k.. k.k kk. kk. k.k kkk .k. kk. k.. k.k.k k.kk k.k kk. kk. .k. .k. k.k k.k .k. .k .k. kkk .
  k.k k.k k.. k.k k.. k.. k.k k.k .k. k.k k.. k...k k..k k.k k.. k.k ..k .k. k.k k.k .k. .k .k. ..k .
  k.k kk. .kk kk. kkk k.. .kk k.k kkk k.k kkk k...k k..k .k. k.. k.k kk. .k. kkk .k. .k. .k .k. kk. .`);

/** @param {string} words */
export const lettering = (words) =>
  [...words]
    .map((letter) => GLYPHS[ALPHABET.indexOf(letter)])
    .reduce((line, glyph) => line.cropped(0, 0, line.w + 1 + glyph.w, 5).draw(glyph, line.w + 1));

/** @param {Sprite} board */
const posted = (board) =>
  new Sprite(board.w, 19)
    .draw(grid(`on ${"nm ".repeat(10)} ll ${"nm ".repeat(6)} ml`), (board.w >> 1) - 1, 0)
    .draw(board, 0, 2)
    .outlined("k");

/** @param {string} word @param {'east' | 'west'} way */
export function signpost(word, way) {
  const text = lettering(word);
  const w = text.w + 8;
  const arrow = painted(w, 9, (x, y) => x < w - Math.abs(y - 4) && "wpppppppn"[y]);
  return posted(way === "east" ? arrow.draw(text, 2, 2) : arrow.mirrored().draw(text, 6, 2));
}

/** Says what level the way ahead is for. @param {number} level */
export function warning(level) {
  const text = lettering(`LV ${level}`).swapped("k", "w");
  return posted(
    painted(text.w + 13, 10, (_, y) => "xvvvvvvvvu"[y])
      .draw(grid(".wwwww. wwwwwww wkkwkkw wwwkwww .wwwww. .w.w.w."), 2, 2)
      .draw(text, 11, 2),
  );
}

/** A bailiff's tag, fluttering at the height of a door's handle. */
export const redTag = () =>
  times(6, (frame) => {
    const card = grid("..xxx.. .xxwxv. xxxxxxv xwwwwxv xxxxxxv xwwwxxv xxxxxxv vvvvvvv").outlined("u");
    const sway = [0, 0, 1, 1, 0, -1][frame];
    return painted(12, 24, (x, y) => card.get(x - 1 - Math.round((sway * (y - 3)) / 8), y - 3)).rect(5, 0, 1, 5, "w");
  });

export const NOTICE_BOARD = grid(`
  ..xxxxxxxxxxxxxxxxxx.. .xvxvxvxvxvxvxvxvxvvv. vvvvvvvvvvvvvvvvvvvvuu .nllllllllllllllllllm. .nmwwwwwmmxxxxxxmppmm. .nmwbbbwmmxwwwwvmpomm. .nmwwwwwmmxxxxxvmppmm.
  .nmwbbwwmmxwwwxvmmmmm. .nmwwwwdmmxxxxxvmwwmm. .nmmmmmmmmxwwxxvmwdmm. .nmmppppmmvvvvvvmmmmm. .nmmpoopmmmmmmmmmmmmm. .oooooooooooooooonnnm. ..nl..............nl..
  ..nl..............nl.. ..nl..............nl.. ..nl..............nl.. ..ml..............ml..`).outlined("k");

/** With a banner where the bailiffs' notice was. */
export const FESTIVE_BOARD = new Sprite(30, NOTICE_BOARD.h).draw(NOTICE_BOARD, 3, 0).draw(
  painted(28, 9, (_, y) => "wpppppppo"[y])
    .draw(lettering("THANKS").swapped("k", "v"), 2, 2)
    .outlined("k"),
  0,
  3,
);

/** A string of flags, at the height of a house's eaves. */
export const garland = () =>
  times(4, (frame) => {
    const line = new Sprite(56, 44);
    const sag = (/** @type {number} */ x) => Math.round(Math.sin((x / 55) * Math.PI) * 5);
    times(56, (x) => line.set(x, sag(x), "k"));
    [..."zswEyz"].forEach((key, n) => {
      const flag = grid((frame + n) % 4 < 2 ? "wwwww wwwww .www. .www. ..w.." : "wwwww wwwww .wwww ..ww. ...w.");
      line.draw(flag.swapped("w", key).outlined("k"), 4 + n * 8, sag(7 + n * 8));
    });
    return line;
  });
