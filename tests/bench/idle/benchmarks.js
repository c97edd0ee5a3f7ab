import { printTable } from "../driving.js";

export const idle = {
  driver: new URL("driver.js", import.meta.url),
  options: { players: "15000", zones: "500", case: ["players", "zones"] },
  duration: "under a minute",
  cases: (options) => options.case.map((name) => [name, [name, options[name]]]),
  print({ players, zones }) {
    if (players)
      printTable(
        { tilehold: players },
        {
          "RSS MiB": "rssMib",
          "KiB/player": "kibPerPlayer",
          "added KiB/player": "addedKibPerPlayer",
          "CPU %": "serverCpuPercent",
          "of it, zones %": "zonesCpuPercent",
          "in sight": "neighbours",
        },
      );
    if (zones)
      printTable(zones.stages, {
        "zone threads": "threads",
        "their CPU µs": "zonesCpuUs",
        "their wake-ups": "zonesWakeUps",
        "daemon's CPU µs": "daemonCpuUs",
        "daemon's wake-ups": "daemonWakeUps",
        "RSS MiB": "rssMib",
      });
  },
  fault: ({ workload, zones, stages, unanswered, updatesBesidesPongs }) =>
    workload === "empty zones"
      ? stages.left.threads !== zones && `${stages.left.threads} of ${zones} zones were running after their visits`
      : (unanswered && `${unanswered} players' pings went unanswered`) ||
        (updatesBesidesPongs && `${updatesBesidesPongs} updates were sent though nothing happened`),
};
