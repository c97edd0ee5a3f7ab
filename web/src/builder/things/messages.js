// @ts-check
/** @file The words of the Things tab. */

export const THINGS = {
  "things.title": "Things",
  "things.kinds": "Kinds",
  "things.invite": "Choose one to edit, or make a new one. Players see nothing until it is published.",
  "things.inviteZone": "Choose one to edit. New zones are made in the Map tab.",
  "things.new": "New",
  "things.duplicate": "Duplicate",
  "things.undo": "Undo",
  "things.create": "Create",
  "things.key": "Key",
  "things.keyHint": "Maps, scripts and saved characters know it by its key, which cannot be changed later.",
  "things.taken": "The key {key} is taken.",

  "things.kind.items": "Items",
  "things.kind.monsters": "Monsters",
  "things.kind.npcs": "NPCs",
  "things.kind.skills": "Skills",
  "things.kind.recipes": "Recipes",
  "things.kind.dialogues": "Dialogues",
  "things.kind.quests": "Quests",
  "things.kind.effects": "Effects",
  "things.kind.professions": "Professions",
  "things.kind.resources": "Resources",
  "things.kind.stations": "Stations",
  "things.kind.shops": "Shops",
  "things.kind.zones": "Zones",
  "things.kind.achievements": "Achievements",
  "things.kind.parts": "Parts",
  "things.kind.themes": "Themes",
  "things.kind.pack": "World",
};
