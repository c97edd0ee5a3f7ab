/** @file Keeps every word in the catalogue, and every colour in the palette. */

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import htm from "htm";
import ts from "typescript";
import { RefusalReason } from "../../web/src/net/protocol.js";
import { PALETTE } from "../../web/src/palette.js";
import { ADMIN_MESSAGES } from "../../web/src/admin/messages.js";
import { BUILDER_MESSAGES } from "../../web/src/builder/messages.js";
import { MESSAGES } from "../../web/src/text/messages.js";
import { refusalWords, t } from "../../web/src/text/words.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const sourcesIn = (folder, except) =>
  readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true })
    .filter((name) => /\.(js|css)$/.test(name) && !except.test(name))
    .map((name) => ({ name, text: read(`${folder}/${name}`) }));

const SCRIPTS = sourcesIn("web/src", /^(text\/messages\b|(admin|builder)\/.*messages\.js$|(palette|themes)\.js$)/);
const STYLES = sourcesIn("web/styles", /^$/);
const WORDED_ATTRIBUTES = ["title", "alt", "placeholder", "aria-label", "label"];

function nodesOf({ name, text }) {
  const nodes = [];
  const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
  visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true));
  return nodes;
}
const piecesOf = (template) =>
  template.head
    ? [template.head, ...template.templateSpans.map((span) => span.literal)].map((p) => p.text)
    : [template.text];

test("every refusal has words, with its number in them", () => {
  for (const [name, reason] of Object.entries(RefusalReason)) {
    assert.ok(`refusal.${name}` in MESSAGES, name);
    assert.doesNotMatch(refusalWords({ reason, detail: 7 }), /undefined|[{}]/);
  }
  assert.equal(refusalWords({ reason: RefusalReason.TOO_FAR, detail: 7 }), "Too far: get within 7 tiles");
  assert.equal(refusalWords({ reason: RefusalReason.NOT_READY, detail: 1210 }), "Ready in 1.3 s");
  assert.equal(refusalWords({ reason: RefusalReason.NOT_READY, detail: 39_400 }), "Ready in 40 s");
  assert.equal(refusalWords({ reason: 9999, detail: 0 }), MESSAGES["refusal.NONE"]);
});

test("a refusal names the tool, station, profession or inputs that it is about", () => {
  const work = { tool: "pick", profession: 0, level: 3 };
  const catalogue = {
    items: [{ name: "Ore" }, { name: "Ingot" }, { name: "Old Pick", tool: "pick" }],
    professions: [{ name: "Mining" }],
    spots: [{ name: "Lode", ...work }, { name: "Forge" }],
    recipes: [{ makes: 1, station: 1, inputs: [{ item: 0, count: 2 }], ...work }],
  };
  const wordsFor = (name, detail = 0) =>
    refusalWords({ reason: RefusalReason[name], detail }, catalogue).replace(/[\u2068\u2069]/g, "");
  for (const name of Object.keys(RefusalReason)) assert.doesNotMatch(wordsFor(name), /undefined|[{}]/);
  assert.equal(wordsFor("NO_TOOL_TO_GATHER"), "Lode needs a tool in your bag, such as: Old Pick");
  assert.equal(wordsFor("UNSKILLED_TO_CRAFT"), "Ingot needs Mining level 3");
  assert.equal(wordsFor("NO_STATION"), "Ingot is made at the Forge, and none is near");
  assert.equal(wordsFor("NO_INPUTS"), "Ingot takes Ore ×2");
  assert.equal(wordsFor("NO_INPUTS", 99), MESSAGES["refusal.NONE"]);
});

test("no word of the staff's panel or the studio takes the place of one of the game's", () => {
  const clashes = Object.keys({ ...ADMIN_MESSAGES, ...BUILDER_MESSAGES }).filter((key) => key in MESSAGES);
  assert.deepEqual(clashes, []);
});

test("every error of the API has words", () => {
  const codes = Array.from(read("docs/api.md").matchAll(/^\| `(\w+)` \| \d{3} \|/gm), ([, code]) => code);
  assert.ok(codes.length > 20);
  for (const code of codes) assert.ok(`error.${code}` in MESSAGES, code);
});

test("a value is isolated from the sentence, and is never read as a message", () => {
  assert.equal(t("player.options", { name: "שרה {name} $&" }), "Options for \u2068שרה {name} $&\u2069");
});

test("no markup has words of its own", () => {
  const found = [];
  for (const script of SCRIPTS) {
    const collect = (_, props, ...children) =>
      [...children, ...WORDED_ATTRIBUTES.map((name) => props?.[name])]
        .filter((text) => typeof text === "string" && /\p{L}/u.test(text))
        .forEach((text) => found.push(`${script.name}: ${text}`));
    for (const node of nodesOf(script)) {
      if (!ts.isTaggedTemplateExpression(node)) continue;
      const pieces = piecesOf(node.template);
      htm.call(collect, pieces, ...pieces.map(() => 0));
    }
  }
  for (const { name, text } of STYLES) if (/\bcontent: "[^"]/.test(text)) found.push(name);
  assert.deepEqual(found, []);
});

test("no code has a sentence of its own, except in an error for developers", () => {
  const isExcused = (node) =>
    node && (ts.isNewExpression(node) || ts.isTaggedTemplateExpression(node) || isExcused(node.parent));
  const found = SCRIPTS.flatMap((script) =>
    nodesOf(script)
      .filter((node) => (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && !isExcused(node))
      .filter((node) => /^[A-Z][a-z]+ [a-z]/.test(node.text))
      .map((node) => `${script.name}: ${node.text}`),
  );
  assert.deepEqual(found, []);
});

test("every message is used", () => {
  const patterns = SCRIPTS.flatMap(nodesOf)
    .filter((node) => ts.isStringLiteral(node) || ts.isTemplateLiteral(node))
    .flatMap((node) => [
      piecesOf(node).join("*"),
      ...(node.getText().match(/(?<=(action|label|title|empty)=")[\w.]+/g) ?? []),
    ])
    .filter((pattern) => /^[\w.*-]+$/.test(pattern) && /\w/.test(pattern))
    .map((pattern) => new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", "[\\w-]+")}$`));
  assert.deepEqual(
    Object.keys({ ...MESSAGES, ...ADMIN_MESSAGES, ...BUILDER_MESSAGES }).filter(
      (key) => !patterns.some((pattern) => pattern.test(key)),
    ),
    [],
  );
});

test("no colour is written outside the palette", () => {
  const written = /#[\da-f]{3,8}(?![\w(])|\b(rgb|hsl|hwb|lab|lch|oklab|oklch)a?\(|Style = "/i;
  const named = /[\s,(](black|white|red|green|blue|yellow|orange|pink|gold|gr[ae]y|transparent)[; ,)]/i;
  const find = (pattern, text) => pattern.exec(text.replace(/\/\*.*?\*\/|\/\/ [^\n]*/gs, ""))?.[0];
  // A map brings colours of its own.
  const scripts = SCRIPTS.filter(({ name }) => !name.startsWith("map/"));
  for (const { name, text } of [...scripts, ...STYLES]) assert.equal(find(written, text), undefined, name);
  for (const { name, text } of STYLES) assert.equal(find(named, text), undefined, name);
});

test("the palette has no colour to spare, and the styles use no variable that nothing sets", () => {
  const [scripts, styles] = [SCRIPTS, STYLES].map((sources) => sources.map(({ text }) => text).join("\n"));
  const palette = read("build/generated/palette.css");
  const variables = palette.match(/--[\w-]+/g);
  Object.keys(PALETTE).forEach((name, index) =>
    assert.ok(
      scripts.includes(`PALETTE.${name}`) ||
        scripts.includes(`: "${name}"`) ||
        styles.includes(`var(${variables[index]})`),
      name,
    ),
  );
  for (const [, name] of styles.matchAll(/var\((--[\w-]+)/g)) {
    assert.ok((palette + styles).includes(`${name}:`) || scripts.includes(`"${name}"`), name);
  }
});
