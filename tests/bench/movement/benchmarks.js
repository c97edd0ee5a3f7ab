const movement = (name, players) => ({
  driver: new URL("driver.js", import.meta.url),
  options: { players, peer: ["tilehold", "colyseus", "json"] },
  cases: (options) => options.peer.map((peer) => [peer, [peer, name, options.players]]),
  columns: {
    "CPU ms per player-second": "cpuMsPerPlayerSecond",
    "RSS MiB": "rssMib",
    "bytes/s down": "bytesDownPerPlayerSecond",
    "packets/s down": "framesPerPlayerSecond",
    "echo p50 ms": "echoP50Ms",
    "echo p99 ms": "echoP99Ms",
    "view errors": "viewErrors",
  },
  fault: ({ peer, viewErrors, unechoedSteps }) =>
    peer === "tilehold" &&
    (viewErrors || unechoedSteps) &&
    "Tilehold's probes did not see the world that their steps should have made",
});

export const roam = movement("roam", "1000");
export const crowd = movement("crowd", "400");
