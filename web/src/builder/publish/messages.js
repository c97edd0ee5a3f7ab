// @ts-check
/** @file The words of the Publish tab. */

export const PUBLISH = {
  "publish.title": "Publish",
  "publish.draft": "In the draft",
  "publish.nothing": "Nothing has changed since the last publish.",
  "publish.discard": "Discard",
  "publish.discardOne": "Discard {title}",
  "publish.note": "What has changed (optional)",
  "publish.action": "Publish now",
  "publish.done": "Version {version} is live.",
  "publish.conflict": "The draft has just changed. Look it over, and publish again.",
  "publish.setAside":
    "The server is running without what was published, which had errors. Mend them, and publish again.",
  "publish.check": "Check again",
  "publish.checking": "Checking…",
  "publish.sound": "No faults.",
  "publish.warnings": "No errors. Warnings do not stop a publish.",
  "publish.errors": { one: "{count} error must be mended first.", other: "{count} errors must be mended first." },
  "things.kind.maps": "Maps",
  "things.kind.files": "Files",

  "outdated.title": "Changed in the files too",
  "outdated.explain":
    "The packs' files have changed since these were edited here. Until you choose, the builders' version stands.",
  "outdated.mine": "The builders'",
  "outdated.files": "The files'",
  "outdated.tiles": "Tiles that differ: {count}, from {from} to {to}",
  "outdated.keep.mine": "Keep the builders'",
  "outdated.keep.files": "Take the files'",

  "versions.title": "Versions",
  "versions.number": "Version {version}",
  "versions.live": "Live",
  "versions.files": "The packs' files alone",
  "versions.restored": "Restores version {version}",
  "versions.others": "{count} more",
  "versions.older": "Older versions",
  "versions.restore": "Restore",
  "versions.restoreOne": "Restore version {version}",
  "versions.ask":
    "Players will have version {version} at once. Every version is kept, and the draft keeps its changes.",
};
