import { LAYOUTS } from "../worlds.js";
import { printComparison } from "./comparison.js";

const SMALL_PLAYERS = 100;

/** The driver decodes everything for those who play, so it keeps up with half as many. */
const casesFor = (players) => ({
  roam: ["roam", players],
  play: ["play", Math.ceil(players / 2)],
  small: ["play", SMALL_PLAYERS],
  idle: ["idle", 0],
});

export const cluster = {
  driver: new URL("driver.js", import.meta.url),
  options: { players: "3000", case: Object.keys(casesFor(0)), layout: LAYOUTS },
  *cases(options) {
    for (const name of options.case) {
      const [workload, players] = casesFor(options.players)[name];
      for (const layout of options.layout) yield [`${name}, ${layout}`, [workload, layout, players]];
    }
  },
  print: printComparison,
  fault({ workload, layout, faults }) {
    const found = Object.entries(faults).filter(([, value]) => value);
    return found.length > 0 && `${workload}, ${layout}: ${found.map((fault) => fault.join(" ")).join(", ")}`;
  },
};
