/** @file Reads the shipped pack. */
import { readFileSync } from "node:fs";

export const read = (path) => readFileSync(new URL(`../../data/${path}`, import.meta.url));
export const readJson = (path) => JSON.parse(read(path));

/** @param {string} kind Such as "items". */
export const definitions = (kind) =>
  Object.fromEntries(Object.entries(readJson(`${kind}.json`)).filter(([key]) => key !== "$schema"));
