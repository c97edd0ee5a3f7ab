/** @file Reading and saving the documents of the draft, over the shipped pack. */

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { amended, catalogueOf, draftOf } from "../support/drafts.js";
import { refused, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { castOfRoles, seedVisitors } from "../support/staff.js";

const daemon = await startDaemon();
after(() => daemon.stop());
const cast = castOfRoles(daemon);
const [ada, bo] = [draftOf(cast.builder), draftOf(cast.admin)];
afterEach(() => sql(daemon, "DELETE FROM draft; DELETE FROM content"));

const shipped = (path) => readFileSync(new URL(`../../data/${path}`, import.meta.url));
const save = (builder, ...changes) => builder.post("save", { changes });
const fresh = (name, value) => ({ name, revision: "", value });

test("the files are documents, whose paths and names mean the same in the built pack", async () => {
  const index = await ada.index();
  const sword = JSON.parse(shipped("items.json")).sword;
  const { value, revision } = await ada.read("items/core:sword");
  assert.deepEqual([value.name, value.icon], [sword.name, `../core/${sword.icon}`]);
  assert.deepEqual(await ada.row("items/core:sword"), {
    ...{ name: "items/core:sword", title: sword.name, state: "files", revision, by: null, at: null, outdated: false },
    ...{ picture: `core/${sword.icon}`, sheet: `core/${sword.sheet}` },
  });
  assert.deepEqual([index.version, index.packs], [0, ["core", "built"]]);
  assert.ok(index.images.includes(`core/${sword.icon}`) && index.tilesets.length);
  assert.deepEqual((await ada.get("file", { path: `core/${sword.icon}` })).bytes, shipped(sword.icon));

  const { start } = (await ada.read("pack")).value;
  assert.deepEqual([start.zone, start.items["core:sword"]], ["core:village", 1]);
  assert.equal((await ada.read("zones/core:village")).value.map, undefined);
  assert.equal((await succeeds(ada.get("schemas"))).zones.additionalProperties.properties.map, undefined);
  assert.match((await ada.read("maps/core:village")).value.tilesets[0].source, /^\.\.\/\.\.\/core\//);
  assert.deepEqual(await ada.read("items/built:none"), { name: "items/built:none", revision: "", value: null });
});

test("a draft that holds a copy of everything has no fault", async () => {
  const reordered = (value) => Object.fromEntries(Object.entries(value).reverse());
  // Each address has its own allowance of requests.
  const accounts = [2, 3, 4].map((host) => ({ name: "Reader", role: "builder", from: `127.0.0.${host}` }));
  const readers = seedVisitors(daemon, accounts).map(draftOf);
  const changes = [];
  for (const { name } of (await ada.index()).documents) {
    const { revision, value } = await readers[changes.length % readers.length].read(name);
    changes.push({ name, revision, value: reordered(value) });
  }
  await succeeds(save(ada, ...changes));
  assert.equal((await ada.row("monsters/core:rat")).state, "changed");
  assert.deepEqual(await succeeds(ada.post("check")), { faults: [], fault_count: 0 });
});

test("of two builders who save one document, the second is told of the first, and saves nothing", async () => {
  const name = "items/core:bread";
  const { revision, value } = await ada.read(name);
  const catalogue = await catalogueOf(daemon);
  await succeeds(save(ada, { name, revision, value: { ...value, name: "Bap" } }));
  const late = save(bo, fresh("items/built:jam", { name: "Jam" }), {
    name,
    revision,
    value: { ...value, name: "Cob" },
  });
  const { error } = (await refused(late, "conflict")).json;
  assert.deepEqual([error.name, error.by, error.at], [name, cast.builder.name, (await bo.row(name)).at]);
  assert.equal((await bo.read(name)).value.name, "Bap");
  assert.equal((await bo.read(name, { beneath: 1 })).value.name, value.name);
  assert.equal(await bo.row("items/built:jam"), undefined);
  await refused(bo.post("discard", { name, revision }), "conflict");
  assert.deepEqual(await catalogueOf(daemon), catalogue);

  const racing = [ada, bo].map((builder, at) => save(builder, fresh("items/built:jam", { name: `Jam ${at}` })));
  assert.deepEqual((await Promise.all(racing)).map(({ code }) => code).sort(), ["conflict", undefined]);
});

test("what is put back, discarded or removed leaves nothing in the draft", async () => {
  const { draft } = await ada.index();
  const { value, revision } = await ada.read("items/core:bread");
  const edit = amended({ name: "Edited" });
  await ada.write({ "items/core:bread": edit, "items/core:axe": edit, "items/core:sword": edit, "items/built:a": {} });
  assert.notEqual((await ada.index()).draft, draft);
  const revisions = await ada.write({ "items/core:bread": value, "items/core:axe": null, "items/built:a": null });
  assert.deepEqual([revisions["items/core:bread"], revisions["items/built:a"]], [revision, ""]);
  await succeeds(ada.choose("discard", "items/core:sword"));
  assert.equal((await ada.index()).draft, draft);
  assert.equal(sql(daemon, "SELECT count(*) FROM content"), "0");
});

test("a file comes back as it went, and only images and scripts are served", async () => {
  const bytes = randomBytes(700_000);
  const { revision } = await succeeds(ada.upload("files/art/été 1.PNG", "", bytes));
  await ada.write({ "files/scripts/a.lua": "-- é\r\n", "files/scripts/empty.lua": "", "files/page.html": "<p>" });
  const image = await ada.get("file", { path: "built/art/été 1.PNG" });
  assert.deepEqual([image.headers["content-type"], image.bytes], ["image/png", bytes]);
  assert.deepEqual(await ada.read("files/art/été 1.PNG"), { name: "files/art/été 1.PNG", revision, value: null });
  assert.equal((await ada.read("files/scripts/a.lua")).value, "-- é\r\n");
  assert.equal((await ada.get("file", { path: "built/scripts/empty.lua" })).bytes.length, 0);
  assert.ok((await ada.index()).scripts.includes("built/scripts/empty.lua"));
  for (const path of ["built/page.html", "core/items.json", "core/../../docs/images/admin.png", "built/none.png"])
    await refused(ada.get("file", { path }), "not_found");
});

test("a check leads to each fault's document", async () => {
  await ada.write({
    "items/core:bread": amended({ stack: -1 }),
    "items/built:jam": {},
    "zones/built:mill": { name: "Mill" },
    "maps/built:spare": {},
    "maps/core:inn": amended({ width: 0 }),
    pack: amended({ title: "" }),
  });
  const { faults } = await succeeds(ada.post("check"));
  const documents = new Set(faults.map(({ document }) => document));
  for (const name of ["items/core:bread", "items/built:jam", "maps/built:spare", "maps/core:inn", "pack"])
    assert.ok(documents.has(name), `${name} in ${JSON.stringify(faults)}`);
  assert.ok(documents.has("maps/built:mill") || documents.has("zones/built:mill"));
});

test("a name or value that no document can have is refused with its cause", async () => {
  const longest = `files/${"a".repeat(limit("The path of a builder's file"))}`;
  const names = ["", "things/built:a", "items/a", "items/Built:a", "items/built :a", "maps/built:", `${longest}a`];
  names.push(
    ...["../a", "/a", "a//b", "a\\b", ".git/a", "a\nb", "", "items.json", "maps/a.tmj"].map((a) => `files/${a}`),
  );
  const changes = [...names.map((name) => [fresh(name, {})]), [fresh("items/built:a", "text")]];
  changes.push([fresh("items/built:a", {}), fresh("items/built:a", {})]);
  changes.push([fresh("items/built:a", { name: "a".repeat(limit("A definition in the draft")) })]);
  for (const each of changes) {
    const { error } = (await refused(save(ada, ...each), "bad_document")).json;
    assert.ok(error.name === each[0].name && error.cause);
  }
  await refused(ada.upload("maps/built:a", "", "{}"), "bad_document");
  await refused(save(ada, { name: "items/core:bread", revision: "" }), "bad_request");
  await succeeds(save(ada, fresh(longest, "")));
});

test("saves and the draft are bounded", async () => {
  const bytes = limit("A builder's save or upload");
  const { revision } = await succeeds(ada.upload("files/big", "", Buffer.alloc(bytes)));
  await refused(ada.upload("files/big", revision, Buffer.alloc(bytes + 1)), "too_large");
  await refused(draftOf(cast.player).upload("files/big", revision, Buffer.alloc(bytes)), "forbidden");

  const many = Array.from({ length: limit("Changes in one save") + 1 }, (_, at) => fresh(`files/${at}`, ""));
  await refused(save(ada, ...many), "limit_reached");
  await succeeds(save(ada, ...many.slice(1)));

  const [count, size] = limits("Builders' documents, drafted or published");
  sql(daemon, `UPDATE draft SET size = ${size} WHERE name = 'files/big'`);
  assert.equal((await refused(save(ada, fresh("files/more", "a")), "limit_reached")).json.error.limit, size);
  sql(
    daemon,
    `INSERT INTO draft SELECT 'files/x' || value, '', '', 0, '{}', NULL, 0
     FROM generate_series(1, ${count - many.length - 1})`,
  );
  await succeeds(save(ada, fresh("files/last", "")));
  assert.equal((await refused(save(ada, fresh("files/more", "")), "limit_reached")).json.error.limit, count);
  await ada.write({ "files/big": null });
});
