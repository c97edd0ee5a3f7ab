/** @file The limits on accounts, staff and chat that no other story reaches. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Channel, RefusalReason } from "../../web/src/net/protocol.js";
import { drawArena, readFixture } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { seedAccounts, sql } from "../support/database.js";
import { PASSWORD, createVisitor, refused, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { startSmtp } from "../support/smtp.js";
import { castOfRoles } from "../support/staff.js";

const MINUTE_MS = 60_000;

/** A look with long keys, whose JSON has that many bytes. */
function lookOf(bytes) {
  const look = Object.fromEntries(Array.from("abcdefghij", (letter) => [letter.repeat(44), "o".repeat(48)]));
  return { ...look, last: "o".repeat(bytes - JSON.stringify({ ...look, last: "" }).length) };
}
const LOOKS = [0, 1].map((past) => lookOf(limit("A chosen look") + past));
const [option] = readFixture("looks.json").parts[0].options;
const parts = Object.keys(LOOKS[0]).map((key) => ({
  key,
  name: "Part",
  options: [...new Set(LOOKS.map((look) => look[key]))].map((key) => ({ ...option, key })),
}));

const smtp = await startSmtp();
const daemon = await startDaemon({ env: smtp.env, args: drawArena({ yard: ["@"] }, { "looks.json": { parts } }) });
after(() => Promise.all([daemon.stop(), smtp.stop()]));
const { player, admin } = castOfRoles(daemon);

const register = (name, fields) => createVisitor(daemon).post("/api/register", { name, password: PASSWORD, ...fields });

test("a password, an email address and a look may be only so long, and what they earn lasts only so long", async () => {
  const [least, most] = limits("A password");
  const password = (length) => "".padEnd(length, "vqzkrwpx");
  const email = (length) => "@tilehold.test".padStart(length, "a");
  const emailMax = limit("An email address");
  await refused(register("Ada", { password: password(least - 1) }), "password_short");
  await refused(register("Ada", { password: password(most + 1) }), "password_long");
  await refused(register("Ada", { email: email(emailMax + 1) }), "email_invalid");
  await refused(register("Ada", { look: LOOKS[1] }), "look_invalid");
  await succeeds(register("Ada", { password: password(most), look: LOOKS[0] }));

  const { headers } = await register("Bo", { password: password(least), email: email(emailMax) });
  const lifetimesMs = headers["set-cookie"].map((cookie) => /Max-Age=(\d+)/.exec(cookie)[1] * 1000);
  assert.deepEqual(lifetimesMs, [limit("A session"), limit("A known device")]);
  await smtp.nextMail(email(emailMax));
  const leftMs = sql(daemon, "SELECT expires_ms FROM token WHERE purpose = 'confirm'") - Date.now();
  assert.ok(Math.abs(leftMs - limit("A confirmation link")) < MINUTE_MS, `${leftMs} ms`);
});

test("a sanction's reason and length, and the quiet time, may be only so long", async () => {
  const [reason, minutes] = ["🐗".repeat(limit("A reason or note")), limit("A mute or ban that ends") / MINUTE_MS];
  const mute = (fields) => admin.post("/api/admin/mute", { player: player.id, reason, minutes, ...fields });
  await refused(mute({ reason: `${reason}x` }), "bad_text");
  await refused(mute({ minutes: minutes + 1 }), "bad_request");
  await succeeds(mute());

  const quieten = (quiet_minutes) => admin.post("/api/admin/policy/set", { quiet_minutes });
  await refused(quieten(limit("Quiet time of new accounts") / MINUTE_MS + 1), "bad_request");
  await succeeds(quieten(limit("Quiet time of new accounts") / MINUTE_MS));
  await succeeds(quieten(0));
});

test("a name may have only so many marks on a letter", async () => {
  const marked = (count) => `Aq${"\u0301".repeat(count)}`;
  const rename = (name) => admin.post("/api/admin/rename", { player: player.id, name });
  await refused(rename(marked(limit("Marks on a letter of a name") + 1)), "name_characters");
  await succeeds(rename(marked(limit("Marks on a letter of a name"))));
});

test("a search for players may be only so long", async () => {
  const search = (length) => admin.get(`/api/admin/players?search=${"x".repeat(length)}`);
  await refused(search(limit("A search for players") + 1), "bad_text");
  await succeeds(search(limit("A search for players")));
});

test("the world hears only so many lines from everyone", async () => {
  const [burst, everyMs] = limits("Everyone's chat to the world");
  const accounts = Array.from({ length: burst }, (_, index) => ({ name: `Bot${index}` }));
  const bots = await Promise.all(seedAccounts(daemon, accounts).map((cookie) => Bot.enter(daemon, cookie)));
  const startedAt = performance.now();
  for (const { connection } of [...bots, ...bots]) connection.send({ say: { channel: Channel.WORLD, text: "hi" } });
  const own = (bot) => bot.chat.filter(({ from }) => from === accounts[bots.indexOf(bot)].name);
  await Promise.all(bots.map((bot) => bot.until(() => own(bot).length + bot.refusals.length === 2)));

  const heard = bots.flatMap(own).length;
  assert.ok(heard >= burst && heard <= burst + (performance.now() - startedAt) / everyMs, `${heard} lines`);
  for (const { reason, detail: waitMs } of bots.flatMap((bot) => bot.refusals))
    assert.ok(reason === RefusalReason.CHAT_TOO_FAST && waitMs <= everyMs);
});
