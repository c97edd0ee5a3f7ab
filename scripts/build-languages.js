// @ts-check
/** @file Cuts each of web/languages/ into a file for each part of the interface, so that a page fetches only its own. */

import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { ADMIN_MESSAGES } from "../web/src/admin/messages.js";
import { wordingsIn } from "../web/src/builder/forms/wording.js";
import { BUILDER_MESSAGES } from "../web/src/builder/messages.js";
import { MESSAGES } from "../web/src/text/messages.js";

const FOLDER = new URL("../web/languages/", import.meta.url);
const SCHEMAS = new URL("../schemas/", import.meta.url);
/** The studio has no form for these. */
const FORMLESS = ["language.schema.json", "placements.schema.json"];
const HASH_LENGTH = 8;

/** @type {(folder: URL, file: string) => any} */
const readJson = (folder, file) => JSON.parse(readFileSync(new URL(file, folder), "utf8"));

const formWords = () =>
  Object.fromEntries(
    readdirSync(SCHEMAS)
      .filter((file) => !FORMLESS.includes(file))
      .flatMap((file) => wordingsIn(readJson(SCHEMAS, file))),
  );

/** @type {Record<string, object>} The English of each. */
export const PARTS = { game: MESSAGES, admin: ADMIN_MESSAGES, builder: { ...BUILDER_MESSAGES, ...formWords() } };

export const readLanguages = () =>
  readdirSync(FOLDER)
    .sort()
    .map((file) => ({ tag: basename(file, ".json"), ...readJson(FOLDER, file) }));

/** @returns {{ index: object[], files: Map<string, string> }} What the client is told, and the files by their URLs. */
export function cutLanguages() {
  const files = new Map();
  /** @type {(name: string, messages: Record<string, unknown>, keys: string[]) => object} */
  function cut(name, messages, keys) {
    const done = keys.filter((key) => key in messages);
    const text = JSON.stringify({ interface: Object.fromEntries(done.map((key) => [key, messages[key]])) });
    const hash = createHash("sha256").update(text).digest("hex").slice(0, HASH_LENGTH).toUpperCase();
    const url = `/static/${name}-${hash}.json`;
    files.set(url, text);
    return { url, is_whole: done.length === keys.length };
  }
  const translated = readLanguages().map(
    ({ tag, name, direction = "ltr", machine_translated, interface: messages }) => {
      const parts = Object.entries(PARTS).map(([part, english]) => [
        part,
        cut(`${tag}-${part}`, messages, Object.keys(english)),
      ]);
      return { tag, name, direction, machine_translated, parts: Object.fromEntries(parts) };
    },
  );
  return { index: [{ tag: "en", name: "English", direction: "ltr" }, ...translated], files };
}
