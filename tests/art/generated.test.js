import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { generateFiles } from "../../scripts/art/files.js";

const root = new URL("../../", import.meta.url);
const generated = generateFiles();

/** What a file says, since another zlib may pack the same pixels and tiles differently. */
function meaning(path, bytes) {
  if (!path.endsWith(".png")) {
    return JSON.stringify(JSON.parse(bytes), (key, value) =>
      key === "data" ? inflateSync(Buffer.from(value, "base64")).toString("hex") : value,
    );
  }
  const { width, data } = PNG.sync.read(bytes);
  return `${width} ${data.toString("base64")}`;
}

const filesUnder = (folder) =>
  readdirSync(new URL(folder, root), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}${entry.name}/`) : folder + entry.name,
  );

test("the committed art is what `npm run art` draws", () => {
  const stale = Object.keys(generated).filter(
    (path) => meaning(path, readFileSync(new URL(path, root))) !== meaning(path, generated[path]),
  );
  assert.deepEqual(stale, []);
});

test("no sprite is left over from an earlier drawing", () => {
  assert.deepEqual(
    filesUnder("sprites/").filter((path) => !(path in generated)),
    [],
  );
});
