// @ts-check
/** @file The words of the guilds' pages. */

export const GUILDS = {
  "guilds.search": "Search guilds by name",
  "guilds.none": "No guilds found",
  "guilds.leader": "Leader",
  "guilds.members": "Members",
  "guilds.founded": "Founded",
  "guilds.message": "Message of the day",
  "guilds.author": "Written by",
  "guilds.rank": "Rank",
  "guilds.rank.recruit": "Recruit",
  "guilds.rank.member": "Member",
  "guilds.rank.officer": "Officer",
  "guilds.rank.leader": "Leader",
  "guilds.joined": "Joined",
  "guilds.rename": "Rename",
  "guilds.rename.title": "Rename {name}",
  "guilds.rename.means": "Its members see the new name at once, and its leader is told why.",
  "guilds.rename.done": "Renamed {from} to {to}.",
  "guilds.disband": "Disband",
  "guilds.disband.title": "Disband {name}",
  "guilds.disband.means": "Every member leaves it, and its leader is told why. This cannot be undone.",
  "guilds.disband.done": "Disbanded {name}.",
};
