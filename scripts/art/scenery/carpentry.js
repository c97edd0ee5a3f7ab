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

/** Loose planks on piles, laid across the way that it runs. @param {number} w @param {number} h In tiles. */
export function boardwalk(w, h) {
  const [length, width] = [Math.max(w, h) * 16, Math.min(w, h) * 16];
  const planks = painted(w * 16, h * 16 + 2, (x, y) => {
    const [along, across] = w > h ? [x, y] : [y, x];
    const plank = along >> 2;
    const [near, far] = [1, 2].map((seed) => Math.floor(hash(plank, seed, length) * 3));
    if (across < near || across >= width - far || along >= length) return null;
    if (along % 4 === 3 || across === width - far - 1) return "l";
    return hash(plank, 3, length) < 0.35 || hash(plank, across >> 2, 5) < 0.1 ? "m" : "n";
  }).outlined("k");
  const pile = grid("oon nml nml nml mlk").outlined("k");
  const walk = planks.cropped(-2, -3, planks.w + 4, planks.h + 6);
  for (let along = 20; along < length - 12; along += 32) {
    for (const across of [0, width + 1])
      walk.draw(pile, ...(w > h ? [along, across + (across && 1)] : [across, along]));
  }
  return walk;
}

/** Two tiles wide, sagging from west to east. @param {number} tiles */
export function ropeBridge(tiles) {
  const length = tiles * 16;
  const sag = (/** @type {number} */ x) => Math.round(Math.sin((x / length) * Math.PI) * 6);
  const span = painted(length, 56, (x, y) => {
    const row = y - 12 - sag(x - (x % 6)) - Math.floor(hash(Math.floor(x / 6)) * 2);
    if (row < 0 || row > 28 || x % 6 === 5) return null;
    return row > 26 || x % 6 === 4 ? "l" : row === 3 || row === 23 ? "p" : hash(Math.floor(x / 6), 1) < 0.4 ? "m" : "n";
  });
  const post = painted(4, 18, (x, y) => (y < 2 ? "w" : y === 4 || y === 5 ? "p" : "nmml"[x])).outlined("k");
  for (const top of [0, 28]) {
    span.rect(
      0,
      top,
      length,
      24,
      (x, y) => ["p", "l"][y - 4 - sag(x)] ?? (x % 12 === 6 && y > 4 + sag(x) && y < 14 + sag(x) && "o"),
    );
    span.draw(post, 0, top).draw(post, length - 6, top);
  }
  return span;
}
