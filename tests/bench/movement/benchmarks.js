import { printTable } from "../driving.js";
import { holds, mostHeld, printCapacityTargets, printRatios } from "./targets.js";
import { CAPACITY_TARGET, PLAYERS_MAX, ZONE_PLAYERS } from "./workload.js";

const driver = new URL("driver.js", import.meta.url);
const PEERS = ["tilehold", "colyseus", "json", "floor"];

const DELAYS = {
  "echo p50 ms": "echoP50Ms",
  "echo p99 ms": "echoP99Ms",
  "others p50 ms": "othersP50Ms",
  "others p99 ms": "othersP99Ms",
  "view errors": "viewErrors",
  "driver CPU %": "driverCpuPercent",
};

function fault({ peer, workload, ...result }) {
  if (peer !== "tilehold") return false;
  if (result.lostPlayers)
    return `Tilehold dropped ${result.lostPlayers} of ${result.offered} players, with codes ${result.closeCodes}`;
  if (result.unanswered) return `Tilehold left ${result.unanswered} newcomers without an answer`;
  if (result.turnedAway && workload !== "capacity") return `Tilehold turned ${result.turnedAway} players away`;
  const sawNothing = !result.echoSamples || !result.othersSamples || (workload !== "crowd" && !result.meanVisibleNpcs);
  const sawWrongly = result.viewErrors + result.unechoedSteps + result.unseenSteps > 0;
  return (
    (sawNothing || sawWrongly) &&
    `With ${result.offered} players, Tilehold's probes did not see the world that their steps should have made`
  );
}

/** The floor moves the packets that Tilehold did, so it cannot be measured alone. */
function* peerCases(name, options, results) {
  const isWanted = (peer) => options.peer.includes(peer) || (peer === "tilehold" && isWanted("floor"));
  const traffic = (ours) => ["--packets", ours.framesPerPlayerSecond, "--bytes", ours.bytesDownPerPlayerSecond];
  for (const peer of PEERS.filter(isWanted)) {
    const args = [peer, name, options.players, "--interval", options.interval];
    yield [peer, peer === "floor" ? [...args, ...traffic(results.tilehold)] : args];
  }
}

const movement = (name, players) => ({
  driver,
  options: { players, peer: PEERS, interval: "default" },
  cases: (options, results) => peerCases(name, options, results),
  print(results) {
    printTable(results, {
      "CPU ms per player-second": "cpuMsPerPlayerSecond",
      "peak RSS MiB": "peakRssMib",
      "bytes/s down": "bytesDownPerPlayerSecond",
      "packets/s down": "framesPerPlayerSecond",
      ...DELAYS,
    });
    printRatios(results);
  },
  fault,
});

const capacityCase = (players, offered = players) => [
  offered === players ? `${players} players` : `${players}, then ${offered} offered`,
  ["tilehold", "capacity", players, "--offered", offered],
];

/** Goes up from the target while each size holds, or down until one does. Then crosses the limit while they play. */
function* climb(results) {
  const held = (players) => holds(results[capacityCase(players)[0]]);
  yield capacityCase(CAPACITY_TARGET);
  const isRising = held(CAPACITY_TARGET);
  const stride = isRising ? ZONE_PLAYERS : -ZONE_PLAYERS;
  for (let players = CAPACITY_TARGET + stride; players > 0 && players < PLAYERS_MAX; players += stride) {
    yield capacityCase(players);
    if (held(players) !== isRising) break;
  }
  const most = mostHeld(results);
  if (most) yield capacityCase(most / 2, Math.min(2 * most, PLAYERS_MAX));
}

export const roam = movement("roam", "1000");
export const crowd = movement("crowd", "400");
export const capacity = {
  driver,
  options: { players: "most", offered: "none" },
  cases({ players, offered }, results) {
    if (offered !== "none") return [capacityCase(players === "most" ? CAPACITY_TARGET : players, offered)];
    return players === "most" ? climb(results) : [capacityCase(players)];
  },
  duration: "30 to 90 s",
  print(results) {
    printTable(results, {
      admitted: "players",
      "turned away": "turnedAway",
      "CPU %": "serverCpuPercent",
      "peak RSS MiB": "peakRssMib",
      "packets/s down": "framesPerPlayerSecond",
      "refused steps": "refusedSteps",
      ...DELAYS,
    });
    printCapacityTargets(results);
  },
  fault,
};
