// @ts-check
/** @file The words of the sprites page. */

export const SPRITES = {};
