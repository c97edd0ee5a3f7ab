import { randomInt } from "node:crypto";
import { round } from "../driving.js";

const SCALES = [1, 10];

function print(results) {
  const all = Object.values(results);
  for (const usual of all.filter(({ scale }) => scale === 1)) {
    const tenfold = all.find((other) => other !== usual && other.workload === usual.workload);
    const row = ([title, ms]) => [
      title,
      { "usual ms": ms, "tenfold ms": tenfold.ms[title], ratio: round(tenfold.ms[title] / ms) },
    ];
    console.table(Object.fromEntries(Object.entries(usual.ms).map(row)));
  }
  console.log(`--seed ${all[0].seed} repeats these inputs`);
}

export const rest = {
  driver: new URL("driver.js", import.meta.url),
  // A new seed each time, so that nothing is tuned to its inputs.
  options: { part: ["daemon", "socket", "tools"], seed: String(randomInt(1, 1e9)) },
  duration: "up to a minute",
  cases: ({ part, seed }) =>
    part.flatMap((name) => SCALES.map((scale) => [`${name} at ${scale} times the usual size`, [name, scale, seed]])),
  print,
  fault: ({ untimed }) => untimed.length > 0 && `tests/bench/rest/ has no case for ${untimed.join(", ")}`,
};
