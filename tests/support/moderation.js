/** @file Both sides of what staff do to a player. */

/** Posts one of the routes under /api/admin/ about a visitor, or anything else with an `id`. */
export const act = (staff, action, { id }, fields) => staff.post(`/api/admin/${action}`, { player: id, ...fields });

/** Resolves with a bot's first notice of that `NoticeKind`. */
export const told = (bot, kind) => bot.until(() => bot.notices.find((notice) => notice.kind === kind));
