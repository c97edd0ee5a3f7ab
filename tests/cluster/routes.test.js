import assert from "node:assert/strict";
import { test } from "node:test";
import { clusterFor } from "../support/cluster.js";
import { eventually } from "../support/eventually.js";

test("nodes that list the NATS servers alike share the first that answers", async (t) => {
  const { servers, nodes } = await clusterFor(t, { servers: 3, isAlike: true });
  const names = nodes.map(({ name }) => name).sort();
  assert.deepEqual(await servers[0].clients(), names);

  await servers[0].kill();
  await eventually(async () => (await servers[1].clients()).length === names.length);
  assert.deepEqual(await servers[2].clients(), []);
});
