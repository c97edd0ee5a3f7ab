/** @file Encodes sprites as PNG. */
import { encode } from "fast-png";
import { rgba } from "./palette.js";

/** Four bytes for each pixel. @param {import('./sprite.js').Sprite} sprite */
export function pixelsOf({ keys }) {
  const pixels = new Uint32Array(keys.length);
  /** @type {Record<string, number>} */
  const words = {};
  keys.forEach((key, at) => {
    if (key) pixels[at] = words[key] ??= new Uint32Array(Uint8Array.from(rgba(key)).buffer)[0];
  });
  return Buffer.from(pixels.buffer);
}

/** With a palette, which packs a quarter smaller and unpacks sooner. @param {import('./sprite.js').Sprite} sprite */
export function encodePng({ keys, w: width, h: height }) {
  // The encoder needs the translucent colours first.
  const colours = [...new Set(keys)]
    .map((key) => ({ key, colour: key ? rgba(key) : [0, 0, 0, 0] }))
    .sort((a, b) => a.colour[3] - b.colour[3]);
  if (colours.length > 256) throw new Error(`a picture has ${colours.length} colours, and a palette holds 256`);
  const numbers = new Map(colours.map(({ key }, number) => [key, number]));
  const data = Uint8Array.from(keys, (key) => numbers.get(key) ?? 0);
  const palette = colours.map(({ colour }) => colour);
  return Buffer.from(encode({ width, height, data, channels: 1, palette }, { zlib: { level: 9, mem: 12 } }));
}
