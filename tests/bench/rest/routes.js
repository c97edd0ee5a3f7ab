/** @file A request that succeeds for every route. Those that the guards' tests can make ready come from there. */

import { createHash } from "node:crypto";
import { Bot } from "../../support/bot.js";
import { query, sql } from "../../support/database.js";
import { befriend, foundGuild, withExtras } from "../../support/fellows.js";
import { ROUTES } from "../../support/guards.js";
import { PASSWORD, succeeds } from "../../support/http.js";
import { limit } from "../../support/limits.js";
import { decideSprite, drawSheet, sendSheet, uploadSprite } from "../../support/sheets.js";
import { tokenOf } from "../../support/smtp.js";
import { ROLES, seedVisitors } from "../../support/staff.js";
import { codeAt, CODE_STEP_MS } from "../../support/totp.js";
import { addressOf, givePasswords, memberName } from "../members.js";
import { anyName } from "./subcommands.js";
import { timeCases } from "./timing.js";

const EXTRAS = { player: 600, builder: 20, moderator: 0, admin: 500 };
const password = PASSWORD;
const new_password = "green heron window";

/** Every request is made by a new account from a new address, so that no throttle is met. */
async function createStage(daemon, smtp, random) {
  const roles = ROLES.flatMap((role) => Array(EXTRAS[role]).fill(role));
  const extras = seedVisitors(
    daemon,
    roles.map((role, i) => ({ name: memberName(i), role, from: addressOf(i) })),
  );
  await givePasswords(daemon);
  const hire = (role) =>
    extras.splice(
      extras.findIndex((extra) => extra.role === role),
      1,
    )[0];
  const enter = async (visitor) => Bot.enter(daemon, visitor.cookieHeader());
  return () => ({ daemon, smtp, random, hire, enter, chief: hire("admin") });
}

const ask = (visitor, path, fields) => succeeds(visitor.post(`/api/${path}`, fields));
const emailOf = ({ id }) => `wren${id}@example.org`;
const mailedToken = async ({ smtp }, user) => tokenOf((await smtp.nextMail(emailOf(user))).links[0]);

function withEmail({ daemon }, user) {
  sql(daemon, `UPDATE account SET email = '${emailOf(user)}', email_confirmed = TRUE WHERE id = ${user.id}`);
  return { email: emailOf(user) };
}

async function withResetLink({ chief }, user) {
  const { link } = await ask(chief, "admin/reset-link", { player: user.id });
  return { token: tokenOf(link), new_password };
}

async function banned({ chief }, { id, name }) {
  await ask(chief, "admin/ban", { player: id, reason: "spam" });
  return { name, password };
}

const beginSecondFactor = async (user) => (await ask(user, "account/second-factor/begin", { password })).secret;
const withSprite = async ({ chief, random }, user) => ({
  id: (await decideSprite(chief, await uploadSprite(user, { seed: random(1e9) }))).id,
});

/** Has the leader found a guild that is nearly full, with these recruits. Resolves with its id. */
async function largeGuild({ daemon }, leader, ...recruits) {
  const id = await foundGuild(`Guild ${leader.id}`, leader, ...recruits);
  withExtras(daemon, limit("A guild") - 3, `INSERT INTO guild_member SELECT id, ${id}, 0, 0 FROM extras`);
  return id;
}

async function invitedToGuild(stage, user) {
  const leader = stage.hire("player");
  const guild = await largeGuild(stage, leader);
  await ask(leader, "guild/invite", { player: user.id });
  return { guild };
}

const asLeader = (fields) => async (stage, user) => {
  const recruit = stage.hire("player");
  await largeGuild(stage, user, recruit);
  return { player: recruit.id, ...fields };
};

/** The fields that `user` sends, or a file. */
const OWN_FIELDS = {
  "POST /api/register": ({ random }) => ({ name: `Newcomer ${random(1e9)}`, password }),
  "POST /api/register/check": () => ({}),
  "POST /api/login": (_, { name }) => ({ name, password }),
  "POST /api/logout": () => ({}),
  "POST /api/delete-banned": banned,
  "POST /api/export-banned": banned,
  async "POST /api/confirm-email"(stage, user) {
    await ask(user, "account/email", { password, email: emailOf(user) });
    return { token: await mailedToken(stage, user) };
  },
  "POST /api/forgot": withEmail,
  "POST /api/reset/name": withResetLink,
  "POST /api/reset": withResetLink,
  "POST /api/recover": async (_, user) => ({
    ...(await ask(user, "account/recovery-code", { password })),
    name: user.name,
    new_password,
  }),

  "POST /api/account/password": () => ({ password, new_password }),
  "POST /api/account/email": (_, user) => ({ password, email: emailOf(user) }),
  "POST /api/account/recovery-code": () => ({ password }),
  "POST /api/account/export": () => ({ password }),
  "POST /api/account/delete": () => ({ password }),
  "POST /api/account/second-factor/begin": () => ({ password }),
  "POST /api/account/second-factor/confirm": async (_, user) => ({ code: codeAt(await beginSecondFactor(user)) }),
  async "POST /api/account/second-factor/remove"(_, user) {
    const secret = await beginSecondFactor(user);
    await ask(user, "account/second-factor/confirm", { code: codeAt(secret) });
    return { password, code: codeAt(secret, Date.now() + CODE_STEP_MS) };
  },

  "POST /api/sprites/preview": ({ random }) => drawSheet({ seed: random(1e9), characters: 8 }),
  "POST /api/sprites/upload": ({ random }) => drawSheet({ seed: random(1e9), layout: "lpc" }),
  "POST /api/sprites/wear": withSprite,
  "POST /api/sprites/delete": withSprite,

  "POST /api/report": async (stage) => ({ sprite: (await withSprite(stage, stage.hire("player"))).id }),
  "POST /api/ignore": ({ daemon, random }) => ({ player: anyName(daemon, random) }),
  async "POST /api/unignore"({ daemon, random }, user) {
    const fields = { player: anyName(daemon, random) };
    await ask(user, "ignore", fields);
    return fields;
  },

  "POST /api/friends/add": ({ daemon, random }) => ({ player: anyName(daemon, random) }),
  async "POST /api/friends/remove"({ hire }, user) {
    const friend = hire("player");
    await befriend(user, friend);
    return { player: friend.id };
  },
  "GET /api/guild (a large one)": asLeader(),
  "POST /api/guild/found": (_, { id }) => ({ name: `Guild ${id}` }),
  "POST /api/guild/join": invitedToGuild,
  "POST /api/guild/decline": invitedToGuild,
  "POST /api/guild/leave": asLeader(),
  async "POST /api/guild/invite"(stage, user) {
    await largeGuild(stage, user);
    return { player: stage.hire("player").id };
  },
  "POST /api/guild/remove": asLeader(),
  "POST /api/guild/rank": asLeader({ rank: "officer" }),
  "POST /api/guild/message": asLeader({ text: "Meet at the inn" }),
  "POST /api/guild/disband": asLeader(),

  /** It leaves no admin among the extras, so it comes last. */
  "POST /api/admin/setup"({ daemon }, { name }) {
    const hash = createHash("sha256").update(name).digest("hex");
    sql(daemon, `UPDATE account SET role = 'player' WHERE role = 'admin'; INSERT INTO setup VALUES (x'${hash}')`);
    return { token: name };
  },
};

/** A search that finds nothing has to look at everyone. */
const SEARCHES = {
  "GET /api/admin/players (a name)": ({ daemon, random }) => ({ search: anyName(daemon, random) }),
  "GET /api/admin/players (no match)": ({ random }) => ({ search: `${random(1e4)}qx` }),
  "GET /api/admin/ledger (anyone's)": ({ daemon, random }) => ({
    player: query(daemon, `SELECT id FROM account WHERE name = '${anyName(daemon, random)}'`)[0].id,
  }),
};

function send(visitor, title, fields) {
  const [method, path] = title.split(" ");
  if (Buffer.isBuffer(fields)) return sendSheet(visitor, path.split("/").at(-1), fields);
  return method === "GET" ? visitor.get(`${path}?${new URLSearchParams(fields)}`) : visitor.post(path, fields);
}

/** Resolves to the median milliseconds for each route. */
export async function timeRoutes(daemon, smtp, random) {
  const nextStage = await createStage(daemon, smtp, random);
  const caseOf = (title, makeFields, senderOf) => async () => {
    const stage = nextStage();
    const user = stage.hire(title.includes("second-factor") ? "builder" : "player");
    const fields = await makeFields(stage, user);
    return () => succeeds(send(senderOf(stage, user), title, fields));
  };
  const casesOf = (table, senderOf) => table.map(([title, fields]) => [title, caseOf(title, fields, senderOf)]);
  const guarded = Object.entries(ROUTES).flatMap(([title, { fields }]) => (fields ? [[title, fields]] : []));
  return timeCases(
    Object.fromEntries([
      ...casesOf([...guarded, ...Object.entries(SEARCHES)], ({ chief }) => chief),
      ...casesOf(Object.entries(OWN_FIELDS), (_, user) => user),
    ]),
  );
}
