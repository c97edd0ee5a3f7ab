// Measures one case of one part, and prints one JSON line.

import { fail } from "../driving.js";

const DEADLINE_MS = 180000;

const [part, name] = process.argv.slice(2);
setTimeout(fail, DEADLINE_MS, "the run did not finish in time");
const { measure } = await import(`./${part}.js`);
console.log(JSON.stringify({ peer: "tilehold", workload: `builder ${part} ${name}`, ...(await measure(name)) }));
process.exit();
