/** @file What the page does when the API refuses it. */

import assert from "node:assert/strict";
import test from "node:test";
import { call } from "../../web/src/account/api.js";

/** The server refuses with these codes in turn, and then agrees. Returns the pauses that the page makes. */
function refuseWith(t, codes) {
  const pauses = [];
  t.mock.method(globalThis, "setTimeout", (run, ms) => pauses.push(ms) && run());
  t.mock.method(globalThis, "fetch", async (_path, { body }) => {
    const code = codes.shift();
    return code ? Response.json({ error: { code } }, { status: 400 }) : Response.json(JSON.parse(body));
  });
  return pauses;
}

test("a request that finds the server busy is sent again, after growing pauses", async (t) => {
  const pauses = refuseWith(t, ["busy", "busy", "busy"]);
  assert.deepEqual(await call("/api/login", { name: "Ada" }), { name: "Ada" });
  assert.equal(pauses.length, 3);
  assert.ok(pauses[0] <= 300 && pauses[2] >= 600, String(pauses));
});

test("a server that stays busy is reported in the end", async (t) => {
  const pauses = refuseWith(t, Array(100).fill("busy"));
  await assert.rejects(call("/api/login", {}), { code: "busy" });
  assert.equal(pauses.length, 8);
});

test("any other refusal is reported at once", async (t) => {
  const pauses = refuseWith(t, ["wrong_login"]);
  await assert.rejects(call("/api/login", {}), { code: "wrong_login" });
  assert.deepEqual(pauses, []);
});
