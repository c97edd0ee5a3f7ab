export const storm = {
  driver: new URL("driver.js", import.meta.url),
  options: { players: "1000", clients: "5000", logins: "200", case: ["outage", "dropped", "restart", "logins"] },
  cases: (options) =>
    options.case.map((name) => [name, [name, options.players, name === "logins" ? options.logins : options.clients]]),
  columns: {
    clients: "clients",
    "half back s": "halfBackS",
    "all back s": "allBackS",
    tries: "tries",
    "daemon CPU s": "serverCpuS",
    "peak MiB": "peakRssMib",
    "echo p50 ms": "echoP50Ms",
    "echo p99 ms": "echoP99Ms",
    "echo p99 before": "calmEchoP99Ms",
  },
  fault: ({ workload, wrongViews, strayProbes }) =>
    Boolean(wrongViews || strayProbes) && `${workload}: some players are not where they were, or lack what they had`,
};
