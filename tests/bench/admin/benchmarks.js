import { printTable } from "../driving.js";
import { economy } from "../economy/benchmarks.js";

export const admin = {
  driver: new URL("driver.js", import.meta.url),
  options: { players: "1000", accounts: "100000", peer: ["tilehold"] },
  duration: "a few minutes",
  cases: ({ accounts, players }) => [["tilehold", [accounts, players]]],
  print({ tilehold: { lists, loads } }) {
    printTable(lists, { rows: "rows", "cold ms": "coldMs", "median ms": "medianMs", "slowest ms": "slowestMs" });
    printTable(loads, {
      "requests/s": "requestsPerSecond",
      "CPU %": "serverCpuPercent",
      "confirm p50 ms": "confirmP50Ms",
      "confirm p99 ms": "confirmP99Ms",
      "tick p50 ms": "tickP50Ms",
      "longest tick ms": "tickLongestMs",
      "longest commit ms": "storeLongestMs",
    });
  },
  fault: economy.fault,
};
