import { printTable } from "../driving.js";

export const play = {
  driver: new URL("driver.js", import.meta.url),
  options: { minutes: "1", players: "2000" },
  duration: "40 s more than --minutes",
  cases: ({ minutes, players }) => [["tilehold", [minutes, players]]],
  print(results) {
    const { actions, refusals, memory } = results.tilehold;
    printTable(
      { ...actions, refusals },
      { count: "count", "first third, /s": "earlyPerSecond", "last third, /s": "latePerSecond" },
    );
    printTable(memory, {
      "first tenth, MiB": "earlyMib",
      "last tenth, MiB": "lateMib",
      "KiB/minute": "kibPerMinute",
      "in the second half": "secondHalfKibPerMinute",
    });
    printTable(results, {
      "in parties": "inParties",
      "CPU %": "serverCpuPercent",
      "driver's CPU %": "driverCpuPercent",
      "tick p50 ms": "tickP50Ms",
      "tick p99 ms": "tickP99Ms",
      "longest tick ms": "tickLongestMs",
    });
  },
  fault({ actions, stuck }) {
    const missing = Object.keys(actions).filter((action) => !actions[action].latePerSecond);
    if (missing.length) return `These never succeeded in the run's last third: ${missing.join(", ")}`;
    return stuck && `${stuck} bots had stopped playing`;
  },
};
