// @ts-check
/** @file The words of the wardrobe, and of uploading a sprite. */

export const WARDROBE = {
  "wardrobe.walking": "The sprite, walking",
};
