/** @file The map editor's links, its history, and two builders on one map. */

import assert from "node:assert/strict";
import test from "node:test";
import { readMap, writeMap } from "../../web/src/builder/map/model/document.js";
import { edited } from "../../web/src/builder/map/model/edit.js";
import { layerNamed, removeLayer } from "../../web/src/builder/map/model/layers.js";
import { aliasOf, eachToAll, inPairs, link, linksOf, unlink } from "../../web/src/builder/map/model/links.js";
import { merge } from "../../web/src/builder/map/model/merge.js";
import {
  areaOf,
  moveObjects,
  objectsAt,
  removeObjects,
  reviseObject,
} from "../../web/src/builder/map/model/objects.js";
import { withProperty } from "../../web/src/builder/map/model/properties.js";
import { Session } from "../../web/src/builder/map/model/session.js";
import { resized } from "../../web/src/builder/map/model/zones.js";
import { limit } from "../support/limits.js";
import { seededRandom } from "../support/random.js";
import * as atelier from "./atelier.js";

const { assertGroundsJoin, contentsOf, field, ground, groundAt, painted, part, prop, randomEdit, shelf, shipped } =
  atelier;
const { wallAt } = atelier;

const at = (map, x, y) => objectsAt(map, { x, y })[0];
const row = (map, y, ...xs) => xs.map((x) => at(map, x, y).id);
const arrows = (map) => linksOf(map).map((pair) => [pair.from, pair.to].map((one) => areaOf(map, one).x).join(">"));
const revised = (map, object, name, value) =>
  edited(map, (edit) => reviseObject(edit, object, withProperty(object, name, value)));
/** Plates at 0 to 2 in the first row, and gates at 5 to 7 in the second. */
const puzzle = () => painted(painted(field(), part("core:plate"), 0, 0, 3, 1), part("core:gate"), 5, 1, 3, 1);

test("two ordered selections are linked in pairs, or each to all, with aliases made as needed", () => {
  const map = puzzle();
  const paired = edited(map, (edit) => link(edit, inPairs(row(map, 0, 0, 1, 2), row(map, 1, 7, 5, 6))));
  assert.deepEqual(arrows(paired), ["0>7", "1>5", "2>6"]);
  assert.deepEqual([aliasOf(at(paired, 7, 1)), aliasOf(at(paired, 0, 0))], ["gate1", ""]);
  const fanned = edited(paired, (edit) => link(edit, eachToAll(row(map, 0, 0), row(map, 1, 5, 6, 7))));
  assert.deepEqual(arrows(fanned), ["0>7", "0>5", "0>6", "1>5", "2>6"]);
  assert.equal(arrows(edited(fanned, (edit) => unlink(edit, at(fanned, 0, 0), at(fanned, 5, 1)))).length, 4);
});

test("links follow an alias that is renamed, and go with one that is deleted", () => {
  let map = puzzle();
  map = edited(map, (edit) => link(edit, eachToAll(row(map, 0, 0), row(map, 1, 5, 6))));
  const reference = { name: "link 1", type: "object", value: at(map, 5, 1).id };
  map = edited(map, (edit) => edit.put({ ...at(map, 1, 0), properties: [reference] }));
  map = revised(map, at(map, 5, 1), "alias", "mill/gate");
  assert.deepEqual(arrows(map), ["0>5", "0>6", "1>5"]);
  assert.equal(at(map, 0, 0).properties[0].value, "mill/gate, gate2");
  map = edited(map, (edit) => removeObjects(edit, [at(map, 5, 1)]));
  assert.deepEqual([at(map, 0, 0).properties[0].value, at(map, 1, 0).properties], ["gate2", undefined]);
});

/** One document that refuses a stale save, as the draft does, and a session for each of two builders. */
async function share(t, map) {
  const draft = { revision: "1", value: await writeMap(map), isDown: false };
  const store = {
    load: async () => ({ ...draft }),
    async save(revision, value) {
      if (draft.isDown) throw new Error("unreachable");
      if (revision !== draft.revision) throw Object.assign(new Error("conflict"), { code: "conflict" });
      return Object.assign(draft, { revision: `${Number(revision) + 1}`, value: JSON.parse(JSON.stringify(value)) })
        .revision;
    },
  };
  const read = () => readMap(draft.value, shelf);
  const [ann, bo] = [new Session(store, await read(), "1"), new Session(store, await read(), "1")];
  t.after(() => [ann, bo].forEach((session) => session.close()));
  return { draft, read, ann, bo };
}

test("undoing restores each earlier map, and redoing each later one", async (t) => {
  for (let seed = 1; seed <= 4; seed++) {
    const random = seededRandom(seed * 31_337);
    const { ann } = await share(t, seed === 1 ? await shipped("village") : field());
    const seen = [await contentsOf(ann.map)];
    while (seen.length < 12) {
      const next = randomEdit(random, ann.map);
      if (next !== ann.map) seen.push(await contentsOf(next));
      ann.commit(next);
    }
    for (const contents of seen.slice(0, -1).reverse())
      assert.deepEqual((ann.undo(), await contentsOf(ann.map)), contents, `seed ${seed}`);
    for (const contents of seen.slice(1))
      assert.deepEqual((ann.redo(), await contentsOf(ann.map)), contents, `seed ${seed}`);
  }
});

test("an alias that is retyped letter by letter keeps its links, and is one step", async (t) => {
  const start = puzzle();
  const { ann } = await share(
    t,
    edited(start, (edit) => link(edit, inPairs(row(start, 0, 0, 1), row(start, 1, 5, 6)))),
  );
  for (const alias of ["", "gate2", "gate20"]) ann.amend("alias", (map) => revised(map, at(map, 5, 1), "alias", alias));
  assert.deepEqual([arrows(ann.map), ann.done.length], [["0>5", "1>6"], 1]);
});

test("the oldest steps are forgotten", async (t) => {
  const { ann } = await share(t, field());
  const most = limit("Steps that the editor can undo");
  for (let step = 0; step <= most; step++) ann.commit(painted(ann.map, ground(step % 2 ? "sand" : "dirt"), 1, 1));
  assert.equal(ann.done.length, most);
});

test("what two builders do in two halves of a map merges, with its edges joined where they meet", async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const random = seededRandom(seed * 65_537);
    const base = field();
    const [mine, theirs] = [0, 8].map((x) =>
      [1, 2, 3, 4, 5, 6].reduce((map) => randomEdit(random, map, { x, y: 0, width: 8, height: 12 }), base),
    );
    const { map, clashes } = merge(base, mine, await readMap(await writeMap(theirs), shelf), "mine");
    assert.deepEqual(clashes, { cells: [], objects: [], layers: [], whole: false }, `seed ${seed}`);
    assertGroundsJoin(map, `seed ${seed}`);
    const describe = (of, x, y) => [groundAt(of, x, y), wallAt(of, x, y), at(of, x, y)?.id];
    for (let y = 0; y < 12; y++)
      for (let x = 0; x < 16; x++)
        assert.deepEqual(describe(map, x, y), describe(x < 8 ? mine : theirs, x, y), `seed ${seed} at ${x},${y}`);
  }
});

test("a stale save merges by itself, and undoing then spares the other's work", async (t) => {
  const { ann, bo, read } = await share(t, field());
  ann.commit(painted(ann.map, ground("water"), 2, 2));
  bo.commit(painted(painted(bo.map, prop("oak"), 9, 9), ground("water"), 3, 2));
  await bo.flush();
  await ann.flush();
  const describe = (map) => [groundAt(map, 2, 2), wallAt(map, 2, 2), groundAt(map, 3, 2), wallAt(map, 9, 9)];
  assert.deepEqual(describe(await read()), ["water", "low", "water", "wall"]);
  assert.ok(ann.undo());
  await ann.flush();
  assert.deepEqual(describe(await read()), ["grass", "open", "water", "wall"]);
  assertGroundsJoin(await read(), "after undoing");
});

test("a clash saves nothing until it is settled, and undoing the choice gives the other", async (t) => {
  const { ann, bo, read } = await share(t, field());
  ann.commit(painted(ann.map, ground("water"), 2, 2, 2, 1));
  bo.commit(painted(bo.map, ground("dirt"), 3, 2, 2, 1));
  await bo.flush();
  await ann.flush();
  const describe = (map) => [2, 3, 4].map((x) => `${groundAt(map, x, 2)} ${wallAt(map, x, 2)}`);
  assert.deepEqual(ann.dispute.clashes.cells, [{ x: 3, y: 2 }]);
  assert.deepEqual(describe(await read()), ["grass open", "dirt open", "dirt open"]);
  ann.settle("theirs");
  await ann.flush();
  assert.deepEqual(describe(await read()), ["water low", "dirt open", "dirt open"]);
  ann.undo();
  assert.deepEqual(describe(ann.map), ["water low", "water low", "dirt open"]);
});

test("one object merges by its fields, and clashes when one removes what the other changes", () => {
  const base = puzzle();
  const plate = at(base, 0, 0);
  const moved = edited(base, (edit) => moveObjects(edit, [plate], { x: 0, y: 4 }));
  const both = merge(base, moved, revised(base, plate, "alias", "near"), "mine");
  assert.deepEqual([aliasOf(at(both.map, 0, 4)), both.clashes.objects], ["near", []]);
  const removed = edited(base, (edit) => removeObjects(edit, [plate]));
  assert.equal(merge(base, moved, removed, "mine").clashes.objects[0].id, plate.id);
  const bare = edited(base, (edit) => removeLayer(edit, layerNamed(base, "markers", "objectgroup").id));
  assert.deepEqual([...merge(base, bare, moved, "theirs").map.objects.keys()], [plate.id]);
});

test("two builders who each make a gate1 keep their own links", () => {
  const base = puzzle();
  const [mine, theirs] = [0, 1].map((n) =>
    edited(base, (edit) => link(edit, [[at(base, n, 0).id, at(base, 5 + n, 1).id]])),
  );
  assert.deepEqual(arrows(merge(base, mine, theirs, "mine").map), ["0>5", "1>6"]);
});

test("a resize beside any other change is a clash, as is a map that has been removed", async (t) => {
  const { ann, bo, draft, read } = await share(t, field());
  bo.commit(resized(bo.map, { width: 20, height: 20 }, { x: 1, y: 1 }));
  ann.commit(painted(ann.map, ground("water"), 2, 2));
  await bo.flush();
  await ann.hear(draft.revision);
  assert.ok(ann.dispute.clashes.whole);
  Object.assign(draft, { revision: "", value: null });
  await bo.hear("");
  bo.settle("mine");
  await bo.flush();
  assert.equal((await read()).head.width, 20);
});

test("a save that fails loses nothing, and says why", async (t) => {
  const { ann, draft, read } = await share(t, field());
  draft.isDown = true;
  ann.commit(painted(ann.map, ground("water"), 2, 2));
  await ann.flush();
  assert.deepEqual([ann.isSaved, ann.failure.message], [false, "unreachable"]);
  draft.isDown = false;
  await ann.flush();
  assert.deepEqual([ann.isSaved, ann.failure, groundAt(await read(), 2, 2)], [true, undefined, "water"]);
});
