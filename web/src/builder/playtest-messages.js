// @ts-check
/** @file The words of a play-test's banner. */

export const PLAYTEST = {
  "playtest.title": "Play-test",
  "playtest.unsaved": "Nothing here is kept.",
  "playtest.leaveDouble": "Leave a double",
  "playtest.clearDoubles": "Clear doubles",
  "playtest.invite": "Invite",
  "playtest.invitation": "Another builder can join you by opening {link}",
  "playtest.end": "End play-test",
};
