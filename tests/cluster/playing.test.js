/** @file What players and moderators do, between nodes. */

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Channel, Close, NoticeKind } from "../../web/src/net/protocol.js";
import { Cluster } from "../support/cluster.js";
import { formParty, hears, learns, member, petition, poll, says, whispers } from "../support/company.js";
import { savedCharacter } from "../support/database.js";
import { befriend, foundGuild } from "../support/fellows.js";
import { refused, succeeds } from "../support/http.js";
import { act, told } from "../support/moderation.js";
import { decideSprite, uploadSprite } from "../support/sheets.js";
import { CAVE, STEP, VAULT, WAY_OUT, arrive, drawShire, dropHerb, enter, farApart, hostOf } from "./shire.js";

describe("across gateways and hosts", { concurrency: 4 }, () => {
  let cluster, moderator;
  before(async () => {
    cluster = await Cluster.start({ args: drawShire() });
    moderator = member(cluster.home, "Warden", "moderator");
    await farApart(cluster, "First", "Second");
  });
  after(() => cluster.stop());

  const profileSeen = ({ bot }, { name }) => bot.model.profiles.get(bot.sees(name)?.id);
  const goesOffline = ({ id }) => poll(moderator, `/api/admin/player?id=${id}`, ({ online }) => !online);

  test("a portal takes a player and their goods there and back, in sight of the rest", async () => {
    const [{ bot: ada }, { bot: bea }] = await farApart(cluster, "Ada", "Bea");
    const herbs = ada.count("herb");
    await ada.confirm(dropHerb(ada));
    await ada.takePortal(...CAVE);
    await bea.until(() => bea.sees("Ada"));
    assert.equal(savedCharacter(cluster.home, "Ada").owner, "arena:cave");
    await ada.confirm(dropHerb(ada));
    await ada.takePortal(...WAY_OUT);
    await bea.until(() => !bea.sees("Ada"));
    await ada.confirm(dropHerb(ada));
    assert.deepEqual([ada.zone, ada.count("herb")], ["arena:yard", herbs - 3]);
  });

  test("a party shares an instance, a stranger has another, and logging out leads to its entrance", async () => {
    const trio = await arrive(cluster, "Cal", "Dee", "Eli");
    const [cal, dee, eli] = trio;
    await formParty(cal, dee);
    await Promise.all(trio.map(({ bot }) => bot.takePortal(...VAULT)));
    await cal.bot.until(() => cal.bot.sees("Dee"));
    assert.deepEqual([eli.bot.zone, eli.bot.sees("Cal")], ["arena:vault", undefined]);
    assert.notEqual(hostOf(cluster, "vault/1"), hostOf(cluster, "vault/2"));

    const moved = await enter(cluster, cal, 1);
    assert.ok(moved.sees("Dee"));
    eli.bot.leave();
    await goesOffline(eli);
    assert.deepEqual((await enter(cluster, eli, 1)).tile, STEP);
  });

  test("whispers arrive and can be reported, and friends see each other come and go", async () => {
    const [fay, gil] = await farApart(cluster, "Fay", "Gil");
    await says(fay, Channel.ZONE, "For the yard");
    await whispers(fay, "Psst", gil);
    const line = await hears(gil, "Psst");
    assert.ok(!gil.bot.chat.some(({ text }) => text === "For the yard"));
    await succeeds(gil.post("/api/report", { line: line.id }));

    await befriend(fay, gil);
    gil.bot.leave();
    await learns(fay, "FRIEND_WENT", gil);
    await enter(cluster, gil, 0);
    await learns(fay, "FRIEND_CAME", gil);
  });

  test("a party forms, talks, follows its members and breaks up", async () => {
    const [hal, ida] = await farApart(cluster, "Hal", "Ida");
    await formParty(hal, ida);
    await says(ida, Channel.PARTY, "Where are you?");
    await hears(hal, "Where are you?");
    const zones = () => new Set(hal.bot.model.party.members.map(({ zone }) => zone));
    await hal.bot.until(() => zones().size === 2);
    await ida.bot.takePortal(...WAY_OUT);
    await hal.bot.until(() => zones().size === 1);
    petition(ida, "LEAVE");
    await hal.bot.until(() => !hal.bot.model.party);
  });

  test("a guild talks, and its name shows on its members", async () => {
    const [jo, kit] = await farApart(cluster, "Jo", "Kit");
    await foundGuild("Lanterns", jo, kit);
    await kit.bot.until(() => profileSeen(kit, kit).guild === "Lanterns");
    await says(kit, Channel.GUILD, "Lights out");
    await hears(jo, "Lights out");
    await kit.bot.takePortal(...WAY_OUT);
    await jo.bot.until(() => profileSeen(jo, kit)?.guild === "Lanterns");
  });

  test("a second login through another gateway replaces the first, and whispers follow it", async () => {
    const [lou, ned] = await farApart(cluster, "Lou", "Ned");
    await ned.bot.confirm(dropHerb(ned.bot));
    for (const gateway of [0, 1]) {
      const earlier = ned.bot;
      ned.bot = await enter(cluster, ned, gateway);
      assert.equal(await earlier.closed(), Close.CLOSE_REPLACED);
      assert.deepEqual([ned.bot.zone, ned.bot.count("herb")], ["arena:cave", earlier.count("herb")]);
      await whispers(lou, `Through ${gateway}`, ned);
      await hears(ned, `Through ${gateway}`);
    }
  });

  test("a kick and a ban close the socket with their reasons", async () => {
    const [oz, pia] = await farApart(cluster, "Oz", "Pia");
    await succeeds(act(moderator, "kick", oz, { reason: "Cool off" }));
    await succeeds(act(moderator, "ban", pia, { reason: "Cheating" }));
    assert.deepEqual([await oz.bot.closed(), await pia.bot.closed()], [Close.CLOSE_KICKED, Close.CLOSE_BANNED]);
    assert.deepEqual([oz.bot.notices[0].reason, pia.bot.notices[0].reason], ["Cool off", "Cheating"]);
    await enter(cluster, oz, 1);
    await assert.rejects(enter(cluster, pia, 0), /closed while waiting/);
    await refused(pia.get("/api/me"), "no_session");
  });

  test("a mute holds at once, on another host and through another gateway, until it is lifted", async () => {
    const [quin] = await arrive(cluster, "Quin");
    const speak = (bot) => bot.do({ say: { text: "Hello" } });
    await succeeds(act(moderator, "mute", quin, { reason: "Shouting" }));
    await told(quin.bot, NoticeKind.MUTED);
    assert.equal(await speak(quin.bot), "MUTED");
    await quin.bot.takePortal(...CAVE);
    const bot = await enter(cluster, quin, 1);
    assert.equal(await speak(bot), "MUTED");
    await succeeds(act(moderator, "unmute", quin));
    await told(bot, NoticeKind.UNMUTED);
    assert.equal(await speak(bot), undefined);
  });

  test("world chat and announcements are heard everywhere, once", async () => {
    const pair = await farApart(cluster, "Rex", "Sue");
    await says(pair[1], Channel.WORLD, "When is the fair?");
    await succeeds(moderator.post("/api/admin/announce", { text: "At noon" }));
    for (const each of pair) {
      await hears(each, "At noon");
      assert.equal(each.bot.chat.filter(({ text }) => text === "When is the fair?").length, 1);
    }
  });

  test("a grant arrives once, on whichever host its player is", async () => {
    const admin = member(cluster.home, "Root", "admin");
    for (const each of await farApart(cluster, "Val", "Wyn")) {
      await succeeds(act(admin, "grant", each, { item: "potion", count: 3 }));
      await each.bot.until(() => each.bot.count("potion"));
      await each.bot.takePortal(...(each.bot.zone === "arena:yard" ? CAVE : WAY_OUT));
      await each.bot.confirm(dropHerb(each.bot));
      assert.equal(each.bot.count("potion"), 3);
    }
  });

  test("a sprite is seen once it is approved and worn, until it is revoked", async () => {
    const [tia, udo] = await arrive(cluster, "Tia", "Udo");
    const sprite = await decideSprite(moderator, await uploadSprite(tia));
    await told(tia.bot, NoticeKind.SPRITE_APPROVED);
    await succeeds(tia.post("/api/sprites/wear", { id: sprite.id }));
    await udo.bot.until(() => profileSeen(udo, tia)?.sprite === sprite.id);
    assert.equal((await udo.get(`/api/sprites/sheet?id=${sprite.id}`)).status, 200);
    await decideSprite(moderator, sprite, "revoked", "Stolen");
    await udo.bot.until(() => profileSeen(udo, tia).sprite === 0);
  });
});
