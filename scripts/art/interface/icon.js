/** @file What every icon shares: a 14x14 drawing, 16x16 with its outline. */
import { grid } from "../pixels/sprite.js";

/** A smaller drawing is centred. @param {string} text */
export function drawing(text) {
  const sprite = grid(text);
  return sprite.cropped(Math.ceil((sprite.w - 14) / 2), Math.ceil((sprite.h - 14) / 2), 14, 14);
}

/** @param {string} text */
export const icon = (text) => drawing(text).outlined();
