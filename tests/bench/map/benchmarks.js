import { printTable } from "../driving.js";
import { FORMATS } from "./continent.js";

const LOAD_COLUMNS = { "files MiB": "filesMib", "load ms": "loadMs", "peak MiB": "peakMib", "kept MiB": "keptMib" };
const CLIENT_COLUMNS = { "chunks in all": "chunks", fetched: "fetched", "most held": "mostHeld", KB: "kilobytes" };

export const map = {
  driver: new URL("driver.js", import.meta.url),
  options: { part: ["formats", "client", "packs"], format: Object.keys(FORMATS) },
  duration: "up to 20 s",
  cases: ({ part, format }) => [
    ...(part.includes("formats") ? format : []).map((name) => [name, ["format", name]]),
    ...(part.includes("packs") ? ["shipped", "zones", "definitions"] : []).map((name) => [name, ["pack", name]]),
    ...(part.includes("client") ? [["crossing it in Chromium", ["client"]]] : []),
  ],
  print(results) {
    for (const columns of [LOAD_COLUMNS, CLIENT_COLUMNS]) {
      const rows = Object.entries(results).filter(([, result]) => Object.values(columns)[0] in result);
      if (rows.length) printTable(Object.fromEntries(rows), columns);
    }
  },
  fault: ({ problems }) => problems.join("\n"),
};
