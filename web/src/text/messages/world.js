// @ts-check
/** @file The words drawn on the canvas. */

export const WORLD = {
  "float.damage": "{count}",
  "float.damageTaken": "-{count}",
  "float.damageCritical": "{count}!",
  "float.experience": "+{count} XP",
  "float.levelled": "Level {count}!",
  "float.healed": "+{count}",
  "float.affected": "{name}",
  "float.gained": "+{count} {name}",
  "float.practised": "{name} {count}!",
  "float.noticed": "!",
  "float.gaveUp": "?",
  "float.fled": "Flees!",

  "tag.drop": { one: "{name}", other: "{name} ×{count}" },
  "tag.barred": "Someone else's for {count} s",
  "tag.spent": "Run out: it will be back",
  "tag.level": "{name} {count}",
  "tag.tool": "With your {name}",
  "tag.toolLacking": "Needs a tool: {name}",
  "notice.nothingNear": "Nothing is near to take or use",
};
