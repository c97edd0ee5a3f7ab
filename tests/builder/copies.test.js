/** @file The studio's modules in Node, against a daemon: what its forms make of real documents, and how copies save. */

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { beginCopies, openCopy } from "../../web/src/builder/copies/copies.js";
import { loadDocument, loadIndex, loadSchemas } from "../../web/src/builder/draft.js";
import { mistakeIn } from "../../web/src/builder/forms/mistakes.js";
import { hasForm, packOf, partsOf } from "../../web/src/builder/names.js";
import { finishSaving, isAnyUnsaved } from "../../web/src/builder/saving.js";
import { kindsIn, newDefinition, schemaOf } from "../../web/src/builder/things/kinds.js";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { amended, draftOf } from "../support/drafts.js";
import { retyped } from "../support/forms.js";
import { castOfRoles } from "../support/staff.js";

const daemon = await startDaemon();
after(() => daemon.stop());
const cast = castOfRoles(daemon);
const other = draftOf(cast.admin);
const SWORD = "items/core:sword";

const stored = {};
globalThis.localStorage = Object.setPrototypeOf(stored, {
  getItem: (name) => stored[name] ?? null,
  setItem: (name, text) => (stored[name] = text),
  removeItem: (name) => delete stored[name],
});

/** Stands between the page and the daemon. A test may replace it. */
let line = (send) => send();
globalThis.fetch = async (path, { method = "GET", body }) => {
  const { status, bytes } = await line(() => cast.builder.send(method, path, { body }), path);
  return new Response(bytes, { status });
};

let endCopies = beginCopies("Ada");
function reloadPage() {
  line = (send) => send();
  endCopies();
  endCopies = beginCopies("Ada");
}
afterEach(() => {
  assert.deepEqual(Object.keys(stored), [], "what is saved is not kept in the browser");
  sql(daemon, "DELETE FROM draft");
  reloadPage();
});

const rename = (copy, name) => copy.edit({ ...copy.value, name });
const savedName = async () => (await other.read(SWORD)).value.name;

test("the forms find no mistake in any shipped definition, nor in its duplicate", async () => {
  const [schemas, { documents }] = await Promise.all([loadSchemas(), loadIndex()]);
  const names = documents.map(({ name }) => name).filter(hasForm);
  assert.ok(names.length > 500);
  for (const name of names) {
    const [{ kind, key }, { value }] = [partsOf(name), await loadDocument(name)];
    assert.ok(kindsIn(schemas).includes(kind), kind);
    const root = schemaOf(schemas, kind);
    const isSoundIn = (pack) => (schema, field, place) =>
      assert.equal(mistakeIn(schema, field, { pack }), undefined, `${name} ${place}`);
    assert.deepEqual(retyped(root, value, isSoundIn(packOf(key))), value);
    if (key) retyped(root, newDefinition(root, "Twin", { key, value }), isSoundIn("built"));
  }
});

test("what is typed during a save is saved after it, and a run of typing is undone at once", async () => {
  const copy = await openCopy(SWORD);
  const original = copy.value.name;
  rename(copy, `${original} o`);
  const saving = copy.save();
  rename(copy, `${original} of Ada`);
  await saving;
  assert.deepEqual([await savedName(), isAnyUnsaved()], [`${original} of Ada`, false]);
  copy.undo();
  await finishSaving();
  assert.deepEqual([await savedName(), copy.canUndo], [original, false]);
});

test("work that could not be sent outlasts the page, and then meets what has changed meanwhile", async () => {
  rename(await openCopy(SWORD), "Sabre");
  line = () => Promise.reject(new TypeError("offline"));
  await assert.rejects(finishSaving(), { code: "unreachable" });
  await other.write({ [SWORD]: amended({ name: "Rapier" }) });

  reloadPage();
  await assert.rejects(finishSaving(), /Someone else has changed/);
  const copy = await openCopy(SWORD);
  assert.deepEqual([copy.value.name, copy.conflict.by, await savedName()], ["Sabre", "The admin", "Rapier"]);
  copy.settle(copy.value);
  await finishSaving();
  assert.equal(await savedName(), "Sabre");
});

test("a save whose answer was lost is no conflict, even after more typing", async () => {
  const copy = await openCopy(SWORD);
  rename(copy, "Sab");
  line = (send) => send().then(() => Promise.reject(new TypeError("cut off")));
  await assert.rejects(finishSaving(), { code: "unreachable" });
  line = (send) => send();
  rename(copy, "Sabre");
  await finishSaving();
  assert.equal(await savedName(), "Sabre");
});

test("a copy follows another builder's change, but never over typing", async () => {
  const copy = await openCopy(SWORD);
  await other.write({ [SWORD]: amended({ name: "Rapier" }) });
  await copy.follow();
  assert.equal(copy.value.name, "Rapier");

  await other.write({ [SWORD]: amended({ name: "Foil" }) });
  const following = copy.follow();
  rename(copy, "Sabre");
  await following;
  await copy.save();
  assert.deepEqual([copy.value.name, copy.conflict.theirs.value.name], ["Sabre", "Foil"]);
  copy.settle(copy.conflict.theirs.value);
  assert.equal(isAnyUnsaved(), false);
});
