// @ts-check
/** @file The messages of client.proto. Fields keep the names that they have there. */

import { PbfReader, PbfWriter } from "pbf";
import { readUpdate, writeCommand } from "../../../build/generated/client.js";

export * from "../../../build/generated/client.js";

/** @typedef {import("pbf").DeepPartial<import("../../../build/generated/client.js").Command>} Intent */

/** In place of an item's number. */
export const GOLD = -1;
export const INERT = -2;

export const BAG_SLOTS = 30;
export const BANK_SLOTS = 120;
export const BAR_SLOTS = 10;
/** The slots of `Pocket.WORN`, from slot 1. */
export const WEAR_SLOTS = /** @type {const} */ (["weapon", "shield", "head", "body", "feet", "trinket"]);

/** @typedef {(typeof WEAR_SLOTS)[number]} WearSlot */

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

/** @param {number} number An entry of `Marks.tiles`. */
export const markedTileOf = (number) => ({ x: number & 4095, y: number >>> 12 });
