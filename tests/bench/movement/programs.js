/** @file Runs the programs that a measurement needs from its start to its end. */

import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { fail } from "../driving.js";

/** The path of one that is built from native/. */
export const nativeProgram = (name) => fileURLToPath(new URL(`../../../build/release/bench/${name}`, import.meta.url));

/** Starts it on one core. Whichever ends first, it or the driver, ends the other. */
export function startProgram(cpu, command, options) {
  const child = spawn("taskset", ["-c", cpu, ...command], options);
  child.on("exit", () => fail(`${command.join(" ")} has exited`));
  process.on("exit", () => child.kill("SIGKILL"));
  return child;
}
