import { test } from "node:test";
import { FAULTS, Ordeal } from "../cluster/ordeal.js";

test("nodes come and go, and lose their connections, while players work", async (t) => {
  const town = await Ordeal.begin(t);
  const { cluster } = town;
  await town.undergo(t, async () => {
    const [host] = cluster.hosts;
    await host.stop(0, "SIGINT");
    await cluster.startAgain(host);
    for (const node of cluster.nodes) FAULTS["cut off"].end(node, cluster);
  });
});
