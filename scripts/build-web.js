// @ts-check
/** @file Builds the client: the protocol's code into build/generated, and the page into build/web. */

import { mkdirSync, writeFileSync } from "node:fs";
import { compileRaw } from "pbf/compile";
import { resolve } from "pbf/resolve";

function generateProtocol() {
  const schema = resolve("server/protocol/client.proto");
  mkdirSync("build/generated", { recursive: true });
  writeFileSync("build/generated/client.js", compileRaw(schema));
  writeFileSync("build/generated/client.d.ts", compileRaw(schema, { dts: true }));
}

generateProtocol();
mkdirSync("build/web", { recursive: true });
