/** @file Bridges, jetties, rails and fences. */
import { hash } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";

/** @param {number} w @param {number} h */
const deck = (w, h) =>
  painted(w, h, (x, y) => {
    if (y > h - 4) return y === h - 3 ? "m" : "l";
    if (x % 5 === 4) return "m";
    if (x % 5 === 1 && (y === 3 || y === h - 6)) return "l";
    return hash(Math.floor(x / 5), 0, 3) > 0.55 || hash(x, y >> 2, 4) < 0.12 ? "n" : "o";
  }).outlined("k");

/** Two tiles wide, running east to west. @param {number} tiles */
export function bridge(tiles) {
  const length = tiles * 16 + 3;
  const rail = painted(length, 10, (x, y) =>
    x % 16 < 3 ? (y ? "nml" : "ppp")[x % 16] : ["", "", "o", "m"][y],
  ).outlined("k");
  return new Sprite(length + 2, 48).draw(deck(length, 38), 0, 5).draw(rail).draw(rail, 0, 36);
}

/** One tile wide, running east. @param {number} tiles */
export function jetty(tiles) {
  const length = tiles * 16;
  const pile = grid("ppo onm nml nml nml nml mll").outlined("k");
  const sprite = new Sprite(length + 2, 26).draw(deck(length, 18), 0, 3);
  for (const x of [20, length - 4]) sprite.draw(pile, x, 0).draw(pile, x, 17);
  return sprite;
}

/** @param {number} tiles */
export const rails = (tiles) =>
  painted(
    tiles * 16,
    14,
    (x, y) => ["", "", "d", "a", "", "", "", "", "", "", "d", "a"][y] || ["", "m", "m", "k"][x % 8],
  );

export const BOAT = grid(`
  ....oooooooooooooooooo...... ..oonlllllnolllllllnlloon... .onllkkkkknokkkkkkknokllnoo. onlkllllllnolllllllnollllnoo onllmmmmmmnommmmmmmnommlnom.
  .ooolllllllllllllllllloomm.. .mnnoooooooooooooooooonmml.. ..lmmmmmmmmmmmmmmmmmmmmll... ....llllllllllllllllllk.....`).outlined(
  "k",
);

/** One fence tile, joined to the neighbours that are fences too. @param {import('./things.js').Joins} joins */
export function fence({ east, west, north }) {
  const sprite = new Sprite(20, 26);
  /** @type {import('../pixels/sprite.js').Painter} */
  const rail = (_, y) => "on"[y];
  if (west) sprite.rect(0, 18, 9, 2, rail);
  if (east) sprite.rect(11, 18, 9, 2, rail);
  if (north) sprite.rect(9, 3, 2, 12, (x) => "om"[x]);
  return sprite.draw(grid(".po pon onm onm onm onm onm onm onm nmm mml"), 9, 14).edged("k").cropped(2, 3, 16, 23);
}
