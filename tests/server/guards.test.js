/** @file Walks the tables of routes and commands, and tries each entry with every role and with none. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { may } from "../../web/src/account/permissions.js";
import { splitCommand } from "../../web/src/game/command-line.js";
import { COMMANDS } from "../../web/src/game/commands.js";
import { Channel, writeCommand } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { ANYONE, CHAT_COMMANDS, NOBODY, PLAYERS, ROUTES, SOCKET_COMMANDS } from "../support/guards.js";
import { createVisitor, refused, succeeds } from "../support/http.js";
import { routeTable, seedVisitors } from "../support/staff.js";

const daemon = await startDaemon({ args: drawArena({ yard: ["@.."] }) });
after(() => daemon.stop());

const unhired = Object.fromEntries(PLAYERS.map((role) => [role, []]));
/** A new visitor of that role, so that no attempt spoils the next. */
function hire(role) {
  if (role === NOBODY) return createVisitor(daemon);
  // Each role has its own address, and so its own allowance of requests.
  const from = `127.0.0.${2 + PLAYERS.indexOf(role)}`;
  if (!unhired[role].length) unhired[role] = seedVisitors(daemon, Array(100).fill({ name: "Extra", role, from }));
  return unhired[role].pop();
}
const stage = { hire, chief: hire("admin"), enter: (visitor) => Bot.enter(daemon, visitor.cookieHeader()) };

const TABLE = routeTable().map((route) => {
  const key = `${route.method} ${route.path}`;
  return { ...route, key, ...ROUTES[key] };
});
const isStaffs = ({ path }) => path.startsWith("/api/admin/") && path !== "/api/admin/setup";
const STAFF_POSTS = TABLE.filter((route) => isStaffs(route) && route.method === "POST");

const send = (visitor, { method, path }, fields) =>
  method === "GET" ? visitor.get(`${path}?${new URLSearchParams(fields)}`) : visitor.post(path, fields);
const deedsOf = async ({ id }) => (await succeeds(stage.chief.get(`/api/admin/audit?staff=${id}`))).items;
/** How a role is turned away, or undefined if it is among `who`. */
const refusalFor = (role, who) => (who.includes(role) ? undefined : role === NOBODY ? "no_session" : "forbidden");

test("every route has been classified, and none of staff's is open to players or builders", () => {
  assert.deepEqual(TABLE.map(({ key }) => key).sort(), Object.keys(ROUTES).sort());
  for (const { key, who } of TABLE.filter(isStaffs))
    for (const role of [NOBODY, "player", "builder"]) assert.ok(!who.includes(role), key);
});

// This comes before anyone enters the world, whose saves would change the database too.
test("every GET answers the roles that it should, and writes nothing", async () => {
  const attempts = [];
  for (const route of TABLE.filter(({ method }) => method === "GET")) {
    const fields = await route.fields(stage, hire("player"));
    attempts.push(...ANYONE.map((role) => ({ route, fields, role, visitor: hire(role) })));
  }
  // The daemon empties `changed` in its own time.
  const contents = () => sql(daemon, ".dump").replace(/^INSERT INTO changed VALUES.*\n/gm, "");
  const before = contents();
  for (const { route, fields, role, visitor } of attempts)
    assert.equal((await send(visitor, route, fields)).code, refusalFor(role, route.who), `${route.key}: ${role}`);
  assert.equal(contents(), before);
});

test("every POST of players' turns away only the roles that it should", async () => {
  for (const route of TABLE.filter((each) => each.method === "POST" && !isStaffs(each))) {
    for (const role of ANYONE) {
      const { code } = await send(hire(role), route, {});
      const refusal = ["no_session", "forbidden"].find((each) => each === code);
      assert.equal(refusal, refusalFor(role, route.who), `${route.key}: ${role}`);
    }
  }
});

test("every POST of staff's works for the roles that it should, and is audited when it does", async () => {
  for (const route of STAFF_POSTS) {
    let fields;
    for (const role of ANYONE) {
      fields ??= await route.fields(stage, hire("player"));
      const visitor = hire(role);
      const { code } = await send(visitor, route, fields);
      assert.equal(code, refusalFor(role, route.who), `${route.key}: ${role}`);
      if (role !== NOBODY) assert.equal((await deedsOf(visitor)).length, code ? 0 : 1, `${route.key}: ${role}`);
      if (!code) fields = undefined;
    }
  }
});

test("a moderator can do nothing to an admin", async () => {
  const targeted = STAFF_POSTS.filter(({ who, fields }) => who.includes("moderator") && fields.length === 2);
  assert.ok(targeted.length >= 11);
  const moderator = hire("moderator");
  for (const route of targeted) {
    const { code, json } = await send(moderator, route, await route.fields(stage, hire("admin")));
    assert.equal(code ?? json.conflicts?.[0]?.cause, "outranked", route.key);
  }
  assert.deepEqual(await deedsOf(moderator), []);
});

test("a live session loses its powers with the role, and is ended by a ban", async () => {
  const [demoted, banned] = [hire("admin"), hire("admin")];
  await succeeds(stage.chief.post("/api/admin/role", { player: demoted.id, role: "player" }));
  await succeeds(stage.chief.post("/api/admin/ban", { player: banned.id, reason: "abuse" }));
  for (const route of TABLE) {
    if (!route.who.includes("player")) await refused(send(demoted, route, {}), "forbidden");
    if (!route.who.includes(NOBODY)) await refused(send(banned, route, {}), "no_session");
  }
});

test("of two admins who remove each other at once, one remains", async () => {
  for (const [path, fields, refusal] of [
    ["/api/admin/role", { role: "player" }, "forbidden"],
    ["/api/admin/ban", { reason: "mutiny" }, "no_session"],
  ]) {
    const rivals = [hire("admin"), hire("admin")];
    const answers = await Promise.all(
      rivals.map((one, at) => one.post(path, { ...fields, player: rivals[1 - at].id })),
    );
    assert.deepEqual(answers.map(({ code }) => code).sort(), [refusal, undefined]);
  }
});

test("every chat command has been classified, and is offered to the roles that may use it", async () => {
  assert.deepEqual(COMMANDS.map(({ name }) => name).sort(), Object.keys(CHAT_COMMANDS).sort());
  for (const role of PLAYERS) {
    const account = await succeeds(hire(role).get("/api/me"));
    for (const { name, permission } of COMMANDS) {
      const { route, who = ROUTES[route].who } = CHAT_COMMANDS[name];
      assert.equal(may(account, permission), who.includes(role), `/${name}: ${role}`);
    }
  }
});

/** Runs a command's example against a new player, past the client's own check. Resolves to its last request. */
async function runExample({ name, example, run }, visitor, chat) {
  const target = hire("player");
  const targetName = `Target ${target.id}`;
  await succeeds(stage.chief.post("/api/admin/rename", { player: target.id, name: targetName }));
  const { who, fields } = ROUTES[CHAT_COMMANDS[name].route];
  if (who.includes(visitor.role)) await fields?.(stage, target);

  let last;
  async function call(path, body) {
    const { code, json } = await (body ? visitor.post(path, body) : visitor.get(path));
    last = { route: `${body ? "POST" : "GET"} ${path}`, code };
    if (code) throw last;
    return json;
  }
  const typed = example.replace("Target", `"${targetName}"`).replace("Robin", `Robin${target.id}`);
  await run({ call, game: { chat }, rest: splitCommand(typed).rest }).catch((error) => assert.equal(error, last));
  return last;
}

test("the daemon guards every chat command that reaches it, whatever the client offers", async () => {
  const speaker = await stage.enter(hire("player"));
  await speaker.do({ say: { channel: Channel.WORLD, text: "insults" } });
  const line = await speaker.until(() => speaker.chat[0]);
  const chat = { lastLineOf: () => line, forget() {} };

  for (const command of COMMANDS.filter(({ name }) => CHAT_COMMANDS[name].route)) {
    const { route } = CHAT_COMMANDS[command.name];
    for (const role of ANYONE) {
      const expected = { route, code: refusalFor(role, ROUTES[route].who) };
      assert.deepEqual({ role, ...(await runExample(command, hire(role), chat)) }, { role, ...expected });
    }
  }
});

test("every command of the socket has been classified as needing no role", () => {
  const fields = [];
  writeCommand(new Proxy({}, { get: (_, field) => void fields.push(field) }));
  assert.deepEqual(fields.sort(), ["sequence", "edition", ...SOCKET_COMMANDS].sort());
});
