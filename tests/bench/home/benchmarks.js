const ERRANDS = ["saves", "deals", "logins", "portals", "whispers"];

export const home = {
  driver: new URL("driver.js", import.meta.url),
  options: { players: "100000", case: ERRANDS },
  cases: (options) => options.case.map((errand) => [errand, [errand, options.players]]),
  duration: "about a minute",
  columns: {
    "a second": "perSecond",
    "home's CPU %": "homeCpuPercent",
    "the store's": "storeCpuPercent",
    "social's": "socialCpuPercent",
    "NATS's and the load's": "loadCpuPercent",
    "RSS MiB": "rssMib",
  },
  fault: ({ errand, perSecond }) => !perSecond && `No ${errand} were done`,
};
