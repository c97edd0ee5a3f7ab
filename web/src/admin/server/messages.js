// @ts-check
/** @file The words of the server page. */

export const SERVER = {
  "server.announcement": "Announcement",
  "server.message": "Message",
  "server.message.hint": "Everyone who is online sees it at once.",
  "server.announce": "Announce",
  "server.sent": "Sent",

  "server.content": "Content",
  "server.content.means":
    "Read the packs’ files again, while everyone plays on. If they have an error, nothing changes.",
  "server.reload": "Reload the content",
  "server.reloading": "Reloading…",
  "server.reloaded": "Reloaded",
  "server.refused": "Refused",
  "server.fault.error": "Error",
  "server.fault.warning": "Warning",
  "server.fault.more": "The log has {count} more.",

  "server.registration": "Registration",
  "server.registration.open": "Open",
  "server.registration.open.means": "Anyone can make an account.",
  "server.registration.closed": "Closed",
  "server.registration.closed.means": "Nobody can make an account. Those who have one can still log in.",
  "server.close": "Close registration",
  "server.open": "Open registration",

  "server.quiet": "New accounts’ chat",
  "server.quiet.on": "Restricted",
  "server.quiet.on.means": "An account cannot chat until it is {span} old.",
  "server.quiet.off": "Free",
  "server.quiet.off.means": "A new account can chat at once. Make it wait, to slow a wave of spam.",
  "server.quiet.wait": "How long a new account waits",
  "server.quiet.none": "No wait",

  "server.changed": "Changed, and already in force.",
  "server.readOnly": "Only an admin can change registration or new accounts’ chat.",
};
