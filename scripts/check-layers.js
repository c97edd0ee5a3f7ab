// @ts-check
/** @file Fails on an include that goes against the layers of docs/architecture.md. */

import { readFileSync, readdirSync } from "node:fs";

/**
 * What each folder of server/ may use, along with all that those use.
 * @type {Record<string, string[]>}
 */
const USES = {
  base: [],
  protocol: ["base"],
  grid: ["base"],
  image: ["base"],
  content: ["grid", "image"],
  game: ["content", "protocol"],
  script: ["game"],
  bus: ["protocol"],
  zone: ["script", "bus"],
  store: ["bus"],
  social: ["store"],
  api: ["content", "image", "social"],
  gateway: ["api", "bus"],
  cluster: ["zone"],
  cli: ["gateway", "cluster"],
};

/** Headers that the layers allow but a folder's promise does not. */
const BARRED = [
  { header: /^(base\/(clock|log|thread)|stdio|time|pthread|unistd)\.h$/, from: /^game$/, why: "the rules are pure" },
  { header: /^(lua|lauxlib|lualib)\.h$/, from: /^(?!(content|script)$)/, why: "only scripts know Lua" },
  { header: /^nats\//, from: /^(?!cluster$)/, why: "only the cluster knows NATS" },
  { header: /^(sqlite3|store\/(db|listing))\.h$/, from: /^(?!store$)/, why: "only the store has SQL" },
];

/** @type {(folder: string) => string[]} */
const reach = (folder) => [folder, ...(USES[folder] ?? []).flatMap(reach)];

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${path}/${entry.name}`) : [`${path}/${entry.name}`],
  );

for (const file of filesUnder("server")) {
  const folder = file.split("/")[1];
  for (const [, quote, header] of readFileSync(file, "utf8").matchAll(/^#include (["<])(.+)[">]/gm)) {
    const outOfLayer = quote === '"' && !reach(folder).includes(header.split("/")[0]);
    const barred = BARRED.find((rule) => rule.header.test(header) && rule.from.test(folder));
    if (outOfLayer || barred) {
      console.error(`${file} may not include ${header}: ${barred?.why ?? "see docs/architecture.md"}`);
      process.exitCode = 1;
    }
  }
}
