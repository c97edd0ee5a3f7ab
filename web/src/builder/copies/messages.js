// @ts-check
/** @file The words of an open document: saving it, undoing it, and conflicts. */

export const COPIES = {
  "copy.saved": "Saved in the draft",
  "copy.saving": "Saving…",
  "copy.unsaved": "Not saved",
  "copy.failed": "Your work is not saved yet, but this browser keeps it. {cause}",
  "copy.clashing": "Someone else has changed {title} too.",
  "copy.stuck": "{title} is not saved",
  "copy.gone": "This is not in the draft.",
  "copy.discard": "Back to published",
  "copy.discard.ask":
    "All changes to it since the last publish will be lost, whoever made them. If it is new, it goes.",
  "copy.remove": "Remove",
  "copy.remove.ask": "It leaves the draft now, and the game at the next publish.",
  "copy.revert": "Back to the original",
  "copy.revert.ask": "In the draft, it goes back to what its pack's files say.",

  "conflict.by":
    "{name} changed this while you were editing it ({time}). Your work is kept here, and is not saved yet.",
  "conflict.bySomeone": "This changed while you were editing it. Your work is kept here, and is not saved yet.",
  "conflict.compare": "Compare and choose",
  "conflict.explain": "Choose a side for each difference. Where only one of you made a change, that is chosen already.",
  "conflict.mine": "Mine",
  "conflict.theirs": "Theirs",
  "conflict.keepMine": "Keep all of mine",
  "conflict.keepTheirs": "Keep all of theirs",
  "conflict.keepChosen": "Keep what is chosen",

  "compare.title": "Differences",
  "compare.none": "(none)",
  "compare.long": "(too long to show)",
  "compare.whole": "All of it",
  "compare.fromLine": "From line {line}",
};
