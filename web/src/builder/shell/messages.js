// @ts-check
/** @file The words of the studio's frame, and of what its tabs share. */

export const SHELL = {
  "studio.title": "Studio",
  "studio.close": "Back to the game",
  "studio.retry": "Try again",
  "studio.unsaved": "Some of your work is not saved yet. {cause}",
  "studio.leaveAnyway": "Go back anyway",

  "faults.title": "Faults",
  "faults.error": "Error",
  "faults.warning": "Warning",
};
