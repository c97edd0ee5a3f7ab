/** @file The reviewer's place in the sprite queue, as the list changes under it. */

import assert from "node:assert/strict";
import test from "node:test";
import { Queue } from "../../web/src/admin/sprites/queue.js";

const PAGE_SIZE = 3;

/** A loaded queue of the ids from 1 to `count`. `pending` is the server's list, for the test to change. */
async function queueOf(count) {
  const pending = new Set(Array.from({ length: count }, (_, index) => index + 1));
  const queue = new Queue(async (after = 0) => {
    const later = [...pending].filter((id) => id > after).sort((a, b) => a - b);
    const ids = later.slice(0, PAGE_SIZE);
    return { items: ids.map((id) => ({ id })), next: later.length > PAGE_SIZE ? ids.at(-1) : null };
  });
  await queue.refresh();
  function decide(...ids) {
    for (const id of ids) pending.delete(id);
    queue.remove(ids);
    return queue.refresh();
  }
  const view = () => queue.items.map(({ id }) => (id === queue.current.id ? `[${id}]` : id)).join(" ");
  return { queue, pending, decide, view };
}

test("a decision moves on, and the page is topped up but never grows", async () => {
  const { queue, decide, view } = await queueOf(10_000);
  await queue.move(1);
  await decide(2);
  assert.equal(view(), "1 [3] 4");
});

test("moving past either end turns the page, and stops at the list's ends", async () => {
  const { queue, view } = await queueOf(4);
  for (let step = 0; step < 5; step++) await queue.move(1);
  assert.equal(view(), "[4]");
  await queue.move(-1);
  assert.equal(view(), "1 2 [3]");
  for (let step = 0; step < 5; step++) await queue.move(-1);
  assert.equal(view(), "[1] 2 3");
});

test("what another reviewer decides stays on show until this one moves", async () => {
  const { queue, pending, view } = await queueOf(3);
  pending.delete(1);
  pending.add(4);
  await queue.refresh();
  assert.equal(view(), "[1] 2 3 4");
  await queue.move(1);
  await queue.refresh();
  assert.equal(view(), "[2] 3 4");
});

test("a decision skips what another reviewer has already decided", async () => {
  const { pending, decide, view } = await queueOf(5);
  pending.delete(2);
  await decide(1);
  assert.equal(view(), "[3] 4 5");
});

test("an answer from before a decision does not bring the sprite back", async () => {
  const { queue, view } = await queueOf(3);
  const stale = queue.refresh();
  queue.remove([1]);
  await stale;
  assert.equal(view(), "[2] 3");
});

test("emptying the last page goes back to the one before", async () => {
  const { queue, decide, view } = await queueOf(4);
  await queue.turnPage(1);
  await decide(4);
  assert.equal(view(), "[1] 2 3");
});

test("a selection holds only what is on the page", async () => {
  const { queue, pending } = await queueOf(5);
  queue.select([2, 3], true);
  pending.delete(3);
  await queue.refresh();
  assert.deepEqual([...queue.selected], [2]);
  await queue.turnPage(1);
  assert.equal(queue.selected.size, 0);
});
