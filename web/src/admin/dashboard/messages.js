// @ts-check
/** @file The words of the dashboard. */

export const DASHBOARD = {
  "dash.live": "Live",
  "dash.stale": "No answer from the server",
  "dash.spans": "How far back the charts go",
  "dash.span": "{count} min",
  "dash.alarm.stuck": { one: "{names} has stopped answering.", other: "{names} have stopped answering." },
  "dash.alarm.paused": {
    one: "{names} is paused, because its saves are not reaching the disk. The server’s log says why.",
    other: "{names} are paused, because their saves are not reaching the disk. The server’s log says why.",
  },

  "dash.playersOnline": "Players online",
  "dash.reportsWaiting": "Open reports",
  "dash.spritesWaiting": "Sprites waiting",
  "dash.slowestTick": "Slowest tick, last minute",
  "dash.longestStore": "Store delay, last minute",
  "dash.uptime": "Running for",

  "dash.players": "Players",
  "dash.online": "Online",
  "dash.zones": "Zones",
  "dash.runningZones": "Running zones",
  "dash.running": "With players",
  "dash.ticks": "Tick time",
  "dash.median": "Median",
  "dash.slowest": "Slowest",
  "dash.budget": "Budget: {time}",
  "dash.store": "Store delay",
  "dash.longest": "Longest",
  "dash.summary": "{line}: now {now}, lowest {lowest}, highest {highest}.",
  "dash.noSamples": "Nothing has been measured yet.",

  "dash.zone": "Zone",
  "dash.medianTick": "Median tick",
  "dash.slowestTickBrief": "Slowest tick",
  "dash.paused": "Paused",
  "dash.stuck": "Stuck",
  "dash.map": "Map of the zone. The arrow keys move it.",
  "dash.noMap": "The server no longer has this map.",
  "dash.nobody": "Nobody is here.",
  "dash.follow": "Follow {name} on the map",
  "dash.zoomIn": "Zoom in",
  "dash.zoomOut": "Zoom out",
};
