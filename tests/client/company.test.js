/** @file The client's side of parties, friends and guilds. */

import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { guildChoices, partyChoices } from "../../web/src/company/logic/choices.js";
import { answerRequest } from "../../web/src/company/logic/deeds.js";
import { PARTY_MAX, matesOf } from "../../web/src/company/logic/party.js";
import { RANKS } from "../../web/src/company/logic/ranks.js";
import { FRIENDS, GUILD, Roll, inOrder } from "../../web/src/company/logic/roll.js";
import { say, targetFriend } from "../../web/src/game/actions.js";
import { commandIn, runCommand } from "../../web/src/game/commands.js";
import { Channel, NewsKind, PartyRequestAction, TiesRank } from "../../web/src/net/protocol.js";
import { limit } from "../support/limits.js";
import { CATALOGUE, WELCOME, updateOf } from "./fixtures.js";
import { startGame } from "./rigs.js";
import { plain } from "./workshop.js";

const JUNO = 13;
const TIES = { guild: 4, guild_name: "Hens", rank: TiesRank.MEMBER, message: "Cluck" };
const JUNO_IN_VIEW = {
  profiles: [{ id: JUNO, name: "Juno", max_health: 50 }],
  moments: [{ arrivals: [{ id: JUNO, x: 12, y: 5, wounds: 10 }] }],
};

const memberOf = (name, fields) => ({ name, zone: "core:field", frame: { health: 30, max_health: 50 }, ...fields });
const partyOf = (...others) => ({ party: 9, members: [memberOf("Wren"), ...others] });
const newsOf = (kind, fields) => ({ kind: NewsKind[kind], ...fields });
const logOf = ({ chat }, tab = "all") => chat.tabs[tab].lines.map(({ text }) => plain(text));

test("a member's frame says how they stand, from the freshest word of them", async (t) => {
  const { game, hear } = await startGame(t);
  const others = [
    memberOf("Juno"),
    memberOf("Ada"),
    memberOf("Bea", { zone: "core:cave" }),
    memberOf("Cy", { away: true }),
  ];
  await hear({ ...JUNO_IN_VIEW, fellowship: partyOf(...others) });
  const standings = () =>
    matesOf(game.model, CATALOGUE).map(({ state, health, id, tile }) => [state, health, id, tile?.x]);
  assert.deepEqual(standings().slice(1), [
    ["near", 40, JUNO, 12],
    ["far", 30, 0, 0],
    ["elsewhere", 30, 0, undefined],
    ["offline", 30, 0, undefined],
  ]);
  await hear({ frames: [{ member: 2, health: 0, max_health: 50, x: 70 }], vitals: { health: 7, max_health: 60 } });
  assert.deepEqual(standings()[2], ["fallen", 0, 0, 70]);
  assert.equal(standings()[0][1], 7);
});

test("a member in another copy of the player's instance has no place on its map", async (t) => {
  const { game, hear } = await startGame(t);
  const members = [memberOf("Wren", { copy: 2 }), memberOf("Ada", { copy: 2 }), memberOf("Bea", { copy: 1 })];
  await hear({ fellowship: { party: 9, members } });
  const [, ada, bea] = matesOf(game.model, CATALOGUE);
  assert.deepEqual([ada.state, bea.state, bea.tile], ["far", "apart", undefined]);
});

test("a party that has gone while the player was away is explained, and one that was restored is not", async (t) => {
  const { game, hear } = await startGame(t);
  await hear({ fellowship: partyOf(memberOf("Juno")) });
  await hear({ ...WELCOME, welcome: { ...WELCOME.welcome, party: 10 } });
  assert.deepEqual(logOf(game), []);
  await hear({ fellowship: { ...partyOf(memberOf("Juno")), party: 10 } });
  await hear(WELCOME);
  await hear(WELCOME);
  assert.match(logOf(game).join("\n"), /^You are no longer in a party\..*$/);
});

test("the key that chooses a player takes the party before a stranger who is nearer", async (t) => {
  const { game, hear } = await startGame(t);
  await hear({ profiles: [{ id: 14, name: "Pip" }], moments: [{ arrivals: [{ id: 14, x: 6, y: 5 }] }] });
  await hear({ ...JUNO_IN_VIEW, fellowship: partyOf(memberOf("Juno")) });
  game.stage.scene.advance(performance.now() + 1000);
  targetFriend(game);
  assert.equal(game.target, JUNO);
});

test("a player's menu offers what the party's size and lead allow", async (t) => {
  const { game, hear } = await startGame(t);
  const offered = (name, isOffline) => partyChoices(game, { name, isOffline });
  assert.deepEqual([offered("Juno"), offered("Juno", true)], [["inviteToParty"], []]);
  await hear({ fellowship: partyOf(memberOf("Juno")) });
  assert.deepEqual(offered("Juno"), ["passLead", "removeFromParty"]);
  assert.equal(PARTY_MAX, limit("A party"));
  await hear({ fellowship: { ...partyOf(...["Juno", "Ada", "Bea", "Cy"].map((name) => memberOf(name))), leader: 1 } });
  assert.deepEqual([offered("Juno"), offered("Pip")], [[], []]);
});

test("each rank is offered what it may do to each other", async (t) => {
  const { game, hear } = await startGame(t);
  const offered = () => [undefined, ...RANKS].map((rank) => guildChoices(game, { name: "Juno", rank }).join(" "));
  const expected = {
    RECRUIT: ["", "", "", "", ""],
    MEMBER: ["inviteToGuild", "", "", "", ""],
    OFFICER: ["inviteToGuild", "member removeFromGuild", "recruit removeFromGuild", "", ""],
    LEADER: [
      "inviteToGuild",
      "member officer leader removeFromGuild",
      "recruit officer leader removeFromGuild",
      "recruit member leader removeFromGuild",
      "",
    ],
  };
  assert.deepEqual(offered(), expected.RECRUIT);
  for (const [rank, choices] of Object.entries(expected)) {
    await hear({ ties: { ...TIES, rank: TiesRank[rank] } });
    assert.deepEqual(offered(), choices, rank);
  }
});

test("the party's tab is for members, and a line begun in it never becomes public", async (t) => {
  const { game, hear, takeSent } = await startGame(t);
  const { chat } = game;
  assert.ok(!chat.shownTabs.includes("party") && !chat.shownTabs.includes("guild"));
  await hear({ fellowship: partyOf(memberOf("Juno")) });
  assert.ok(chat.shownTabs.includes("party"));
  chat.select("party");
  chat.setOpen(true);
  chat.draft = "a secret";
  chat.select("world");
  assert.equal(chat.draft, "");

  chat.select("party");
  await hear({ fellowship: {} });
  say(game, chat.draft);
  assert.deepEqual(takeSent(), [["say", { channel: Channel.PARTY, text: "a secret", to: "" }]]);
  chat.draft = "";
  chat.setOpen(false);
  assert.deepEqual([chat.tab, chat.shownTabs.includes("party")], ["all", false]);
});

test("a portal neither repeats the guild's message nor takes its tab, but a guild lost meanwhile goes", async (t) => {
  const { game, hear } = await startGame(t);
  await hear({ ties: TIES });
  game.chat.select("guild");
  await hear(WELCOME);
  await hear({ ties: TIES });
  assert.equal(game.chat.tab, "guild");
  assert.deepEqual(logOf(game, "guild"), ["You are a member of Hens.", "Message of the day: “Cluck”"]);

  await hear(WELCOME);
  game.company.hear(updateOf({}), performance.now() + 5000);
  assert.deepEqual([game.chat.tab, logOf(game).at(-1)], ["all", "You are no longer in Hens."]);
});

test("news is told in the second person to its subject, and what only changes a list not at all", async (t) => {
  const { game, hear } = await startGame(t);
  const news = [
    newsOf("PARTY_LEADS", { name: "Wren" }),
    newsOf("FRIEND_MOVED", { name: "Juno" }),
    newsOf("GUILD_STIRRED"),
    newsOf("GUILD_RANKED", { name: "Juno", rank: TiesRank.OFFICER }),
  ];
  await hear({ news });
  assert.deepEqual(logOf(game), ["You now lead the party.", "Juno is now an officer of the guild."]);
});

test("a request that is put off waits in the window, and a party's is asked first", async (t) => {
  const { game, hear } = await startGame(t);
  const { company } = game;
  const ties = { friend_requests: [{ name: "Ada" }, { name: "Bea" }] };
  await hear({ ties, fellowship: { inviter: "Juno" } });
  assert.equal(company.prompted.accept, "joinParty");
  await hear({ fellowship: {} });
  company.postpone("friends");
  await hear(WELCOME);
  await hear({ ties });
  assert.deepEqual([company.prompted, company.requests.length], [undefined, 2]);
  await hear({ ties: { friend_requests: [{ name: "Cy" }, ...ties.friend_requests] } });
  assert.equal(company.prompted.about.name, "Cy");
});

test("an answer is only ever for the request that the player could have read", async (t) => {
  let nowMs = 0;
  t.mock.method(performance, "now", () => nowMs);
  const world = await startGame(t);
  const { game, hear, takeSent } = world;
  const { company } = game;
  const accept = () => (answerRequest(game, company.prompted, "accept"), takeSent().map(([, { name }]) => name));
  await hear({ ties: { friend_requests: [{ name: "Ada" }] } });
  await hear({ ties: { friend_requests: [{ name: "Bea" }, { name: "Ada" }] }, fellowship: { inviter: "Juno" } });
  assert.equal(company.prompted.about.name, "Ada");
  company.postpone("friends");

  nowMs += 5000;
  await hear({ fellowship: { inviter: "Pip" } });
  assert.deepEqual([accept(), (await type(world, "/party accept")).sent], [[], []]);
  nowMs += 1000;
  assert.deepEqual(accept(), ["Pip"]);
  company.setWindowOpen(true);
  assert.equal(company.prompted, undefined);
});

test("an invitation that was put off stays so through a portal, and goes if it lapsed meanwhile", async (t) => {
  const { game, hear } = await startGame(t);
  const { company } = game;
  await hear({ fellowship: { inviter: "Juno" } });
  company.postpone("party");
  await hear(WELCOME);
  await hear({ fellowship: { inviter: "Juno" } });
  assert.deepEqual([company.prompted, company.requests.length], [undefined, 1]);
  await hear(WELCOME);
  company.hear(updateOf({}), performance.now() + 5000);
  assert.deepEqual(company.requests, []);
});

/** Types a command, gives `isSure` to any question, and resolves with what it sent and whether it asked. */
async function type({ game, takeSent }, typed, isSure = true) {
  const posts = [];
  const call = async (path, body) => (posts.push([path.slice("/api/".length), body]), { player_name: body.player });
  const running = runCommand(commandIn(typed), typed, { call, game, account: { permissions: [] } });
  const { doubt } = game.company;
  doubt?.answer(isSure);
  await running;
  return { sent: [...posts, ...takeSent()], asked: Boolean(doubt) };
}

test("each command asks for what was typed, and one that destroys does nothing until it is confirmed", async (t) => {
  const world = await startGame(t);
  await world.hear({
    fellowship: { inviter: "Pip" },
    ties: {
      friend_requests: [{ name: "Ada" }],
      guild_invitations: [{ name: "Juno", guild: 4, guild_name: "Old Hens" }],
    },
  });
  const party = (action, name = "") => ["party", { action: PartyRequestAction[action], name }];
  const harmless = {
    "/invite Old Tom": party("INVITE", "Old Tom"),
    "/party Accept": party("ACCEPT", "Pip"),
    "/party decline pip": party("DECLINE", "Pip"),
    "/party lead Juno": party("PASS_LEAD", "Juno"),
    "/friend add 1234": ["friends/add", { player: "1234" }],
    "/friend remove ada": ["friends/remove", { player: "ada" }],
    "/guild found Old Hens": ["guild/found", { name: "Old Hens" }],
    "/guild accept": ["guild/join", { guild: 4 }],
    "/guild decline old hens": ["guild/decline", { guild: 4 }],
    "/guild invite Juno": ["guild/invite", { player: "Juno" }],
    "/guild rank Old Member Officer": ["guild/rank", { player: "Old Member", rank: "officer" }],
    "/guild message Meet at /noon": ["guild/message", { text: "Meet at /noon" }],
  };
  const destructive = {
    "/party leave": party("LEAVE"),
    "/party remove Juno": party("REMOVE", "Juno"),
    "/friend remove Juno": ["friends/remove", { player: "Juno" }],
    "/guild leave": ["guild/leave", {}],
    "/guild disband": ["guild/disband", {}],
    "/guild remove Juno": ["guild/remove", { player: "Juno" }],
    "/guild rank Juno leader": ["guild/rank", { player: "Juno", rank: "leader" }],
    "/guild report Old Hens": ["report", { guild: "Old Hens", message: undefined }],
    "/guild message": ["guild/message", { text: "" }],
  };
  for (const [typed, sent] of Object.entries(harmless))
    assert.deepEqual(await type(world, typed), { sent: [sent], asked: false }, typed);
  for (const [typed, sent] of Object.entries(destructive)) {
    assert.deepEqual(await type(world, typed, false), { sent: [], asked: true }, typed);
    assert.deepEqual((await type(world, typed)).sent, [sent], typed);
  }
  const wrong = [
    "/party",
    "/party hello",
    "/party constructor",
    "/party leave me be",
    "/guild rank Juno king",
    "/guild accept Cats",
    "/party accept Juno",
    "/invite",
  ];
  for (const typed of wrong) {
    assert.deepEqual(await type(world, typed), { sent: [], asked: false }, typed);
    assert.equal(world.game.chat.tabs.all.lines.at(-1).unsent, typed);
  }
});

/** A list whose fetches the test answers. */
function rollOf(game, source) {
  const fetches = [];
  const roll = new Roll(
    { game, call: () => new Promise((resolve, reject) => fetches.push({ resolve, reject })) },
    source,
  );
  const people = () => ["Ada", "Bea"].map((player_name, player) => ({ player, player_name, zone_name: null }));
  const answer = () => (fetches.shift().resolve({ friends: people(), guild: { members: people() } }), settle());
  const shown = (search = "") => inOrder(source.peopleOf(roll.answer), search).map(({ player_name }) => player_name);
  return { roll, fetches, answer, shown };
}

test("the list of friends follows presence without a fetch", async (t) => {
  const { game, hear } = await startGame(t);
  const { roll, fetches, answer, shown } = rollOf(game, FRIENDS);
  roll.watch();
  await hear({ news: [newsOf("FRIEND_CAME", { player: 1, zone_name: "Cave" })] });
  await answer();
  assert.deepEqual([shown(), shown("cav")], [["Bea", "Ada"], ["Bea"]]);
  await hear({ news: [newsOf("FRIEND_WENT", { player: 1 }), newsOf("PARTY_JOINED")] });
  assert.deepEqual([shown(), fetches.length], [["Ada", "Bea"], 0]);
});

test("a roster is fetched again while it is on show, with one fetch on its way at a time", async (t) => {
  const { game, hear } = await startGame(t);
  const { roll, fetches, answer, shown } = rollOf(game, GUILD);
  const timers = new Set();
  t.mock.method(globalThis, "setInterval", (run) => (timers.add(run), run));
  t.mock.method(globalThis, "clearInterval", (run) => timers.delete(run));
  const stop = roll.watch();
  await answer();
  for (const run of timers) run();
  await answer();

  for (const kind of ["GUILD_JOINED", "GUILD_LEFT", "GUILD_STIRRED"]) await hear({ news: [newsOf(kind)] });
  assert.equal(fetches.length, 1);
  await answer();
  fetches.shift().reject(new Error("No answer"));
  await settle();
  assert.deepEqual([roll.fault, shown().length, fetches.length], ["No answer", 2, 0]);
  stop();
  await hear({ ties: TIES });
  assert.deepEqual([fetches.length, timers.size], [0, 0]);
});
