/** @file docs/alerts.yml in promtool, on what real nodes report. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { drawArena } from "../support/arena.js";
import { clusterFor } from "../support/cluster.js";
import { scratchFolder } from "../support/daemon.js";
import { eventually } from "../support/eventually.js";
import { METRICS_TOKEN, metricsOf, promtool } from "../support/monitoring.js";

const ALERTS = fileURLToPath(new URL("../../docs/alerts.yml", import.meta.url));
/** Longer than any alert waits. Its clock starts in 1970, so a backup that was never taken is overdue by then. */
const MINUTES = 30 * 60;

/** Fails unless just those alerts fire, if each of the nodes' figures stays as it is. "0+1" is one that grows. */
function assertFiring(nodes, expected) {
  const input_series = nodes.flatMap((metrics, instance) =>
    Object.entries(metrics).map(([name, value]) => ({
      series: name.replace(/\{|$/, `{instance="${instance}",`).replace(/,$/, "}"),
      values: `${value}x${MINUTES}`,
    })),
  );
  const check = {
    expr: 'group by (alertname) (ALERTS{alertstate="firing"})',
    eval_time: `${MINUTES}m`,
    exp_samples: expected.map((name) => ({ labels: `{alertname="${name}"}`, value: 1 })),
  };
  const path = join(scratchFolder(), "test.json");
  const tests = [{ interval: "1m", input_series, promql_expr_test: [check] }];
  writeFileSync(path, JSON.stringify({ rule_files: [ALERTS], evaluation_interval: "5m", tests }));
  promtool(["test", "rules", path]);
}

test("the alerts are quiet for a sound cluster, and each of its own fires for its cause", async (t) => {
  const args = [...drawArena({ yard: ["@.."] }), "--metrics-token", METRICS_TOKEN];
  const cluster = await clusterFor(t, { args, gateways: 1, hosts: 1 });
  const named = new Set(readFileSync(ALERTS, "utf8").match(/tilehold_\w+/g));
  const watchedOf = async (node) =>
    Object.fromEntries(Object.entries(await metricsOf(node)).filter(([name]) => named.has(name.split("{")[0])));
  const isSettled = (metrics) => Object.keys(metrics).every((name) => !/nodes|healthy/.test(name) || metrics[name]);
  const settled = (node) => eventually(() => watchedOf(node).then((metrics) => isSettled(metrics) && metrics));
  const [home, gateway, host] = await Promise.all([cluster.home, ...cluster.gateways, ...cluster.hosts].map(settled));
  const wellKept = { ...home, tilehold_last_backup_timestamp_seconds: "0+60", tilehold_disk_free_bytes: 1e12 };

  assertFiring([wellKept, gateway, host], []);
  assertFiring([{ ...wellKept, tilehold_last_backup_timestamp_seconds: 0 }], ["TileholdBackupLate"]);
  for (const [name, value, alert] of [
    ['tilehold_nodes{role="zones"}', 0, "TileholdRoleMissing"],
    ["tilehold_nats_connected", 0, "TileholdCutOff"],
    ["tilehold_lease_held", 0, "TileholdLeaseLost"],
    ["tilehold_gaps_total", "0+3", "TileholdMessagesLost"],
  ]) {
    assert.ok(name in gateway, name);
    assertFiring([{ ...gateway, [name]: value }], [alert]);
  }
});
