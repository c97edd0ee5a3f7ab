// @ts-check
/** @file The words drawn on the canvas. */

export const WORLD = {
  "float.damage": "{count}",
  "float.damageTaken": "-{count}",
  "float.damageCritical": "{count}!",
  "float.experience": "+{count} XP",
  "float.levelled": "Level {count}!",
  "float.noticed": "!",
  "float.gaveUp": "?",
  "float.fled": "Flees!",
};
