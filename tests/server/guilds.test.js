import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { Channel, NoticeKind, TiesRank } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { hears, learns, member, player, players, poll, says, whispers } from "../support/company.js";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { foundGuild, withExtras } from "../support/fellows.js";
import { refused, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { auditOf, seedVisitors } from "../support/staff.js";

const daemon = await startDaemon({ args: drawArena({ yard: ["F@"], forest: ["@."] }) });
after(() => daemon.stop());
const admin = member(daemon, "Chief", "admin");

const cast = (...names) =>
  seedVisitors(
    daemon,
    names.map((name) => ({ name })),
  );
const act = (visitor, deed, fields) => visitor.post(`/api/guild/${deed}`, fields);
const guildOf = async (visitor) => (await succeeds(visitor.get("/api/guild"))).guild;
const ranksIn = async (visitor) => (await guildOf(visitor)).members.map((each) => `${each.rank} ${each.player_name}`);
const tiesOf = ({ bot }, check) => bot.until(() => bot.model.ties && check(bot.model.ties) && bot.model.ties);
const guildSeenOn = ({ bot }, { name }) => bot.model.profiles.get(bot.sees(name)?.id)?.guild;

describe("guilds", { concurrency: true }, () => {
  test("an invitation, the guild's name, its message and a removal all reach those who are playing", async () => {
    const [ada, bea] = await players(daemon, "Ada", "Bea");
    const id = await foundGuild("  The  Overdue ", ada);
    await bea.bot.until(() => guildSeenOn(bea, ada) === "The Overdue");
    await refused(act(bea, "join", { guild: id }), "not_invited");
    await succeeds(act(ada, "invite", { player: "bea" }));
    const { guild_invitations } = await tiesOf(bea, (ties) => ties.guild_invitations.length);
    assert.deepEqual(guild_invitations, [{ player: ada.id, name: "Ada", guild: id, guild_name: "The Overdue" }]);
    assert.deepEqual(await succeeds(act(bea, "join", { guild: id })), { id, name: "The Overdue" });
    await learns(ada, "GUILD_JOINED", bea);

    await succeeds(act(ada, "message", { text: "<b>Return your books</b>" }));
    await tiesOf(bea, (ties) => ties.message === "<b>Return your books</b>" && ties.rank === TiesRank.RECRUIT);
    await bea.bot.takePortal(0, 0);
    assert.deepEqual([bea.bot.model.ties.guild, guildSeenOn(bea, bea)], [id, "The Overdue"]);
    await poll(ada, "/api/guild", ({ guild }) => guild.members[1].zone_name === "forest");

    await succeeds(act(ada, "remove", { player: bea.id }));
    await tiesOf(bea, (ties) => !ties.guild);
    assert.equal(guildSeenOn(bea, bea), "");
    assert.equal(await bea.bot.do({ say: { channel: Channel.GUILD, text: "Why?" } }), "NOT_IN_GUILD");
  });

  test("guild chat crosses zones to members who do not ignore it, and is reported with its own lines", async () => {
    const [cyd, dov, eli, rival] = ["Cyd", "Dov", "Eli", "Rival"].map((name) => member(daemon, name));
    await foundGuild("Talkers", cyd, dov, eli);
    await foundGuild("Rivals", rival);
    await succeeds(eli.post("/api/ignore", { player: cyd.id }));
    await Promise.all(
      [cyd, dov, eli, rival].map(async (each) => (each.bot = await Bot.enter(daemon, each.cookieHeader()))),
    );
    await dov.bot.takePortal(0, 0);
    await says(rival, Channel.GUILD, "Secrets");
    const line = await says(cyd, Channel.GUILD, "Rude words");
    await hears(dov, "Rude words");
    await says(dov, Channel.GUILD, "Steady on");
    await hears(eli, "Steady on");
    await whispers(rival, "Anything?", rival);
    const heard = ({ bot }) => bot.chat.filter(({ channel }) => channel === Channel.GUILD).map(({ text }) => text);
    assert.deepEqual([heard(eli), heard(rival)], [["Steady on"], ["Secrets"]]);

    await succeeds(dov.post("/api/report", { line: line.id }));
    const { items } = await succeeds(admin.get(`/api/admin/reports?player=${cyd.id}`));
    const { context } = await succeeds(admin.get(`/api/admin/report?id=${items[0].id}`));
    assert.deepEqual(
      context.map(({ channel, text }) => `${channel}: ${text}`),
      ["guild: Rude words", "guild: Steady on"],
    );
  });

  test("each rank may do what it should, and only to those below it", async () => {
    const [leader, officer, regular, recruit, stranger] = cast("Lee", "Oda", "Reg", "Rue", "Sam");
    const id = await foundGuild("Ranks", leader, officer, regular, recruit);
    const rank = (by, { id: whom }, to) => act(by, "rank", { player: whom, rank: to });
    await succeeds(rank(leader, officer, "officer"));
    await succeeds(rank(officer, regular, "member"));

    await refused(act(stranger, "leave"), "not_in_guild");
    await refused(act(recruit, "found", { name: "Splitters" }), "already_in_guild");
    await refused(act(recruit, "invite", { player: stranger.id }), "rank_too_low");
    await refused(act(regular, "invite", { player: recruit.id }), "already_in_guild");
    for (const deed of ["remove", "rank", "message"])
      await refused(act(regular, deed, { player: recruit.id, rank: "recruit", text: "" }), "rank_too_low");
    await refused(rank(officer, regular, "officer"), "rank_too_low");
    await refused(rank(officer, leader, "recruit"), "rank_too_low");
    await refused(rank(officer, regular, "member"), "already_decided");
    await refused(rank(officer, regular, "emperor"), "bad_request");
    await refused(act(officer, "remove", { player: leader.id }), "rank_too_low");
    await refused(act(officer, "remove", { player: stranger.id }), "not_a_member");
    await refused(act(officer, "disband"), "rank_too_low");

    for (const end of [
      () => act(stranger, "decline", { guild: id }),
      () => act(officer, "remove", { player: stranger.id }),
    ]) {
      await succeeds(act(regular, "invite", { player: stranger.id }));
      await succeeds(end());
      await refused(act(stranger, "join", { guild: id }), "not_invited");
    }
    await succeeds(rank(leader, recruit, "leader"));
    assert.deepEqual(await ranksIn(leader), ["leader Rue", "officer Lee", "officer Oda", "member Reg"]);
    await succeeds(act(recruit, "disband"));
    assert.equal(await guildOf(leader), null);
  });

  test("the lead passes on when the leader is deleted, is banned for ever or leaves, and the last ends it", async () => {
    const [first, early, late, officer] = cast("First", "Early", "Late", "Officer");
    await foundGuild("Heirs", first, early, late, officer);
    await succeeds(act(first, "rank", { player: officer.id, rank: "officer" }));
    sql(daemon, `PRAGMA foreign_keys = ON; DELETE FROM account WHERE id = ${first.id}`);
    assert.deepEqual(await ranksIn(late), ["leader Officer", "recruit Early", "recruit Late"]);
    await succeeds(admin.post("/api/admin/ban", { player: officer.id, reason: "abuse" }));
    await succeeds(act(early, "leave"));
    assert.deepEqual(await ranksIn(late), ["leader Late", "recruit Officer"]);
    await succeeds(act(late, "remove", { player: officer.id }));
    await succeeds(act(late, "leave"));
    await foundGuild("Heirs", early);
  });

  test("a name is checked as a player's is, and the muted and the ignored cannot put words before others", async () => {
    const [founder, pest, other] = cast("Founder", "Pest", "Other");
    await foundGuild("Alliance", founder);
    for (const [name, code] of Object.entries({
      AIIiance: "name_taken",
      ALLIANCE: "name_taken",
      "<b>": "name_characters",
      A: "name_length",
    }))
      await refused(act(pest, "found", { name }), code);

    const id = await foundGuild("Pests", pest);
    await succeeds(other.post("/api/ignore", { player: pest.id }));
    await succeeds(act(pest, "invite", { player: other.id }));
    assert.deepEqual((await succeeds(other.get("/api/guild"))).invitations, []);
    await refused(act(other, "join", { guild: id }), "not_invited");
    await succeeds(act(pest, "message", { text: "Boo" }));
    await succeeds(admin.post("/api/admin/mute", { player: pest.id, reason: "noise" }));
    assert.equal((await guildOf(pest)).message, "");
    await refused(act(pest, "invite", { player: other.id }), "muted");
    await refused(act(pest, "message", { text: "Boo" }), "muted");
    await succeeds(act(pest, "leave"));
    await refused(act(pest, "found", { name: "Boo" }), "muted");
  });

  test("no member's invitation replaces, hides or ends another's", async () => {
    const [host, nag, second, guest] = cast("Host", "Nag", "Second", "Guest");
    const id = await foundGuild("Hosts", host, nag, second);
    sql(daemon, `UPDATE guild_member SET rank = 1 WHERE guild = ${id} AND rank = 0`);
    await succeeds(guest.post("/api/ignore", { player: nag.id }));
    const shown = async () => (await succeeds(guest.get("/api/guild"))).invitations.map((each) => each.player_name);
    for (const sender of [nag, host, nag, second]) await succeeds(act(sender, "invite", { player: guest.id }));
    assert.deepEqual([await shown(), (await guildOf(nag)).invited.length], [["Host"], 1]);
    await succeeds(act(second, "leave"));
    assert.deepEqual(await shown(), ["Host"]);
    await succeeds(act(guest, "join", { guild: id }));
  });

  test("anyone can report a guild's name, and a member its message, as they saw it", async () => {
    const [boss, scribe, meek] = cast("Boss", "Scribe", "Meek");
    const passer = await player(daemon, "Passer");
    const id = await foundGuild("Foul Words", boss, scribe, meek);
    await succeeds(act(boss, "rank", { player: scribe.id, rank: "officer" }));
    await succeeds(act(scribe, "message", { text: "Fouler" }));
    const report = (by, fields) => by.post("/api/report", { guild: "foul words", ...fields });
    for (const message of [undefined, "Fouler", undefined, "Fouler"])
      await succeeds(report(message ? meek : passer, { message }));
    await refused(report(passer, { message: "Fouler" }), "not_found");
    await refused(report(meek, { message: "Forged" }), "not_found");
    await refused(report(meek, { guild: "Fair Words" }), "not_found");
    await refused(report(meek, { line: 1 }), "bad_request");
    await refused(report(boss), "not_yourself");

    await succeeds(admin.post("/api/admin/guild/rename", { id, name: "Fair Words" }));
    const against = async (accused) => (await succeeds(admin.get(`/api/admin/reports?player=${accused.id}`))).items;
    const reports = [...(await against(boss)), ...(await against(scribe))];
    assert.deepEqual(
      reports.map(({ kind, text, guild, guild_name }) => [kind, text, guild, guild_name]),
      [
        ["guild_name", "Foul Words", id, "Fair Words"],
        ["guild_message", "Fouler", id, "Fair Words"],
      ],
    );
    await succeeds(admin.post("/api/admin/report/close", { id: reports[0].id, outcome: "upheld" }));
    assert.equal((await passer.bot.until(() => passer.bot.notices[0])).subject, "Foul Words");
  });

  test("staff find, rename and disband a guild, which is audited, and its leader is told why", async () => {
    const rogue = await player(daemon, "Rogue");
    const id = await foundGuild("Rude Name", rogue);
    const { items } = await succeeds(admin.get("/api/admin/guilds?search=UDE+n"));
    assert.deepEqual(
      items.map((each) => [each.id, each.members, each.player_name]),
      [[id, 1, "Rogue"]],
    );
    await succeeds(admin.post("/api/admin/guild/rename", { id, name: "Polite Name", reason: "rude" }));
    await rogue.bot.until(() => guildSeenOn(rogue, rogue) === "Polite Name");
    assert.equal((await succeeds(admin.get(`/api/admin/guild?id=${id}`))).name, "Polite Name");
    await succeeds(admin.post("/api/admin/guild/disband", { id, reason: "worse" }));
    await refused(admin.post("/api/admin/guild/disband", { id }), "not_found");

    await rogue.bot.until(() => rogue.bot.notices.length === 2);
    assert.deepEqual(
      rogue.bot.notices.map(({ kind, reason }) => [kind, reason]),
      [
        [NoticeKind.GUILD_RENAMED, "rude"],
        [NoticeKind.GUILD_DISBANDED, "worse"],
      ],
    );
    assert.deepEqual(
      auditOf(daemon, "Rogue").map(({ action, detail }) => [action, detail]),
      [
        ["rename_guild", { guild: id, name: "Rude Name", reason: "rude", to: "Polite Name" }],
        ["disband_guild", { guild: id, name: "Polite Name", reason: "worse" }],
      ],
    );
  });

  test("members, invitations, the message and fetches of the roster are bounded", async () => {
    const [leader, last, late, spare] = cast("Big", "Last", "Too Late", "Spare");
    const [most, invited] = limits("A guild");
    const id = await foundGuild("Multitude", leader);
    withExtras(daemon, most - 2, `INSERT INTO guild_member SELECT id, ${id}, 0, 0 FROM extras`);
    const invitation = `${id}, id, ${leader.id}, ${Date.now() + 60000}`;
    withExtras(daemon, invited - 2, `INSERT INTO guild_invitation SELECT ${invitation} FROM extras`);
    const limitOf = async (request) => (await refused(request, "limit_reached")).json.error.limit;
    for (const guest of [last, late]) await succeeds(act(leader, "invite", { player: guest.id }));
    assert.equal(await limitOf(act(leader, "invite", { player: spare.id })), invited);
    await succeeds(act(last, "join", { guild: id }));
    assert.equal(await limitOf(act(late, "join", { guild: id })), most);
    assert.equal((await guildOf(last)).members.length, most);

    const text = "é".repeat(limit("A message of the day"));
    await refused(act(leader, "message", { text: `${text}!` }), "bad_text");
    for (let i = 0; i < limit("Changes of that message, by guild"); i++)
      await succeeds(act(leader, "message", { text }));
    await refused(act(leader, "message", { text }), "too_many");

    let fetches = 0;
    while (!(await spare.get("/api/guild")).code) assert.ok(++fetches < 1000);
    assert.ok(fetches >= limit("Fetches of a roster, by account"));
  });
});

test("the quiet time holds for guilds and friends", async () => {
  const [newcomer] = cast("Newcomer");
  sql(daemon, `UPDATE account SET created_ms = ${Date.now()} WHERE id = ${newcomer.id}`);
  await succeeds(admin.post("/api/admin/policy/set", { quiet_minutes: 5 }));
  await refused(act(newcomer, "found", { name: "Spam Dot Com" }), "too_new");
  await refused(newcomer.post("/api/friends/add", { player: admin.id }), "too_new");
});
