/**
 * @file The servers that the driver measures. Each has `start(workload)`, which resolves to its
 * process id and two kinds of client, both with `step(dir)`:
 *   bot(id)              never decodes; adds `traffic()`, the bytes and frames received so far.
 *   probe(id, onUpdate)  decodes everything; adds `entities()`, a Map from the workload's ids to
 *                        `{ x, y }`, and calls `onUpdate` with its own position after each update.
 */

export { colyseus } from "./colyseus.js";
export { json } from "./json.js";
export { tilehold } from "./tilehold.js";
