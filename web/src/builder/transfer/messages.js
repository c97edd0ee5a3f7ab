// @ts-check
/** @file The words for importing and exporting maps. */

export const TRANSFER = {
  "import.title": "Import a Tiled map",
  "import.invite": "Drop a map here with its tilesets and images: as a ZIP, a folder or loose files.",
  "import.files": "Choose files",
  "import.folder": "Choose a folder",
  "import.picked": { one: "{count} file", other: "{count} files" },
  "import.clear": "Start again",
  "import.unusable": "None of those is a map, a tileset, an image or a ZIP.",
  "import.large": "That is more than {count} MiB. Choose only the map, its tilesets and their images.",
  "import.map": "Map",
  "import.several": "There are several maps. Choose one, and import again.",
  "import.as": "Import as",
  "import.new": "A new zone",
  "import.instead": "The map of {zone}",
  "import.name": "Name",
  "import.replaces": "Its present map is replaced in the draft.",
  "import.go": "Import",
  "import.refused": "Nothing was imported.",
  "import.missing": "Add these files:",
  "import.ambiguous": "Each of these names could mean several files. Choose the whole folder instead:",
  "import.done": "{zone} is in the draft. Please look over these:",
  "import.open": "Open the zone",
};
