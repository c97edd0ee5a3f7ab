/** @file What typed commands ask of the API, and what they print. */

import assert from "node:assert/strict";
import test from "node:test";
import { ApiError } from "../../web/src/account/api.js";
import { COMMANDS, commandIn, runCommand } from "../../web/src/game/commands.js";
import { Channel } from "../../web/src/net/protocol.js";
import { startGame } from "./rigs.js";
import { plain } from "./workshop.js";

const ADMIN = { permissions: COMMANDS.map(({ permission }) => permission) };
const PLAYER = { permissions: [] };

/** A game whose API knows `players`, and agrees to everything unless it is given a `refusal`. */
async function startTyping(t, { account = ADMIN, players = [], itemNames = {}, refusal } = {}) {
  const world = await startGame(t);
  const { game } = world;
  const items = Object.entries(itemNames).map(([key, name]) => ({ key, name }));
  game.stage.catalogue = { ...game.stage.catalogue, items };
  const posts = [];
  async function call(path, body) {
    if (refusal) throw new ApiError(refusal);
    const search = new URL(path, "http://tilehold.test").searchParams.get("search")?.toLowerCase();
    const found = players.filter((name) => name.toLowerCase().includes(search));
    if (!body) return { items: found.map((name) => ({ name })) };
    posts.push([path.replace(/^\/api\/(admin\/)?/, ""), JSON.parse(JSON.stringify(body))]);
    return { ...body, player_name: body.player };
  }
  async function type(typed) {
    const before = game.chat.tabs.all.lines.at(-1)?.key ?? 0;
    await runCommand(commandIn(typed), typed, { call, game, account, openPanel() {} });
    const lines = game.chat.tabs.all.lines.filter(({ key }) => key > before);
    return { posts: posts.splice(0), log: plain(lines.map(({ text }) => text).join("\n")), unsent: lines[0]?.unsent };
  }
  return { ...world, type };
}

test("each command asks its route for what was typed", async (t) => {
  const { type } = await startTyping(t, { players: ["Wren", "Old Tom", "Agent 7d"] });
  const cases = {
    "/kick Wren too loud": ["kick", { player: "Wren", reason: "too loud" }],
    "/KICK old  tom too loud": ["kick", { player: "old tom", reason: "too loud" }],
    "/mute Old Tom 2H back in 10m": ["mute", { player: "Old Tom", minutes: 120, reason: "back in 10m" }],
    "/mute Agent 7d 10m spam": ["mute", { player: "Agent 7d", minutes: 10, reason: "spam" }],
    "/ban “Old Tom” 7d cheating": ["ban", { player: "Old Tom", minutes: 10_080, reason: "cheating" }],
    "/ban Wren forever 💣": ["ban", { player: "Wren", reason: "💣" }],
    "/unmute Old Tom": ["unmute", { player: "Old Tom" }],
    '/unban "1234"': ["unban", { player: "1234" }],
    "/rescue Wren": ["rescue", { player: "Wren" }],
    "/rename Old Tom Young Tom": ["rename", { player: "Old Tom", name: "Young Tom" }],
    '/rename Wren "Robin" rude name': ["rename", { player: "Wren", name: "Robin", reason: "rude name" }],
    "/grant Old Tom base:bread": ["grant", { player: "Old Tom", item: "base:bread", count: 1 }],
    "/grant Wren gold 50": ["grant", { player: "Wren", item: "gold", count: 50 }],
    "/role Old Tom Moderator": ["role", { player: "Old Tom", role: "moderator" }],
    '/announce "Back" at /noon': ["announce", { text: '"Back" at /noon' }],
    "/registration Invitation": ["policy/set", { registration: "invitation" }],
    "/registration closed": ["policy/set", { registration: "closed" }],
    "/quiet 1d": ["policy/set", { quiet_minutes: 1440 }],
    "/quiet off": ["policy/set", { quiet_minutes: 0 }],
    "/ignore Old Tom": ["ignore", { player: "Old Tom" }],
    "/unignore Wren": ["unignore", { player: "Wren" }],
  };
  for (const [typed, post] of Object.entries(cases)) assert.deepEqual((await type(typed)).posts, [post], typed);
});

test("every example is a right use of its command", async (t) => {
  const { type, game } = await startTyping(t);
  for (const { name, example } of COMMANDS) {
    game.chat.hear({ channel: Channel.NEARBY, from: "Target", text: "hello", id: 1 });
    const { log, unsent } = await type(example);
    assert.equal(commandIn(example).name, name);
    assert.equal(unsent, undefined, log);
    assert.doesNotMatch(log, /undefined|[{}]/);
  }
});

test("a wrong use prints its usage, sends nothing, and is offered again", async (t) => {
  const { type, takeSent } = await startTyping(t, { players: ["Wren"] });
  const sanctions = ["/kick", "/kick Wren", "/mute Wren spam", "/mute Wren 10m", "/mute Wren 0m x", "/ban Wren 5y x"];
  const care = ["/unban", '/unmute "Wren" now', "/rename Wren", "/grant Wren 5", "/role Wren king", "/report"];
  for (const typed of [...sanctions, ...care, "/announce", "/registration ajar", "/quiet forever"]) {
    const { posts, log, unsent } = await type(typed);
    assert.deepEqual([posts, unsent], [[], typed]);
    assert.ok(log.endsWith(`For example: ${commandIn(typed).example}`), log);
  }
  assert.deepEqual(takeSent(), []);
});

test("a length or a count that is out of range is told its limit", async (t) => {
  const { type } = await startTyping(t, { refusal: { code: "bad_request", field: "count", limit: 1000 } });
  const cases = {
    "/ban Wren 3654d spite": "The longest is 3,653 days.",
    "/quiet 10081m": "The longest is 7 days.",
    "/grant Wren gold 0": "Give a count from 1 to 1,000.",
  };
  for (const [typed, log] of Object.entries(cases))
    assert.deepEqual(await type(typed), { posts: [], log, unsent: typed });
});

test("/grant takes an item by the name that players see, unless that is a key or fits two", async (t) => {
  const itemNames = {
    "a:ore": "Copper Ore (raw)",
    "a:bun": "Roll",
    "a:roll": "Scroll",
    "a:cap": "Hat",
    "b:cap": "Hat",
  };
  const { type } = await startTyping(t, { players: ["Old Tom"], itemNames });
  const { posts, log } = await type("/grant Old Tom copper ore (raw) 5");
  assert.deepEqual(posts, [["grant", { player: "Old Tom", item: "a:ore", count: 5 }]]);
  assert.equal(log, "Old Tom is granted Copper Ore (raw) ×5.");
  for (const item of ["roll", "Hat"]) assert.equal((await type(`/grant Old Tom ${item}`)).posts[0][1].item, item);
});

test("a line that fits two players, in view or not, acts on neither until it has quotes", async (t) => {
  const { type } = await startTyping(t, { players: ["Old", "Old Tom"] });
  for (const typed of ["/kick Old Tom spam", "/kick Old Tom", "/rename Old Tom Robin"]) {
    const { posts, log } = await type(typed);
    assert.deepEqual([posts, log], [[], "That fits Old and Old Tom. Put the name in quotes."]);
  }
  assert.deepEqual((await type('/kick "Old" Tom spam')).posts, [["kick", { player: "Old", reason: "Tom spam" }]]);
});

test("a role is offered only its own commands, and the server's refusal is printed", async (t) => {
  const { type } = await startTyping(t, { account: PLAYER, refusal: { code: "no_such_player" } });
  const { log } = await type("/help");
  assert.match(log, /\/w NAME[^]*\/report NAME/);
  assert.doesNotMatch(log, /\/kick|\/admin/);
  assert.equal((await type("/ban Wren 1d spite")).log, "Your role does not allow that.");
  assert.equal((await type("/ignore Nobody")).log, "There is no such player.");
});

test("/report names a player's last line, and /ignore takes theirs out of every tab", async (t) => {
  const { type, game } = await startTyping(t);
  const { chat } = game;
  chat.hear({ channel: Channel.WORLD, from: "Old Tom", text: "first", id: 7 });
  chat.hear({ channel: Channel.WHISPER, from: "Old Tom", text: "last", id: 8 });
  chat.hear({ channel: Channel.WHISPER, from: "Wren", to: "Old Tom", text: "stop", id: 9 });
  assert.deepEqual((await type("/report old tom so rude")).posts, [["report", { line: 8, reason: "so rude" }]]);
  assert.match((await type("/report Juno")).log, /Nobody of that name/);

  await type("/ignore Old Tom");
  const spoken = Object.values(chat.tabs).flatMap(({ lines }) => lines.filter(({ from }) => from));
  assert.deepEqual([...new Set(spoken.map(({ text }) => text))], ["stop"]);
  assert.equal(chat.tabs.whispers.unread, 0);
});

test("/trade invites a player in view, by name or as the target", async (t) => {
  const { type, game, hear, takeSent } = await startTyping(t);
  await hear({ profiles: [{ id: 13, name: "Old Tom" }], moments: [{ arrivals: [{ id: 13 }] }] });
  await type('/trade "old tom"');
  assert.match((await type("/trade Juno")).log, /name a player in view/);
  game.select(13);
  await type("/trade");
  assert.deepEqual(takeSent(), [
    ["invite", 13],
    ["invite", 13],
  ]);
  assert.equal(commandIn("/trader"), undefined);
});
