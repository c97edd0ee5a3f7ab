import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Channel, TradeStage } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { hears, member, players, says, whispers } from "../support/company.js";
import { seedAccounts, sql } from "../support/database.js";
import { startDaemon } from "../support/daemon.js";
import { refused, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";

let daemon;

before(async () => {
  daemon = await startDaemon({ args: drawArena({ yard: ["F@.."], forest: ["@."] }) });
});
after(() => daemon.stop());

const ignored = async (visitor) => (await succeeds(visitor.get("/api/ignored"))).items;
const heardFrom = ({ bot }, { name }) => bot.chat.filter(({ from }) => from === name).map(({ text }) => text);

/** The store tells a zone of a change before it confirms any later save, such as this one. */
const zoneHasHeard = ({ bot }) => bot.confirm({ set_bar: { shortcuts: [] } });

/** Tries every way of reaching `target`. A friend's world line comes after all of them. */
async function pester(pest, target, friend) {
  await pest.bot.until(() => pest.bot.sees(target.name));
  assert.equal(await pest.bot.do({ invite: pest.bot.sees(target.name).id }), undefined);
  assert.equal(pest.bot.model.trade.stage, TradeStage.INVITING);
  await says(pest, Channel.NEARBY, "nearby");
  await says(pest, Channel.ZONE, "zone");
  assert.equal((await whispers(pest, "whisper", target)).to, target.name);
  await says(pest, Channel.WORLD, "world");
  await says(friend, Channel.WORLD, `${pest.name} has finished`);
  await hears(target, `${pest.name} has finished`);

  assert.deepEqual(heardFrom(target, pest), []);
  assert.deepEqual(heardFrom(friend, pest), ["nearby", "zone", "world"]);
  assert.ok(target.bot.updates.every(({ trade }) => !trade?.stage));
}

test("nothing of an ignored player arrives, at once or after logging in again, until they are forgiven", async () => {
  const [ada, friend, pest, nag] = await players(daemon, "Ada", "Friend", "Pest", "Nag");
  assert.deepEqual(await succeeds(ada.post("/api/ignore", { player: " pest" })), { player_name: "Pest" });
  await succeeds(ada.post("/api/ignore", { player: nag.id }));
  await zoneHasHeard(ada);
  await pester(pest, ada, friend);

  ada.bot.leave();
  await nag.bot.until(() => !nag.bot.sees("Ada"));
  ada.bot = await Bot.enter(daemon, ada.bot.cookie);
  await pester(nag, ada, friend);

  await succeeds(ada.post("/api/unignore", { player: "Pest" }));
  await zoneHasHeard(ada);
  await says(pest, Channel.NEARBY, "sorry");
  await hears(ada, "sorry");
  assert.deepEqual(await ignored(ada), [{ player: nag.id, player_name: "Nag" }]);
});

test("an announcement reaches two zones, even those who ignore its author, and is audited", async () => {
  const herald = member(daemon, "Herald", "moderator");
  const [home, away] = await players(daemon, "Home", "Away");
  await succeeds(away.post("/api/ignore", { player: herald.id }));
  await away.bot.takePortal(0, 0);
  const announce = (text) => herald.post("/api/admin/announce", { text });

  for (const text of [" ", "two\nlines", "🐗".repeat(241)]) await refused(announce(text), "bad_text");
  await succeeds(announce(" <b>Feast</b> at noon "));
  for (const hearer of [home, away]) {
    const line = await hears(hearer, "<b>Feast</b> at noon");
    assert.deepEqual([line.channel, line.from, line.id], [Channel.ANNOUNCEMENT, "Herald", 0]);
  }
  assert.equal(
    sql(daemon, `SELECT action, detail FROM audit WHERE staff = ${herald.id}`),
    `announce|{"text":"<b>Feast</b> at noon"}`,
  );
  const answers = await Promise.all(Array.from({ length: 15 }, () => announce("🐗".repeat(240))));
  assert.deepEqual(new Set(answers.map(({ code }) => code)), new Set([undefined, "too_many"]));
});

test("a muted moderator cannot announce", async () => {
  const [crier, chief] = [member(daemon, "Crier", "moderator"), member(daemon, "Chief", "admin")];
  const announce = () => crier.post("/api/admin/announce", { text: "Hear ye" });
  await succeeds(chief.post("/api/admin/mute", { player: crier.id, reason: "Too loud" }));
  await refused(announce(), "muted");
  await succeeds(chief.post("/api/admin/unmute", { player: crier.id }));
  await succeeds(announce());
});

test("the list holds only so many, and repeats change nothing", async () => {
  const most = limit("Players ignored");
  const [bea, last, extra] = ["Bea", "A Last", "Extra"].map((name) => member(daemon, name));
  seedAccounts(
    daemon,
    Array.from({ length: most - 1 }, (_, index) => ({ name: `Crowd ${index}` })),
  );
  sql(daemon, `INSERT INTO ignoring SELECT ${bea.id}, id FROM account WHERE name LIKE 'Crowd %'`);
  const ignore = (player) => bea.post("/api/ignore", { player });

  await refused(ignore(bea.id), "not_yourself");
  await refused(ignore("Nobody"), "no_such_player");
  await refused(ignore(), "bad_request");
  await succeeds(ignore(last.id));
  await succeeds(ignore(last.id));
  assert.equal((await refused(ignore(extra.id), "limit_reached")).json.error.limit, most);
  await succeeds(bea.post("/api/unignore", { player: extra.id }));
  const items = await ignored(bea);
  assert.deepEqual([items.length, items[0]], [most, { player: last.id, player_name: "A Last" }]);
  assert.deepEqual(await ignored(last), []);

  const answers = await Promise.all(Array.from({ length: 45 }, () => ignore(last.id)));
  assert.ok(answers.some(({ code }) => code === "too_many"));
});
