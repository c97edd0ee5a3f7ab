import { printTable } from "../driving.js";

const FRAME_COLUMNS = {
  "on screen": "onScreen",
  "frames/s": "framesPerSecond",
  "work p50 ms": "workP50Ms",
  "work p95 ms": "workP95Ms",
  "page's thread p95 ms": "pageP95Ms",
  "heap MiB": "heapMib",
  "process MiB": "rendererMib",
};
const LOAD_COLUMNS = { KB: "kilobytes", requests: "requests", ms: "loadMs" };

export const client = {
  driver: new URL("driver.js", import.meta.url),
  options: {
    part: ["frames", "load"],
    characters: ["400", "40", "1000"],
    network: ["loopback", "4g", "slow-4g"],
    seconds: "10",
    screenshots: "",
  },
  cases: ({ part, characters, network, seconds, screenshots }) => [
    ...(part.includes("frames") ? characters : []).map((count) => [
      `${count} characters`,
      ["frames", count, seconds, screenshots],
    ]),
    ...(part.includes("load") ? network : []).flatMap((name) =>
      ["returning", "new"].map((visitor) => [`a ${visitor} player on ${name}`, ["load", visitor, name]]),
    ),
  ],
  print(results) {
    for (const [part, columns] of Object.entries({ frames: FRAME_COLUMNS, load: LOAD_COLUMNS })) {
      const rows = Object.entries(results).filter(([, result]) => result.part === part);
      if (rows.length) printTable(Object.fromEntries(rows), columns);
    }
  },
  fault: ({ problems, characters, inModel }) =>
    problems.join("\n") || (inModel < characters && `the page knew of ${inModel} characters, not ${characters}`),
};
