// Measures the client's frames in a crowd, or its load from an empty cache, and prints one JSON line.

import { fail } from "../driving.js";
import { measureLoad } from "./cold-load.js";
import { measureFrames } from "./frames.js";

const [part, ...args] = process.argv.slice(2);
const measure = { frames: measureFrames, load: measureLoad }[part];
if (!measure) fail("usage: driver.js frames CHARACTERS SECONDS [SCREENSHOT_FOLDER] | load returning|new NETWORK");

console.log(JSON.stringify({ peer: "tilehold", workload: "client", part, ...(await measure(...args)) }));
process.exit();
