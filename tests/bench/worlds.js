/** @file Starts a world as one daemon or as a cluster. Either way, all its processes share the server's core. */

import { Cluster } from "../support/cluster.js";
import { startDaemon } from "../support/daemon.js";
import { METRICS_TOKEN } from "../support/monitoring.js";
import { makeCertificate } from "../support/smtp.js";
import { SERVER_CPU } from "./driving.js";

export const LAYOUTS = ["single", "cluster", "tls"];

/** All the hosts share a core, and a move would cost the bots, which count their own steps, their places. */
const STEADY = ["--rebalance-players", "1000000"];
const under = ["taskset", "-c", SERVER_CPU];
const env = { TILEHOLD_METRICS_TOKEN: METRICS_TOKEN };

/**
 * @typedef {object} World
 * @property {object} home The daemon with the database and the API.
 * @property {(player: number) => object} gatewayOf The daemon that takes a player's socket.
 * @property {Record<string, { pid: number }[]>} roles Its processes.
 */

/** Between the nodes and the servers, and between the servers. */
function encryption() {
  const { certificate, key } = makeCertificate();
  const tls = `tls { cert_file: "${certificate}", key_file: "${key}", ca_file: "${certificate}" }`;
  return { args: ["--nats-ca-file", certificate], nats: { settings: [tls], routeSettings: [tls] } };
}

/** @returns {Promise<World>} */
export async function startWorld(layout, args) {
  if (layout === "single") {
    const daemon = await startDaemon({ args, env, under });
    return { home: daemon, gatewayOf: () => daemon, roles: { daemon: [daemon] } };
  }
  const secure = layout === "tls" ? encryption() : { args: [] };
  const { home, gateways, hosts, servers } = await Cluster.start({
    servers: 3,
    isAlike: true,
    nats: { ...secure.nats, under },
    args: [...args, ...secure.args, ...STEADY],
    env,
    under,
  });
  return {
    home,
    gatewayOf: (player) => gateways[player % gateways.length],
    roles: { gateways, hosts, home: [home], nats: servers },
  };
}
