/**
 * @file Keeps the references of the API and the protocol true. http.test.js checks the routes and their methods, and
 * tests/unit/api/result_test.c the errors.
 */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { resolve } from "pbf/resolve";
import { Link } from "../../web/src/net/link.js";
import { daemonFor } from "../support/bot.js";
import { createVisitor, succeeds } from "../support/http.js";
import { routeTable } from "../support/staff.js";

const read = (page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8");
const quotedIn = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, name]) => name);
const sorted = (names) => [...names].sort();

/** The rows of every table whose heading starts so, each as its cells. */
function rowsOf(page, heading) {
  const tables = page.split("\n\n").filter((paragraph) => paragraph.startsWith(`| ${heading} |`));
  assert.ok(tables.length, `no table is headed ${heading}`);
  return tables.flatMap((table) => table.trim().split("\n").slice(2)).map((row) => row.slice(2, -2).split(" | "));
}

const PROTOCOL = read("protocol");
const listedUnder = (heading) => rowsOf(PROTOCOL, heading).flatMap(([names]) => quotedIn(names));

/** Each message and enum of client.proto by its whole name, with the number of each of its fields or values. */
const TYPES = (function gather({ messages = [], enums = [] }, prefix = "") {
  const numbers = (values) => Object.entries(values).map(([name, { value }]) => [name, value]);
  return new Map([
    ...enums.map(({ name, values }) => [prefix + name, new Map(numbers(values))]),
    ...messages.flatMap((message) => [
      [prefix + message.name, new Map(message.fields.map(({ name, tag }) => [name, tag]))],
      ...gather(message, `${prefix}${message.name}.`),
    ]),
  ]);
})(resolve(new URL("../../server/protocol/client.proto", import.meta.url)));
const membersOf = (type) => [...TYPES.get(type)].filter(([, number]) => number).sort(([, a], [, b]) => a - b);
const namesIn = (type) => membersOf(type).map(([name]) => name);

test("each of staff's routes needs the permission that is documented", () => {
  const documented = rowsOf(read("api-staff"), "Route | Permission").flatMap(([routes, permission]) =>
    quotedIn(routes).map((route) => `${route} ${quotedIn(permission)}`),
  );
  const [, reviewing] = read("api-sprites").split("Each needs the `review` ");
  documented.push(...rowsOf(reviewing, "Route").map(([route]) => `${quotedIn(route)} review`));
  const guarded = routeTable().filter(
    ({ path, permission }) => path.startsWith("/api/admin/") && permission !== "play",
  );
  const actual = guarded.map(({ method, path, permission }) => `${method} ${path} ${permission}`);
  assert.deepEqual(sorted(documented), sorted(actual));
});

test("every command, part of an update and refusal is listed once, and nothing else is", () => {
  assert.deepEqual(sorted(listedUnder("Fields of `Command`")), sorted(namesIn("Command")));
  assert.deepEqual(listedUnder("Fields of `Update`"), namesIn("Update"));
  assert.deepEqual(sorted(listedUnder("Values of `Refusal.Reason`")), sorted(namesIn("Refusal.Reason")));
});

test("every message, field and value that the page names is defined", () => {
  const defined = [...TYPES].flatMap(([type, members]) => [
    type,
    ...[...members.keys()].flatMap((member) => [member, `${type}.${member}`]),
  ]);
  const named = quotedIn(PROTOCOL).filter((name) => /^[A-Z]/.test(name));
  assert.deepEqual(
    named.filter((name) => !defined.includes(name)),
    [],
  );
});

test("every close code is listed, with its number and whether the client comes back", (t) => {
  const timers = t.mock.method(globalThis, "setTimeout", () => 0);
  function reconnectsAfter(code) {
    const socket = { close() {} };
    new Link({ openSocket: () => socket, onStatus() {} }).open();
    socket.onopen();
    const before = timers.mock.callCount();
    socket.onclose({ code });
    return timers.mock.callCount() > before ? "yes" : "no";
  }
  const actual = membersOf("Close").map(([name, code]) => [`\`${name}\``, String(code), reconnectsAfter(code)]);
  timers.mock.restore();
  assert.deepEqual(
    rowsOf(PROTOCOL, "Values of `Close`").map((cells) => cells.slice(0, 3)),
    actual,
  );
});

test("the catalogue has the keys that are listed", async (t) => {
  const daemon = await daemonFor(t, { args: [] });
  const { catalogue_url } = await succeeds(createVisitor(daemon).get("/api/info"));
  const catalogue = await (await fetch(daemon.url + catalogue_url)).json();
  assert.deepEqual(sorted(listedUnder("Key")), sorted(Object.keys(catalogue)));
  for (const [key, words] of rowsOf(PROTOCOL, "Key")) {
    const entries = catalogue[quotedIn(key)];
    const fields = quotedIn(words.replace(/\(.*?\)/g, ""));
    if (Array.isArray(entries) && entries.length)
      assert.deepEqual(sorted(fields), sorted(Object.keys(entries[0])), key);
  }
});
