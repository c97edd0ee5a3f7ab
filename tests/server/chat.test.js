import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Channel, RefusalReason } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, sessionFor } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";

let daemon, ada, near, far, abroad;

before(async () => {
  daemon = await startDaemon({ args: drawArena({ yard: ["F@.e................"], forest: ["@."] }) });
  [ada, near, far, abroad] = await Promise.all(
    ["Ada", "Near", "Far", "Дальний Гость"].map((name) => Bot.register(daemon, name)),
  );
  await Promise.all([far.walkTo(19, 0), abroad.takePortal(0, 0)]);
});
after(() => daemon.stop());

const heard = (bot, text) => bot.chat.find((line) => line.text === text);

test("each channel reaches just whom it should, in any script", async () => {
  await ada.do({ say: { channel: Channel.NEARBY, text: "<b>nearby</b> 🐗" } });
  await ada.do({ say: { channel: Channel.ZONE, text: "区域" } });
  await ada.do({ say: { channel: Channel.WHISPER, text: "سر", to: " дальний гость" } });
  await ada.do({ say: { channel: Channel.WORLD, text: "world" } });
  for (const bot of [ada, near, far, abroad]) await bot.until(() => heard(bot, "world"));
  await abroad.until(() => heard(abroad, "سر"));

  const texts = (bot) => bot.chat.map(({ text }) => text).sort();
  assert.deepEqual(texts(ada), ["<b>nearby</b> 🐗", "world", "سر", "区域"]);
  assert.deepEqual(texts(near), ["<b>nearby</b> 🐗", "world", "区域"]);
  assert.deepEqual(texts(far), ["world", "区域"]);
  assert.deepEqual(texts(abroad), ["world", "سر"]);
  assert.equal(heard(near, "<b>nearby</b> 🐗").speaker, near.sees("Ada").id);
  assert.equal(heard(ada, "سر").to, "Дальний Гость");
  assert.deepEqual([heard(abroad, "سر").from, heard(abroad, "سر").to], ["Ada", ""]);
});

test("a whisper that reaches nobody says why", async () => {
  await sessionFor(daemon, "Absent");
  for (const [to, reason] of [
    ["Nobody", RefusalReason.NO_SUCH_PLAYER],
    ["x".repeat(1500), RefusalReason.NO_SUCH_PLAYER],
    ["absent", RefusalReason.PLAYER_OFFLINE],
  ]) {
    const sequence = near.connection.send({ say: { channel: Channel.WHISPER, text: "hello?", to } });
    assert.equal((await near.until(() => near.refusals.find((each) => each.sequence === sequence))).reason, reason);
  }
});

test("the longest line passes, and the limit on lines survives reconnecting", async () => {
  const say = { say: { channel: Channel.WORLD, text: "🐗".repeat(240) } };
  let refusal;
  while (!(refusal = await far.do(say)));
  assert.equal(refusal, "CHAT_TOO_FAST");
  await ada.until(() => heard(ada, say.say.text));

  const { detail: waitMs } = far.refusals.at(-1);
  const refusedAt = performance.now();
  far.leave();
  far = await Bot.enter(daemon, far.cookie);
  while (await far.do(say));
  assert.ok(performance.now() - refusedAt > waitMs - 500);
});

test("an NPC speaks to the one who asks", async () => {
  await near.do({ interact: near.sees("elder").id });
  const line = await near.until(() => heard(near, "Welcome."));
  assert.deepEqual([line.channel, line.from, line.speaker], [Channel.NPC, "Elder", near.sees("elder").id]);
  await ada.do({ stop: {} });
  assert.equal(heard(ada, "Welcome."), undefined);
});
