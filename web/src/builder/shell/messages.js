// @ts-check
/** @file The words of the studio's frame, and of what its tabs share. */

export const SHELL = {
  "studio.title": "Studio",
  "studio.close": "Back to the game",
  "studio.cancel": "Cancel",
  "studio.retry": "Try again",
  "studio.unsaved": "Some of your work is not saved yet. {cause}",
  "studio.leaveAnyway": "Go back anyway",

  "state.changed": "Draft",
  "state.removed": "Removed",
  "state.published": "Published",

  "faults.refused": "It has errors, which must be mended first.",
  "faults.title": "Faults",
  "faults.error": "Error",
  "faults.warning": "Warning",
};
