// @ts-check
/** @file Where a tooltip or a card goes. */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

const GAP = 8;

/**
 * Above a square slot and beside a row of a list, or else wherever it fits without hiding the slot.
 * @param {Pick<Box, "width" | "height">} size
 * @param {Box} slot
 * @param {Pick<Box, "width" | "height">} screen
 */
export function placeNear({ width, height }, slot, screen) {
  const clampX = (/** @type {number} */ x) => Math.max(0, Math.min(x, screen.width - width));
  const clampY = (/** @type {number} */ y) => Math.max(0, Math.min(y, screen.height - height));
  const [x, y] = [clampX(slot.x + (slot.width - width) / 2), clampY(slot.y - GAP)];
  const upright = [slot.y - GAP - height, slot.y + slot.height + GAP].map((y) => ({ x, y }));
  const sideways = [slot.x - GAP - width, slot.x + slot.width + GAP].map((x) => ({ x, y }));
  const places = slot.width > 2 * slot.height ? [...sideways, ...upright] : [...upright, ...sideways];
  return places.find((at) => at.x === clampX(at.x) && at.y === clampY(at.y)) ?? { x, y: clampY(upright[0].y) };
}
