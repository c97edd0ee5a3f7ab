/** @file The figures of docs/limits.md. Tests take theirs from here, which keeps that page true. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** In bytes and milliseconds. tests/unit/limit.c reads the same. */
const UNITS = { kB: 1e3, KiB: 2 ** 10, MiB: 2 ** 20, million: 1e6, s: 1e3, minute: 6e4, hour: 36e5, day: 864e5 };
const FIGURE = /(\d(?:,?\d)*)(?: (kB|KiB|MiB|million|s|minute|hour|day)s?\b)?/g;

const page = readFileSync(new URL("../../docs/limits.md", import.meta.url), "utf8");

/** Each `{ name, figures }`. */
export const LIMITS = Array.from(page.matchAll(/^\| (?!What \|)(.+?) \| (.+?) \|/gm), ([, name, cell]) => ({
  name,
  figures: Array.from(cell.matchAll(FIGURE), ([, digits, unit]) => digits.replaceAll(",", "") * (UNITS[unit] ?? 1)),
}));

/** The figures of the row with that first cell, in order. */
export function limits(name) {
  const row = LIMITS.find((each) => each.name === name);
  assert.ok(row, `docs/limits.md has no row "${name}"`);
  return row.figures;
}

/** The first of them. */
export const limit = (name) => limits(name)[0];
