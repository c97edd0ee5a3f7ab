// @ts-check
/** @file Builds the client into build/web. */

import { mkdirSync } from "node:fs";

mkdirSync("build/web", { recursive: true });
