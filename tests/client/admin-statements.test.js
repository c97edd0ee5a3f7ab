/** @file The sentences of the staff's audit log and ledger. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { ACTIONS, auditStatement } from "../../web/src/admin/audit/statements.js";
import { ADMIN_MESSAGES } from "../../web/src/admin/messages.js";
import { namesFrom } from "../../web/src/admin/parts/names.js";
import { piecesOf } from "../../web/src/admin/parts/sentence.js";
import { gainOf, movementStatement } from "../../web/src/admin/players/movements.js";
import { addWords } from "../../web/src/text/words.js";

addWords(ADMIN_MESSAGES);
const names = namesFrom({
  items: [
    { key: "mine:ore", name: "Ore" },
    { key: "mine:ingot", name: "Ingot" },
  ],
  recipes: [{ key: "mine:smelt", makes: 1 }],
  npcs: [{ key: "mine:rat", name: "Rat" }],
  spots: [{ key: "mine:lode", name: "Lode" }],
  shops: [{ key: "mine:store", name: "The Store" }],
});

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
/** With each link in brackets. */
const wordsOf = (statement) =>
  piecesOf(statement)
    .map((piece) => (typeof piece === "object" ? `[${piece.text ?? piece.name}]` : String(piece)))
    .join("")
    .replace(/[\u2068\u2069]/g, "");

const [ADA, BO] = [1, 2];
const entry = { time_ms: 1000, staff: ADA, staff_name: "Ada", player: BO, player_name: "Bo" };
const audited = (action, detail = {}, more = {}) =>
  wordsOf(auditStatement({ ...entry, action, detail, ...more }, names));

const row = { item: "mine:ore", count: 3, about: null, giver: null, taker: null };
const [toAda, fromAda] = [
  { taker: ADA, taker_name: "Ada" },
  { giver: ADA, giver_name: "Ada" },
];
const moved = (cause, more, side = ADA) => wordsOf(movementStatement({ ...row, cause, ...more }, side, names));

test("every action that the API documents has a sentence", () => {
  const table = read("docs/api-staff.md").split("| An audit entry's `action`")[1].split("\n\n")[0];
  const documented = table.match(/^\| `[^|]+/gm).flatMap((cell) => cell.match(/\w+/g));
  assert.deepEqual([...ACTIONS].sort(), documented.sort());

  const detail = { title: "Hero", from: "player", to: "admin", item: "gold", count: 1, report: 1 };
  Object.assign(detail, { registration: "invitation", invitation: 1, uses: 2, name: "Rooks", version: 2, restored: 0 });
  for (const action of ACTIONS) assert.doesNotMatch(audited(action, detail), /undefined|NaN|[{}]/);
});

test("an audit entry says who did what to whom", () => {
  assert.equal(audited("ban", { expires_ms: 1003 + 3_600_000 }), "[Ada] banned [Bo] for 1 hour");
  assert.equal(audited("mute", { expires_ms: null }), "[Ada] muted [Bo] for ever");
  assert.equal(audited("grant", { item: "gold", count: 1500 }), "[Ada] granted 1,500 gold to [Bo]");
  assert.equal(
    audited("close_report", { report: 1234, outcome: "dismissed" }),
    "[Ada] dismissed [report 1234] against [Bo]",
  );
  assert.equal(
    audited("role", { from: "player", to: "admin" }, { staff: null }),
    "The command line changed [Bo]’s role from Player to Admin",
  );
});

test("an entry whose details were erased, or whose action is unknown, still reads", () => {
  for (const action of ACTIONS) assert.match(audited(action, {}, { player_name: null }), /since been deleted: \w/);
  assert.equal(audited("juggle"), "[Ada]: juggle");
});

test("what a player wrote is never taken for a placeholder", () => {
  const title = "{staff} \u2068player\u2069";
  assert.ok(piecesOf(auditStatement({ ...entry, action: "approve", detail: { title } }, names)).includes(title));
});

test("every cause of the protocol has a sentence, whichever way the goods went", () => {
  const [, body] = /message Receipt \{\s*enum Cause \{([^}]*)/.exec(read("server/protocol/client.proto"));
  for (const cause of body.toLowerCase().match(/\w+(?= = )/g)) {
    for (const way of [toAda, fromAda]) {
      assert.notEqual(movementStatement({ ...row, cause, ...way }, ADA, names).key, "ledger.other", cause);
    }
  }
});

test("a movement names its monster, resource, recipe or shop", () => {
  assert.equal(moved("pick_up", toAda), "Picked up Ore ×3");
  assert.equal(moved("pick_up", { ...toAda, about: "mine:rat" }), "Looted Ore ×3 from Rat");
  assert.equal(moved("gather", { ...toAda, about: "mine:lode" }), "Gathered Ore ×3 from Lode");
  assert.equal(moved("craft", { ...fromAda, about: "mine:smelt" }), "Used Ore ×3 to craft Ingot");
  assert.equal(moved("buy", { ...fromAda, item: "gold", about: "mine:store" }), "Paid 3 gold at The Store");
  assert.equal(moved("drop", { ...fromAda, item: "old:relic" }), "Dropped old:relic ×3");
});

test("a trade reads from either side, and banking gains nothing", () => {
  const trade = { ...fromAda, taker: BO, taker_name: "Bo" };
  assert.equal(moved("trade", trade, ADA), "Gave Ore ×3 to [Bo] in a trade");
  assert.equal(moved("trade", trade, BO), "Got Ore ×3 from [Ada] in a trade");
  assert.equal(gainOf({ ...row, ...trade }, ADA), -3);
  assert.equal(gainOf({ ...row, ...trade }, BO), 3);
  assert.equal(gainOf({ ...row, ...toAda, ...fromAda }, ADA), 0);
});
