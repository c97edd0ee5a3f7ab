/**
 * @file Who may call what, written from docs/staff.md and apart from the daemon's own tables.
 *
 * A route has `who`, the roles that may call it. Each of staff's, and each GET, also has `fields(stage, target)`,
 * which makes ready a request that will succeed. It takes the `target` only if it concerns a player.
 */

import { succeeds } from "./http.js";
import { decideSprite, uploadSprite } from "./sheets.js";

export const NOBODY = "nobody";
const ADMINS = ["admin"];
const BUILDERS = ["builder", ...ADMINS];
const MODERATORS = ["moderator", ...ADMINS];
const STAFF = ["builder", ...MODERATORS];
export const PLAYERS = ["player", ...STAFF];
export const ANYONE = [NOBODY, ...PLAYERS];

const reason = "spam";
const none = () => ({});
const aimed = (more) => (_stage, target) => ({ player: target.id, ...more });
const versionOf = ({ id, version }) => ({ sprites: [{ id, version }] });
const approved = async ({ chief }, owner) => decideSprite(chief, await uploadSprite(owner));
const approvedId = async (stage, owner) => ({ id: (await approved(stage, owner)).id });

const sanctioned = (kind) => async (stage, target) => {
  await succeeds(stage.chief.post(`/api/admin/${kind}`, { player: target.id, reason }));
  return { player: target.id };
};

async function reported(stage, target) {
  await succeeds(stage.hire("player").post("/api/report", { sprite: (await approved(stage, target)).id }));
  const { items } = await succeeds(stage.chief.get(`/api/admin/reports?player=${target.id}`));
  return { id: items[0].id };
}

async function dismissed(stage, target) {
  const { id } = await reported(stage, target);
  await succeeds(stage.chief.post("/api/admin/report/close", { id, outcome: "dismissed" }));
  return { id };
}

async function online(stage, target) {
  await stage.enter(target);
  return { player: target.id, reason };
}

async function founded(_stage, target) {
  const { id } = await succeeds(target.post("/api/guild/found", { name: `Guild ${target.id}` }));
  return { id };
}

export const ROUTES = {
  "GET /api/info": { who: ANYONE, fields: none },
  "POST /api/register": { who: ANYONE },
  "POST /api/register/check": { who: ANYONE },
  "POST /api/login": { who: ANYONE },
  "POST /api/logout": { who: ANYONE },
  "POST /api/delete-banned": { who: ANYONE },
  "POST /api/export-banned": { who: ANYONE },
  "POST /api/confirm-email": { who: ANYONE },
  "POST /api/forgot": { who: ANYONE },
  "POST /api/reset/name": { who: ANYONE },
  "POST /api/reset": { who: ANYONE },
  "POST /api/recover": { who: ANYONE },

  "GET /api/me": { who: PLAYERS, fields: none },
  "POST /api/account/password": { who: PLAYERS },
  "POST /api/account/email": { who: PLAYERS },
  "POST /api/account/recovery-code": { who: PLAYERS },
  "POST /api/account/export": { who: PLAYERS },
  "POST /api/account/delete": { who: PLAYERS },
  "POST /api/account/second-factor/begin": { who: STAFF },
  "POST /api/account/second-factor/confirm": { who: STAFF },
  "POST /api/account/second-factor/remove": { who: PLAYERS },

  "POST /api/sprites/preview": { who: PLAYERS },
  "POST /api/sprites/upload": { who: PLAYERS },
  "GET /api/sprites/mine": { who: PLAYERS, fields: none },
  "POST /api/sprites/wear": { who: PLAYERS },
  "POST /api/sprites/delete": { who: PLAYERS },
  "GET /api/sprites/sheet": { who: PLAYERS, fields: approvedId },

  "POST /api/report": { who: PLAYERS },
  "GET /api/ignored": { who: PLAYERS, fields: none },
  "POST /api/ignore": { who: PLAYERS },
  "POST /api/unignore": { who: PLAYERS },
  "GET /api/friends": { who: PLAYERS, fields: none },
  "POST /api/friends/add": { who: PLAYERS },
  "POST /api/friends/remove": { who: PLAYERS },
  "GET /api/guild": { who: PLAYERS, fields: none },
  "POST /api/guild/found": { who: PLAYERS },
  "POST /api/guild/join": { who: PLAYERS },
  "POST /api/guild/decline": { who: PLAYERS },
  "POST /api/guild/leave": { who: PLAYERS },
  "POST /api/guild/invite": { who: PLAYERS },
  "POST /api/guild/remove": { who: PLAYERS },
  "POST /api/guild/rank": { who: PLAYERS },
  "POST /api/guild/message": { who: PLAYERS },
  "POST /api/guild/disband": { who: PLAYERS },
  "POST /api/admin/setup": { who: PLAYERS },

  "GET /api/build/index": { who: BUILDERS, fields: none },
  "GET /api/build/schemas": { who: BUILDERS, fields: none },
  "GET /api/build/document": { who: BUILDERS, fields: () => ({ name: "pack" }) },
  "GET /api/build/file": { who: BUILDERS, fields: () => ({ path: "arena/sprites/monsters/bat.png" }) },
  "GET /api/build/versions": { who: BUILDERS, fields: none },
  "GET /api/build/tileset": { who: BUILDERS, fields: () => ({ path: "arena/sprites/floor.tsj" }) },
  "GET /api/build/cells": { who: BUILDERS, fields: () => ({ zone: "arena:yard" }) },
  "GET /api/build/export": { who: BUILDERS, fields: () => ({ zone: "arena:yard" }) },
  "POST /api/build/import": { who: BUILDERS },
  "POST /api/build/save": { who: BUILDERS },
  "POST /api/build/upload": { who: BUILDERS },
  "POST /api/build/discard": { who: BUILDERS },
  "POST /api/build/settle": { who: BUILDERS },
  "POST /api/build/check": { who: BUILDERS },
  "POST /api/build/publish": { who: BUILDERS },
  "POST /api/build/restore": { who: BUILDERS },
  "POST /api/build/playtest": { who: BUILDERS },
  "POST /api/build/doubles": { who: BUILDERS },

  "GET /api/admin/sprites": { who: MODERATORS, fields: none },
  "POST /api/admin/sprites/decide": {
    who: MODERATORS,
    fields: async (stage, target) => ({ ...versionOf(await approved(stage, target)), status: "revoked", reason }),
  },
  "POST /api/admin/sprites/undo": {
    who: MODERATORS,
    fields: async (stage, target) => versionOf(await approved(stage, target)),
  },

  "GET /api/admin/players": { who: MODERATORS, fields: none },
  "GET /api/admin/player": { who: MODERATORS, fields: (_stage, target) => ({ id: target.id }) },
  "GET /api/admin/ledger": { who: MODERATORS, fields: aimed() },
  "POST /api/admin/kick": { who: MODERATORS, fields: online },
  "POST /api/admin/mute": { who: MODERATORS, fields: aimed({ reason }) },
  "POST /api/admin/ban": { who: MODERATORS, fields: aimed({ reason }) },
  "POST /api/admin/unmute": { who: MODERATORS, fields: sanctioned("mute") },
  "POST /api/admin/unban": { who: MODERATORS, fields: sanctioned("ban") },
  "POST /api/admin/rename": { who: MODERATORS, fields: (_stage, { id }) => ({ player: id, name: `Renamed ${id}` }) },
  "POST /api/admin/rescue": { who: MODERATORS, fields: aimed() },
  "POST /api/admin/reset-link": { who: ADMINS, fields: aimed() },
  "POST /api/admin/grant": { who: ADMINS, fields: aimed({ item: "gold", count: 1 }) },
  "POST /api/admin/role": { who: ADMINS, fields: aimed({ role: "builder" }) },

  "GET /api/admin/guilds": { who: MODERATORS, fields: none },
  "GET /api/admin/guild": { who: MODERATORS, fields: founded },
  "POST /api/admin/guild/rename": {
    who: MODERATORS,
    fields: async (stage, target) => ({ ...(await founded(stage, target)), name: `Order ${target.id}` }),
  },
  "POST /api/admin/guild/disband": { who: MODERATORS, fields: founded },

  "GET /api/admin/reports": { who: MODERATORS, fields: none },
  "GET /api/admin/report": { who: MODERATORS, fields: reported },
  "GET /api/admin/report/sheet": { who: MODERATORS, fields: reported },
  "POST /api/admin/report/close": {
    who: MODERATORS,
    fields: async (stage, target) => ({ ...(await reported(stage, target)), outcome: "upheld" }),
  },
  "POST /api/admin/report/reopen": { who: MODERATORS, fields: dismissed },

  "POST /api/admin/announce": { who: MODERATORS, fields: () => ({ text: "Hello" }) },
  "GET /api/admin/dashboard": { who: MODERATORS, fields: none },
  "GET /api/admin/zone": { who: MODERATORS, fields: () => ({ key: "arena:yard" }) },
  "GET /api/admin/audit": { who: MODERATORS, fields: none },
  "POST /api/admin/reload": { who: ADMINS, fields: none },
  "GET /api/admin/policy": { who: MODERATORS, fields: none },
  "POST /api/admin/policy/set": { who: ADMINS, fields: () => ({ registration: "open" }) },
  "GET /api/admin/invitations": { who: ADMINS, fields: none },
  "POST /api/admin/invitations/create": { who: ADMINS, fields: none },
  "POST /api/admin/invitations/revoke": {
    who: ADMINS,
    fields: async ({ chief }) => ({ id: (await succeeds(chief.post("/api/admin/invitations/create"))).id }),
  },
};

/** The route that each chat command comes down to; or, for one that calls none or many, who is offered it. */
export const CHAT_COMMANDS = {
  help: { who: PLAYERS },
  trade: { who: PLAYERS },
  invite: { who: PLAYERS },
  party: { who: PLAYERS },
  friend: { who: PLAYERS },
  guild: { who: PLAYERS },
  wardrobe: { who: PLAYERS },
  build: { who: BUILDERS },
  stuck: { who: PLAYERS },
  admin: { who: STAFF },
  ignore: { route: "POST /api/ignore" },
  unignore: { route: "POST /api/unignore" },
  report: { route: "POST /api/report" },
  kick: { route: "POST /api/admin/kick" },
  mute: { route: "POST /api/admin/mute" },
  unmute: { route: "POST /api/admin/unmute" },
  ban: { route: "POST /api/admin/ban" },
  unban: { route: "POST /api/admin/unban" },
  rename: { route: "POST /api/admin/rename" },
  rescue: { route: "POST /api/admin/rescue" },
  announce: { route: "POST /api/admin/announce" },
  grant: { route: "POST /api/admin/grant" },
  role: { route: "POST /api/admin/role" },
  registration: { route: "POST /api/admin/policy/set" },
  quiet: { route: "POST /api/admin/policy/set" },
};

/** Zones know nothing of permissions, so any player may send these. One that needs a role must be a route. */
export const SOCKET_COMMANDS = [
  ...["step", "walk_to", "attack", "use_skill", "interact", "say", "stop", "respawn", "ping"],
  ...["move", "use", "drop", "craft", "buy", "sell", "learn", "end_visit", "set_bar"],
  ...["invite", "offer", "accept", "end_trade", "party"],
  ...["choose", "end_conversation", "abandon"],
];
