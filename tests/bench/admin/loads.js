/** @file What is asked of the daemon beside the players. A load is a function that makes its `turn`th request. */

import { randomFillSync } from "node:crypto";
import { createVisitor, succeeds } from "../../support/http.js";
import { drawPixels, encode, sendSheet } from "../../support/sheets.js";
import { seedVisitors } from "../../support/staff.js";

const FILE_BYTES_MAX = 4 << 20;
/** Enough that no limit on an address, or on an account, slows a load. */
const ADDRESSES = 100;
const UPLOADERS = 500;

/** The admin reads every list in turn. */
export function browsing(daemon, admin, lists) {
  const paths = Object.values(lists);
  const headers = { cookie: admin.cookieHeader() };
  const desks = Array.from({ length: ADDRESSES }, (_, i) =>
    createVisitor(daemon, { from: `127.0.0.${i + 2}`, headers }),
  );
  return (turn) => succeeds(desks[turn % ADDRESSES].get(paths[turn % paths.length]));
}

/** A sheet of 9.8 million pixels. Noise in the colour of its clear ones brings it within 2% of the largest file. */
function largestSheet() {
  const png = drawPixels({ characters: 8, scale: 10 });
  const noise = randomFillSync(Buffer.alloc(png.data.length));
  for (let at = 0, file = encode(png); ; file = encode(png)) {
    if (file.length > FILE_BYTES_MAX * 0.98) return file;
    for (let room = FILE_BYTES_MAX - file.length; room > 0; at += 4) {
      if (png.data[at + 3]) continue;
      noise.copy(png.data, at, at, at + 3);
      room -= 5; // more than a pixel adds, so as never to pass the limit
    }
  }
}

/** One player after another uploads the largest sheet. */
export function uploading(daemon) {
  const file = largestSheet();
  const artists = seedVisitors(
    daemon,
    Array.from({ length: UPLOADERS }, (_, i) => ({ name: `Artist ${i}` })),
  );
  return (turn) => succeeds(sendSheet(artists[turn % UPLOADERS], "upload", file));
}

/** Keeps `atOnce` requests under way until the signal, and resolves to how many were made. */
export async function sustain(load, atOnce, signal) {
  let turn = 0;
  const ask = async () => {
    while (!signal.aborted) await load(turn++);
  };
  await Promise.all(Array.from({ length: atOnce }, ask));
  return turn;
}
