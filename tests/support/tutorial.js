/** @file Does to a pack what docs/tutorial.md tells its reader to. */

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Where a block goes in a file that exists already. */
const ADDERS = {
  json: (file, block) => file.replace(/\s*}\s*$/, () => `,\n${block}}\n`),
  xml: (file, block) => file.replace("</objectgroup>", (end) => block + end),
};

/** `title` is that of a numbered step. */
export function followStep(pack, title) {
  const page = readFileSync(new URL("../../docs/tutorial.md", import.meta.url), "utf8");
  const step = page.split(/^## \d+\. /m).find((section) => section.startsWith(`${title}\n`));
  assert.ok(step, `the tutorial has no step "${title}"`);
  for (const [, language, name, block] of step.matchAll(/```(json|xml) (\S+)\n(.*?)```/gs)) {
    const path = join(pack, name);
    writeFileSync(path, existsSync(path) ? ADDERS[language](readFileSync(path, "utf8"), block) : block);
  }
}
