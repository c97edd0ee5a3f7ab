// @ts-check
/** @file The words of the Scripts tab. */

export const SCRIPTS = {
  "scripts.title": "Scripts",
  "scripts.invite":
    "A script is Lua, for what the forms cannot say. Write one here, and then choose it in a thing's Script field.",
  "scripts.new": "New script",
  "scripts.nameHint": "It will be {path}.",
  "scripts.keys": "Tab indents. To move on from the editor, press Escape and then Tab.",
  "scripts.readOnly": "This is another pack's. Duplicate it to change it.",
  "scripts.unread": "That script could not be read.",
};
