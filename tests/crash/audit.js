/** @file The promise, as assertions: all that a bot was told is in the books, and nothing is there twice. */

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { Pocket, ReceiptCause } from "../../web/src/net/protocol.js";
import { LOOT, SEALS_EACH } from "../support/market.js";
import { barOf, itemKey, toldEstate } from "./books.js";
import { depositsFor, rewardsFor } from "./story.js";

const sum = (list, value) => list.reduce((total, each) => total + value(each), 0);

function add(totals, key, count) {
  totals[key] = (totals[key] ?? 0) + count;
  if (!totals[key]) delete totals[key];
}

/** The entry as one of its parties sees it: negative for what left the bag or the purse. */
const changeFor = (name, { cause, giver, count }) => (giver === name && cause !== "withdraw" ? -count : count);

/** What the ledger can tell of an estate, which is not which slots things are in. */
function worthOf(estate) {
  const worth = { carried: {}, banked: {}, professions: { ...estate.professions }, recipes: {} };
  for (const { pocket, item, count } of estate.stacks)
    add(pocket === Pocket.BANK ? worth.banked : worth.carried, item, count);
  for (const recipe of estate.recipes) add(worth.recipes, recipe, 1);
  return worth;
}

function enter(worth, entry, { name, catalogue }) {
  const change = changeFor(name, entry);
  add(worth.carried, entry.item, change);
  if (entry.giver === entry.taker) add(worth.banked, entry.item, -change);
  if (entry.cause === "lesson") add(worth.recipes, entry.about, 1);
  // In this world each round of work yields one entry.
  const labour = { gather: catalogue.spots, craft: catalogue.recipes }[entry.cause]?.find(
    ({ key }) => key === entry.about,
  );
  if (labour && change > 0) add(worth.professions, catalogue.professions[labour.profession].key, labour.experience);
}

const inWords = (worth) => JSON.stringify(Object.values(worth).map((totals) => Object.entries(totals).sort()));

/** What a character was worth, in words, after none of its entries, after one, and so on. */
function historyOf(began, entries, bot) {
  const worth = worthOf(began);
  return [inWords(worth), ...entries.map((entry) => (enter(worth, entry, bot), inWords(worth)))];
}

/**
 * Each Holdings must be a moment of the character's one history, with the receipts since the last.
 * A second owner would tell another story. Returns the entries that came after all that it was told.
 */
function auditTidings({ name, catalogue, updates, mayMissUpdates }, entries, history) {
  const recorded = entries.map((entry) => [
    ReceiptCause[entry.cause.toUpperCase()],
    entry.item,
    changeFor(name, entry),
  ]);
  let moments = [0];
  let experience = 0;
  for (const { welcome, holdings } of updates) {
    if (welcome && mayMissUpdates) moments = [...history.keys()].slice(moments[0]);
    if (!holdings) continue;
    const told = holdings.receipts.map(({ cause, item, count }) => [cause, itemKey(catalogue, item), count]);
    const worth = inWords(worthOf(toldEstate(catalogue, holdings)));
    moments = moments.filter((at) => isDeepStrictEqual(recorded.slice(at, at + told.length), told));
    assert.ok(moments.length, `${name} saw receipts that are not next in the ledger: ${JSON.stringify(told)}`);
    moments = moments.map((at) => at + told.length).filter((at) => history[at] === worth);
    assert.ok(moments.length, `${name} was told that it had what it never did: ${worth}`);
    assert.ok(holdings.experience >= experience, `${name} saw its experience fall`);
    ({ experience } = holdings);
  }
  return entries.slice(moments[0]);
}

/** What leaves no entry is as the bot was told, or as a later command of its own made it. */
function auditUnrecorded({ name, catalogue, sent, model }, told, stored, isOwedReceipts) {
  const later = sent.filter(({ sequence }) => sequence > model.holdings.ack);
  const bars = [told.bar, ...later.flatMap(({ set_bar }) => (set_bar ? barOf(catalogue, set_bar) : []))];
  assert.ok(
    bars.some((bar) => isDeepStrictEqual(bar, stored.bar)),
    `${name} has a bar that it did not choose last`,
  );
  if (!isOwedReceipts && !later.some(({ move }) => move)) {
    assert.deepEqual(stored.stacks, told.stacks, `${name} has things in other slots than it was told`);
  }
}

function auditRewards(name, began, stored, entries) {
  const surplus = {};
  for (const entry of entries)
    if (["quest", "dialogue", "achievement", "script"].includes(entry.cause))
      add(surplus, entry.item, changeFor(name, entry));
  for (const [item, count] of rewardsFor(began.facts)) add(surplus, item, count);
  for (const [item, count] of rewardsFor(stored.facts)) add(surplus, item, -count);
  add(surplus, "gold", depositsFor(began.variables) - depositsFor(stored.variables));
  assert.deepEqual(surplus, {}, `${name} was not rewarded exactly once for its progress`);
}

/** Returns the entries that the bot was never told of. */
function auditCharacter(bot, bots, before, after) {
  const { name, catalogue } = bot;
  const [began, stored] = [before.estates[name], after.estates[name]];
  const entries = after.entries.filter(({ giver, taker }) => giver === name || taker === name);
  const history = historyOf(began, entries, bot);
  assert.equal(inWords(worthOf(stored)), history.at(-1), `${name} does not balance against the ledger`);
  auditRewards(name, began, stored, entries);
  const kills = stored.experience - began.experience;
  const party = bots.filter((each) => each.name === name || each.name === bot.mate?.name);
  assert.ok(kills >= 0 && kills <= sum(party, ({ attacks }) => attacks), `${name} gained ${kills} experience`);

  const untold = auditTidings(bot, entries, history);
  if (!bot.model.holdings) return untold;
  const told = toldEstate(catalogue, bot.model.holdings);
  assert.ok(stored.experience >= told.experience, `${name} has lost experience`);
  assert.ok(
    told.finished.every((key) => stored.finished.includes(key)),
    `${name} has lost a quest or an achievement`,
  );
  if (bot === bots.findLast((each) => each.name === name)) auditUnrecorded(bot, told, stored, untold.length > 0);
  return untold;
}

function auditTrades({ entries, estates }) {
  const sides = entries.filter(({ cause }) => cause === "trade");
  for (let i = 0; i < sides.length; i += 2) {
    const [one, other] = [sides[i], sides[i + 1] ?? {}];
    const answer = [other.id, other.giver, other.taker, other.count];
    assert.deepEqual(answer, [one.id + 1, one.taker, one.giver, one.count], "a trade has only one side");
  }
  const begun = Object.values(estates).filter(({ stacks }) => stacks.length);
  const seals = begun.flatMap(({ stacks }) => stacks.filter(({ item }) => item === "arena:seal"));
  assert.equal(
    sum(seals, ({ count }) => count),
    begun.length * SEALS_EACH,
    "trading has made or destroyed seals",
  );
}

/** A daemon starts with bare ground. A kill is worth a point to each who shares it, and takes an attack. */
function auditGround(bots, before, after) {
  const experienceIn = ({ estates }) => sum(Object.values(estates), ({ experience }) => experience);
  const kills = Math.min(
    experienceIn(after) - experienceIn(before),
    sum(bots, ({ attacks }) => attacks),
  );
  const lying = Object.fromEntries(Object.entries(LOOT).map(([item, count]) => [`${item} as loot`, count * kills]));
  for (const { cause, about, zone, item, count } of after.entries) {
    const heap = about ? `${item} as loot` : `${item} in ${zone}`;
    if (cause === "drop") add(lying, heap, count);
    if (cause === "pick_up") add(lying, heap, -count);
    assert.ok(!(lying[heap] < 0), `more was picked up than there was of ${heap}`);
  }
}

function auditGrants(before, after) {
  const arrived = sum(
    after.entries.filter(({ cause }) => cause === "grant"),
    ({ count }) => count,
  );
  assert.equal(arrived, after.granted - before.granted, "a grant was lost or doubled");
}

/**
 * Compares the books from `before` a daemon's players came with those from `after` the last thing that they
 * were told. Returns a Map from each bot to its entries that were saved, but not yet confirmed.
 * A player who has had several sockets is several bots, the newest last.
 */
export function audit(bots, before, after) {
  assert.deepEqual(after.complaints, [], "the database is damaged");
  assert.equal(after.entries.length, after.lastEntry - before.lastEntry, "the ledger has a gap");
  auditTrades(after);
  auditGround(bots, before, after);
  auditGrants(before, after);
  return new Map(bots.map((bot) => [bot, auditCharacter(bot, bots, before, after)]));
}
