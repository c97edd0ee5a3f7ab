import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { printTable } from "../driving.js";

const SAMPLES = fileURLToPath(new URL("../../../../shared/samples", import.meta.url));
const EXTREMES = "tilehold, on the extremes";
const QUERIES = { "long µs": "longUs", "chase µs": "chaseUs", "unreachable µs": "unreachableUs" };
const PREPARATION = { "prepare ms": "prepareMs", "held MiB": "heldMib" };
const GATES = { "worst change µs": "worstChangeUs", "worst next search µs": "worstNextSearchUs" };

function print(results) {
  for (const [title, { maps }] of Object.entries(results)) {
    console.log(title);
    printTable(maps, { ...QUERIES, ...PREPARATION, ...(title === EXTREMES && GATES) });
  }
  const peers = Object.entries(results).filter(([title]) => title !== EXTREMES);
  if (!peers.length) return;
  console.log("Geometric means over the maps, and the worst map's unreachable goals");
  printTable(Object.fromEntries(peers), QUERIES);
}

export const path = {
  driver: new URL("driver.js", import.meta.url),
  options: {
    samples: existsSync(SAMPLES) ? SAMPLES : "",
    seed: "1",
    peer: ["tilehold", "l1-path-finder", "libtcod"],
    part: ["peers", "extremes"],
  },
  cases: ({ samples, seed, peer, part }) => [
    ...(part.includes("peers") ? peer : []).map((name) => [
      name,
      [name, samples ? "samples" : "generated", seed, samples],
    ]),
    ...(part.includes("extremes") && peer.includes("tilehold") ? [[EXTREMES, ["tilehold", "extremes", seed]]] : []),
  ],
  duration: "5 to 30 s",
  print,
  fault: ({ peer, wrong }) => wrong > 0 && `${wrong} of ${peer}'s answers were not shortest paths`,
};
