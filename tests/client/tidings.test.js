/** @file What the player is told of what staff have done. */

import assert from "node:assert/strict";
import test from "node:test";
import { Channel, Close, NoticeKind, RefusalReason } from "../../web/src/net/protocol.js";
import { noticeWords } from "../../web/src/text/notices.js";
import { refusalWords } from "../../web/src/text/words.js";
import { CATALOGUE, WELCOME } from "./fixtures.js";
import { startGame } from "./rigs.js";
import { plain } from "./workshop.js";

const { SPRITE_APPROVED, SPRITE_REVOKED, MUTED, UNMUTED, GRANTED, KICKED } = NoticeKind;

test("every kind of notice has words", () => {
  for (const [name, kind] of Object.entries(NoticeKind)) {
    for (const number of [0, 1_800_000_000_000]) {
      assert.match(noticeWords({ kind, subject: "admin", reason: "", number }), /^(?!.*(undefined|[{}])).+$/, name);
    }
  }
});

test("a mute's time left is in a unit that suits it", () => {
  const left = (detail) => plain(refusalWords({ reason: RefusalReason.MUTED, detail })).split("another ")[1];
  assert.deepEqual([1, 45, 599, 5400, 7200, 604_790].map(left), [
    "1 second",
    "45 seconds",
    "10 minutes",
    "90 minutes",
    "2 hours",
    "7 days",
  ]);
  assert.match(refusalWords({ reason: RefusalReason.MUTED, detail: 0 }), /until a moderator lifts it/);
});

test("a later decision replaces an earlier one's toast, and the log keeps both", async (t) => {
  const { game, hear } = await startGame(t);
  const notices = [
    { kind: SPRITE_APPROVED, subject: "Fox", number: 1 },
    { kind: SPRITE_APPROVED, subject: "Owl", number: 2 },
    { kind: MUTED, reason: "spam" },
    { kind: SPRITE_REVOKED, subject: "Fox", number: 1, reason: "stolen" },
    { kind: UNMUTED },
    { kind: 99 },
  ];
  await hear({ notices });
  assert.deepEqual(
    game.tidings.toasts.map(({ kind, stays }) => [kind, stays]),
    [
      [UNMUTED, false],
      [SPRITE_REVOKED, true],
      [SPRITE_APPROVED, true],
    ],
  );
  assert.equal(game.chat.tabs.all.lines.length, 5);
});

test("a grant that comes with a welcome waits for the catalogue to name its item", async (t) => {
  const catalogue = { ...CATALOGUE, items: [{ key: "base:bread", name: "Bread" }] };
  const { game, hear } = await startGame(t, { catalogue });
  const notices = [{ kind: GRANTED, subject: "base:bread", number: 3 }];
  await hear({ ...WELCOME, welcome: { ...WELCOME.welcome, map_url: "/cave" }, notices });
  assert.equal(plain(game.tidings.toasts[0].text), "An admin has granted you Bread ×3.");
});

test("an announcement reaches every tab", async (t) => {
  const { game, hear } = await startGame(t);
  await hear({ chat: [{ channel: Channel.ANNOUNCEMENT, text: "Back at noon" }] });
  assert.ok(Object.values(game.chat.tabs).every(({ lines }) => lines.length === 1));
  assert.equal(game.tidings.announcement.text, "Back at noon");
});

test("neither a kick nor a ban is followed by another try", async (t) => {
  const { game, hear, drop, isIdle } = await startGame(t);
  await hear({ notices: [{ kind: KICKED, reason: "spam" }] });
  await drop(Close.CLOSE_KICKED);
  assert.deepEqual([game.link.status, game.tidings.expulsion.reason, isIdle()], ["kicked", "spam", true]);
  game.link.open();
  assert.equal(game.link.status, "connecting");
  await drop(Close.CLOSE_BANNED);
  assert.deepEqual([game.link.status, isIdle()], ["banned", true]);
});
