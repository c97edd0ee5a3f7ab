// @ts-check
/** @file The words of the panel's frame, and of the parts that its pages share. */

export const SHELL = {
  "page.dashboard": "Dashboard",
  "page.sprites": "Sprites",
  "page.reports": "Reports",
  "page.players": "Players",
  "page.guilds": "Guilds",
  "page.audit": "Audit",
  "page.server": "Server",
  "page.account": "Account",

  "staffRole.player": "Player",
  "staffRole.builder": "Builder",
  "staffRole.moderator": "Moderator",
  "staffRole.admin": "Admin",

  "shell.title": "Staff panel",
  "shell.pages": "Pages",
  "shell.play": "Open the game",
  "shell.waiting": "{count} waiting",
  "shell.noPage": "Nothing here",
  "shell.noPage.why": "There is no such page, or your role does not allow it.",

  "fetch.retry": "Try again",
  "link.copy": "Copy",
  "link.copied": "Copied",
  "list.more": "Show more",
  "toast.undo": "Undo",
  "time.now": "just now",
  "time.never": "never",
  "player.unknown": "Deleted player",
};
