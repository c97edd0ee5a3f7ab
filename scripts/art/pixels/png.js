/** @file Encodes sprites as PNG. */
import { PNG } from "pngjs";
import { rgba } from "./palette.js";

/** @param {import('./sprite.js').Sprite} sprite */
export function encodePng(sprite) {
  const png = new PNG({ width: sprite.w, height: sprite.h });
  sprite.keys.forEach((key, at) => key && png.data.set(rgba(key), at * 4));
  // Flat colours repeat exactly, so they pack best unfiltered and with zlib's ordinary matching.
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}
