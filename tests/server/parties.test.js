/** @file Parties through sockets. tests/unit/social/ has what takes minutes, or a lost letter. */

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { entityOfMember } from "../../web/src/net/model.js";
import { Channel, NewsKind } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { formParty, hears, learns, member, petition, players, refusalOf, says, whispers } from "../support/company.js";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { succeeds } from "../support/http.js";

let daemon = await startDaemon({ args: drawArena({ yard: ["F@.D"], forest: ["@..."], den: ["@p"] }) });
after(() => daemon.stop());
const admin = member(daemon, "Chief", "admin");

const namesIn = ({ bot }) => bot.model.party?.members.map(({ name }) => name);
const frameOf = ({ bot }, { name }) => bot.model.party?.members.find((each) => each.name === name);
const refusal = (player, action, name) => refusalOf(player, petition(player, action, name));

describe("parties", { concurrency: true }, () => {
  test("a party forms, passes its lead, loses members and ends", async () => {
    const [ada, bea, cyd] = await players(daemon, "Ada", "Bea", "Cyd");
    petition(ada, "INVITE", " bea");
    assert.equal((await bea.bot.until(() => bea.bot.model.invitation)).inviter, "Ada");
    await learns(ada, "PARTY_INVITED", bea);
    assert.equal(await refusal(ada, "INVITE", "Bea"), "ALREADY_INVITED");
    assert.equal(await refusal(bea, "ACCEPT", "Cyd"), "NO_INVITATION");
    petition(bea, "DECLINE", "Ada");
    await learns(ada, "PARTY_DECLINED", bea);
    await bea.bot.until(() => !bea.bot.model.invitation);
    assert.equal(await refusal(bea, "ACCEPT", "Ada"), "NO_INVITATION");

    await formParty(ada, bea, cyd);
    assert.deepEqual([namesIn(cyd), cyd.bot.model.party.you], [["Ada", "Bea", "Cyd"], 2]);
    assert.equal(entityOfMember(cyd.bot.model, frameOf(cyd, ada)), cyd.bot.sees("Ada"));
    assert.equal(await refusal(bea, "REMOVE", "Cyd"), "NOT_LEADER");
    assert.equal(await refusal(ada, "REMOVE", "Chief"), "NOT_A_MEMBER");
    assert.equal(await refusal(ada, "INVITE", "Chief"), "PLAYER_OFFLINE");
    assert.equal(await refusal(ada, "INVITE", "Nobody"), "NO_SUCH_PLAYER");
    assert.equal(await refusal(ada, "INVITE", "Ada"), "NOT_YOURSELF");
    assert.equal(await refusal(ada, "INVITE", "Cyd"), "HAS_A_PARTY");

    petition(ada, "PASS_LEAD", "cyd");
    await cyd.bot.until(() => cyd.bot.model.party.leader === 2);
    petition(cyd, "REMOVE", "Ada");
    await learns(ada, "PARTY_REMOVED", ada);
    await ada.bot.until(() => !ada.bot.model.party);
    assert.equal(await ada.bot.do({ say: { channel: Channel.PARTY, text: "Wait" } }), "NOT_IN_PARTY");
    petition(cyd, "LEAVE");
    await bea.bot.until(() => !bea.bot.model.party);
  });

  test("a portal, a reconnection and a rename leave a party whole, and its frames follow", async () => {
    const [dov, eli] = await players(daemon, "Dov", "Eli");
    await formParty(dov, eli);
    const { party } = dov.bot.model.party;
    await eli.bot.takePortal(0, 0);
    assert.deepEqual([eli.bot.model.welcome.party, namesIn(eli)], [party, ["Dov", "Eli"]]);
    await eli.bot.walkTo(2, 0);
    await dov.bot.until(() => frameOf(dov, eli).zone === "arena:forest" && frameOf(dov, eli).frame.x === 2);
    assert.deepEqual(frameOf(dov, eli).frame, { member: 1, health: 100, max_health: 100, x: 2, y: 0 });

    eli.bot.leave();
    await dov.bot.until(() => frameOf(dov, eli).away);
    eli.bot = await Bot.enter(daemon, eli.bot.cookie);
    await dov.bot.until(() => !frameOf(dov, eli).away);
    await eli.bot.until(() => eli.bot.model.party?.party === party);
    await succeeds(admin.post("/api/admin/rename", { player: eli.id, name: "Elias" }));
    await dov.bot.until(() => namesIn(dov).includes("Elias"));
    assert.deepEqual(
      dov.bot.news.map(({ kind }) => kind),
      [NewsKind.PARTY_INVITED, NewsKind.PARTY_JOINED],
    );
  });

  test("a member who strikes no blow gets experience, and a pile of the gold", async () => {
    const pair = await players(daemon, "Fay", "Gus");
    await formParty(...pair);
    await Promise.all(pair.map(({ bot }) => bot.takePortal(3, 0)));
    const [fay, gus] = pair.map(({ bot }) => bot);
    assert.equal(await fay.do({ attack: fay.sees("packrat").id }), undefined);
    await gus.until(() => gus.model.holdings.experience === 1);

    const own = () => [...gus.model.entities.values()].find(({ drop }) => drop && !drop.barred_ms);
    const gold = gus.count("gold");
    await gus.do({ interact: (await gus.until(own)).id });
    await gus.until(() => gus.count("gold") > gold);
    assert.ok([3, 4].includes(gus.count("gold") - gold));
  });

  test("party chat crosses zones to members alone, and a report of it has only the party's lines", async () => {
    const [hal, ida, jo] = await players(daemon, "Hal", "Ida", "Jo");
    await formParty(hal, ida);
    await ida.bot.takePortal(0, 0);
    await says(ida, Channel.PARTY, "Ready?");
    await says(hal, Channel.NEARBY, "Good day");
    const line = await says(hal, Channel.PARTY, "Rude words");
    assert.deepEqual([(await hears(ida, "Rude words")).id, line.speaker], [line.id, 0]);
    await whispers(hal, "That is all", jo);
    await hears(jo, "That is all");
    assert.ok(jo.bot.chat.every(({ channel }) => channel !== Channel.PARTY));

    await succeeds(ida.post("/api/report", { line: line.id }));
    const { items } = await succeeds(admin.get(`/api/admin/reports?player=${hal.id}`));
    const { context } = await succeeds(admin.get(`/api/admin/report?id=${items[0].id}`));
    assert.deepEqual(
      context.map(({ channel, text }) => `${channel}: ${text}`),
      ["party: Ready?", "party: Rude words"],
    );
  });

  test("one who is ignored cannot invite, unawares, and one who is muted cannot invite or chat", async () => {
    const [kit, lou, pest] = await players(daemon, "Kit", "Lou", "Pest");
    await succeeds(kit.post("/api/ignore", { player: pest.id }));
    petition(pest, "INVITE", "Kit");
    await learns(pest, "PARTY_INVITED", kit);
    assert.equal(await refusal(kit, "ACCEPT", "Pest"), "NO_INVITATION");

    await formParty(lou, kit, pest);
    await says(pest, Channel.PARTY, "Boo");
    await says(lou, Channel.PARTY, "Hush");
    await hears(kit, "Hush");
    assert.ok(!kit.bot.chat.some(({ text }) => text === "Boo"));

    await succeeds(admin.post("/api/admin/mute", { player: pest.id, reason: "noise" }));
    await pest.bot.until(() => pest.bot.notices.length);
    assert.equal(await pest.bot.do({ say: { channel: Channel.PARTY, text: "Boo" } }), "MUTED");
    assert.equal(await refusal(pest, "INVITE", "Chief"), "MUTED");
    petition(pest, "LEAVE");
    await learns(lou, "PARTY_LEFT", pest);
  });
});

test("a party outlasts a restart, and is then no longer on disk", async () => {
  const pair = await players(daemon, "Mo", "Ned");
  await formParty(...pair);
  await daemon.stop();
  daemon = await daemon.startAgain();
  assert.equal(sql(daemon, "SELECT count(*) FROM party_member"), "0");
  for (const each of pair) each.bot = await Bot.enter(daemon, each.bot.cookie);
  const [mo, ned] = pair;
  await mo.bot.until(() => frameOf(mo, ned)?.away === false);
  assert.deepEqual([namesIn(mo), ned.bot.model.welcome.party], [["Mo", "Ned"], mo.bot.model.party.party]);
});
