/** @file Packs whose files change on a node between home's asking about them and that node's loading them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { clusterFor } from "../support/cluster.js";
import { member } from "../support/company.js";
import { logged } from "../support/eventually.js";
import { succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { editPack } from "../support/reloading.js";
import { arrive, drawShire, dropHerb, refreshedBy } from "./shire.js";

const DIGEST_ANSWER = /\r\n[0-9a-f]{32,}\r\n$/;

test("a node whose packs change as home reloads plays on until the next reload, but not for ever", async (t) => {
  const args = drawShire();
  const cluster = await clusterFor(t, { args, isRelayed: true, gateways: 1, hosts: 1 });
  const admin = member(cluster.home, "Root", "admin");
  const reload = () => succeeds(admin.post("/api/admin/reload"));
  const [{ bot }] = await arrive(cluster, "Ada");
  const followers = [...cluster.gateways, ...cluster.hosts];

  /** The files change as the last node's answer is on its way home. */
  function reloadWhileCopying(name) {
    const answered = new Set();
    cluster.meddle = (subject, bytes) => {
      if (DIGEST_ANSWER.test(bytes.toString("latin1")) && answered.add(subject).size === followers.length)
        editPack(args, "items.json", (items) => ({ ...items, herb: { ...items.herb, name } }));
      return [bytes];
    };
    return reload();
  }

  await reloadWhileCopying("Weed");
  for (const node of followers) await logged(node, /packs have changed since home loaded its own; reload home/);
  await bot.confirm(dropHerb(bot));
  await refreshedBy(reload, bot);
  const { items } = await (await fetch(cluster.home.url + bot.model.welcome.catalogue_url)).json();
  assert.equal(items.find(({ key }) => key === "arena:herb").name, "Weed");
  for (const node of followers) await logged(node, /has been reloaded, as on home/);

  const startedMs = performance.now();
  await reloadWhileCopying("Nettle");
  for (const node of followers) {
    await logged(node, /error: this node's packs differ from home's/);
    await node.stop(1, 0);
    cluster.forget(node);
  }
  assert.ok(performance.now() - startedMs >= limit("A node whose packs changed as home was reloading"));
});
