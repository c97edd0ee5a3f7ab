import assert from "node:assert/strict";
import test from "node:test";
import { Chat } from "../../web/src/game/chat.js";
import { Channel } from "../../web/src/net/protocol.js";

const { NEARBY, WHISPER, WORLD, ZONE } = Channel;

test("what is typed goes to the tab's channel, or to the command's", () => {
  const chat = new Chat();
  chat.hear({ channel: WHISPER, from: "Old Tom", text: "psst" });
  chat.select("zone");
  const cases = {
    " hello ": [ZONE, "", "hello"],
    "/n a/b": [NEARBY, "", "a/b"],
    "/WORLD 你好 🐉": [WORLD, "", "你好 🐉"],
    "/w Juno meet me": [WHISPER, "Juno", "meet me"],
    "/w old tom meet me": [WHISPER, "Old Tom", "meet me"],
    "/w Old Tom Junior hi": [WHISPER, "Old Tom Junior", "hi"],
    '/w "Mary Ann" hi there': [WHISPER, "Mary Ann", "hi there"],
    "/w “Mary Ann” hi": [WHISPER, "Mary Ann", "hi"],
    "/r yes?": [WHISPER, "Old Tom", "yes?"],
  };
  for (const [typed, [channel, to, text]] of Object.entries(cases)) {
    assert.deepEqual(chat.compose(typed, ["Old", "Old Tom Junior"]), { channel, to, text }, typed);
  }
});

test("a mistyped command or whisper is explained, and never said aloud", () => {
  for (const typed of ["/wisper Juno secret", "/constructor x", "/w Juno", "/w", "/r secret", "/"]) {
    const chat = new Chat();
    assert.equal(chat.compose(typed, []), undefined, typed);
    assert.equal(chat.tabs.all.lines.length, 1);
  }
});

test("a tab counts what came while it was out of view", () => {
  const chat = new Chat();
  chat.hear({ channel: WORLD, from: "Juno", text: "seen under All" });
  chat.hear({ channel: WHISPER, from: "Wren", to: "Juno", text: "our own" });
  chat.hear({ channel: WHISPER, from: "Juno", text: "psst" });
  chat.select("zone");
  chat.hear({ channel: WORLD, from: "Juno", text: "missed" });
  assert.deepEqual([chat.tabs.world.unread, chat.tabs.whispers.unread], [1, 1]);
  chat.select("world");
  assert.equal(chat.tabs.world.unread, 0);
});

test("a flood is bounded, and does not wash away a whisper", () => {
  const chat = new Chat();
  chat.hear({ channel: WHISPER, from: "Juno", text: "psst" });
  for (let line = 0; line < 1000; line++) chat.hear({ channel: WORLD, from: "Bore", text: `${line}` });
  assert.equal(chat.tabs.all.lines.length, 100);
  assert.equal(chat.tabs.all.lines.at(-1).text, "999");
  assert.equal(chat.tabs.whispers.lines[0].text, "psst");
});

test("a half-typed whisper goes neither to another channel nor to another person", () => {
  const chat = new Chat();
  chat.whisperTo("Juno");
  chat.draft = "my secret";
  chat.select("world");
  assert.equal(chat.draft, "");
  chat.select("whispers");
  assert.equal(chat.draft, "my secret");
  chat.whisperTo("Cat");
  assert.equal(chat.draft, "");
});

test("whispers follow the latest conversation, but not while a line is being typed", () => {
  const chat = new Chat();
  const addressees = () => ["hi", "/r hi"].map((typed) => chat.compose(typed, []).to);
  chat.select("whispers");
  chat.hear({ channel: WHISPER, from: "Juno", text: "psst" });
  chat.hear({ channel: WHISPER, from: "Wren", to: "Cat", text: "our own" });
  assert.deepEqual(addressees(), ["Cat", "Juno"]);

  chat.setOpen(true);
  chat.hear({ channel: WHISPER, from: "Tom", text: "psst" });
  chat.draft = "my sec";
  chat.setOpen(false);
  assert.deepEqual(addressees(), ["Cat", "Juno"]);
  chat.draft = "";
  assert.deepEqual(addressees(), ["Tom", "Tom"]);
});
