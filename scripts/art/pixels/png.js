/** @file Encodes sprites as PNG. */
import { PNG } from "pngjs";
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

/** @param {import('./sprite.js').Sprite} sprite */
export function encodePng(sprite) {
  const png = Object.assign(new PNG({ width: sprite.w, height: sprite.h }), { data: pixelsOf(sprite) });
  // Flat colours repeat exactly, so they pack best unfiltered and with zlib's ordinary matching.
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}
