import { fail } from "../driving.js";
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
  options: { players: "3000", rounds: "3", case: Object.keys(casesFor(0)), layout: LAYOUTS },
  duration: "about 15 s",
  /** The machine's speed drifts, so each layout takes its turn at going first. */
  *cases(options) {
    if (!/^[1-9]\d*$/.test(options.rounds)) fail("--rounds must be a whole number, from 1");
    for (const name of options.case) {
      const [workload, players] = casesFor(options.players)[name];
      for (let round = 1; round <= options.rounds; round++)
        for (const turn of options.layout.keys()) {
          const layout = options.layout[(round - 1 + turn) % options.layout.length];
          yield [`${name}, ${layout}, round ${round}`, [workload, layout, players]];
        }
    }
  },
  print: printComparison,
  fault({ workload, layout, faults }) {
    const found = Object.entries(faults).filter(([, value]) => value);
    return found.length > 0 && `${workload}, ${layout}: ${found.map((fault) => fault.join(" ")).join(", ")}`;
  },
};
