const SLOW_SYNC_MS = 20;

export const economy = {
  driver: new URL("driver.js", import.meta.url),
  options: { players: "1000", peer: ["tilehold"] },
  cases: ({ players }) => [
    ["tilehold", [0, players]],
    [`with ${SLOW_SYNC_MS} ms syncs`, [SLOW_SYNC_MS, players]],
  ],
  columns: {
    "CPU %": "serverCpuPercent",
    "saves/player/s": "savesPerPlayerSecond",
    "commits/s": "commitsPerSecond",
    "confirm p50 ms": "confirmP50Ms",
    "confirm p99 ms": "confirmP99Ms",
    "tick p50 ms": "tickP50Ms",
    "tick p99 ms": "tickP99Ms",
  },
  fault: ({ unconfirmed }) => unconfirmed && `${unconfirmed} actions were never confirmed`,
};
