/** @file Makes ZIPs, including those that no sound tool would. */

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [DEFLATED, UTF8_NAMES, UNIX] = [8, 0x800, 3];

/** Each is a size in bytes and a number. */
const numbers = (...pairs) =>
  Buffer.concat(
    pairs.map(([size, number]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(number, 0, size);
      return bytes;
    }),
  );

/** Each entry is `{ name, data }`, and perhaps a Unix `mode`, more `flags`, or a false `size` or `crc`. */
export function zipOf(entries) {
  const [files, directory] = [[], []];
  let offset = 0;
  for (const { name, data = "", mode = 0o100644, flags = 0, ...lies } of entries) {
    // A gzip has the same stream and checksum, between a header of 10 bytes and the size.
    const gzip = gzipSync(data);
    const [packed, path] = [gzip.subarray(10, -8), Buffer.from(name)];
    const { crc = gzip.readUInt32LE(gzip.length - 8), size = Buffer.byteLength(data) } = lies;
    // prettier-ignore
    const common = numbers([2, 20], [2, UTF8_NAMES | flags], [2, DEFLATED], [4, 0x210000], [4, crc], [4, packed.length], [4, size], [2, path.length], [2, 0]);
    const file = Buffer.concat([Buffer.from("PK\x03\x04"), common, path, packed]);
    const place = numbers([6, 0], [2, 0], [2, mode], [4, offset]);
    directory.push(Buffer.from("PK\x01\x02"), Buffer.from([20, UNIX]), common, place, path);
    files.push(file);
    offset += file.length;
  }
  const [listed, count] = [Buffer.concat(directory), entries.length];
  const end = numbers([4, 0], [2, count], [2, count], [4, listed.length], [4, offset], [2, 0]);
  return Buffer.concat([...files, listed, Buffer.from("PK\x05\x06"), end]);
}

/** The files of a folder, as entries. */
export const entriesOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => ({ name, data: readFileSync(join(folder, name)) }));
