import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { drawFiles } from "../../scripts/art/files.js";
import { pixelsOf } from "../../scripts/art/pixels/png.js";

const root = new URL("../../", import.meta.url);
const generated = drawFiles();

/** What a map says, since another zlib may pack the same tiles differently. */
const unpacked = (json) =>
  JSON.stringify(json, (key, value) =>
    key === "data" ? inflateSync(Buffer.from(value, "base64")).toString("hex") : value,
  );

function isCommitted(path, content) {
  const bytes = readFileSync(new URL(path, root));
  if (!path.endsWith(".png")) return unpacked(JSON.parse(bytes)) === unpacked(content);
  const { width, data } = PNG.sync.read(bytes);
  return width === content.w && data.equals(pixelsOf(content));
}

const filesUnder = (folder) =>
  readdirSync(new URL(folder, root), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}${entry.name}/`) : folder + entry.name,
  );

test("the committed art is what `npm run art` draws", () => {
  const stale = Object.keys(generated).filter((path) => !isCommitted(path, generated[path]));
  assert.deepEqual(stale, []);
});

test("no sprite is left over from an earlier drawing", () => {
  assert.deepEqual(
    filesUnder("sprites/").filter((path) => !(path in generated)),
    [],
  );
});
