// @ts-check
/** @file The messages of client.proto. Fields keep the names that they have there. */

import { PbfReader, PbfWriter } from "pbf";
import { readUpdate, writeCommand } from "../../../build/generated/client.js";

export * from "../../../build/generated/client.js";

/** @typedef {import("pbf").DeepPartial<import("../../../build/generated/client.js").Command>} Intent */

/** @param {Intent} command */
export function encodeCommand(command) {
  const writer = new PbfWriter();
  writeCommand(command, writer);
  return writer.finish();
}

/** @param {ArrayBuffer | Uint8Array} bytes */
export const decodeUpdate = (bytes) => readUpdate(new PbfReader(bytes));

/** @param {number} step An entry of `Moment.steps`. */
export const stepperOf = (step) => step >>> 2;

/** @param {number} step */
export const directionOf = (step) => /** @type {import("../../../build/generated/client.js").Direction} */ (step & 3);
