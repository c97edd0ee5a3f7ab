/** @file What `tilehold check` says of languages and themes, and what `tilehold translate` writes. */

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { THEMES } from "../../web/src/themes.js";
import { writeBakery } from "../support/bakery.js";
import { runTilehold } from "../support/daemon.js";
import { limit } from "../support/limits.js";
import { ARENA, SAGA, TINY, check, copyOf, inRepository, set, write } from "./packs.js";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const language = (name, json) => (pack) => {
  mkdirSync(join(pack, "languages"), { recursive: true });
  write(`languages/${name}`, typeof json === "string" ? json : JSON.stringify(json))(pack);
};
const themes = (json) => write("themes.json", JSON.stringify(json));
const checkTiny = (...edits) => check(copyOf(TINY, ...edits));
const translate = (...args) => runTilehold(["translate", ...args]);

test("the manual's example has no fault in its languages or themes, and fits the schemas", () => {
  const pack = writeBakery();
  const { ok, counts, lines } = check(pack);
  assert.deepEqual([ok, counts.themes, lines.filter((line) => /^(languages|themes)/.test(line))], [true, 1, []]);
  const validate = new Ajv({ strict: true }).compile(readJson(inRepository("schemas/language.schema.json")));
  assert.ok(validate(readJson(pack, "languages/de.json")));
  assert.ok(!validate({ texts: { Bread: { one: "Brot" } } }));
});

test("each fault in a translation is named", () => {
  const messages = {
    "settings.who": "Ty {nom}",
    "chat.levelled": "Poziom {level",
    "bag.title": { one: "Torba", other: "Torby" },
    "reach.tiles": { one: "pole", several: "pola", two: "pola" },
    "skill.range": { one: "obok", few: "{count} pola", other: "{count} pól" },
    "notice.welcome": "Witaj",
    "bag.titel": "Torba",
    close: 7,
    back: "dwie\nlinie",
  };
  const { ok, lines } = checkTiny(language("pl.json", { nam: "Polski", interface: messages, texts: { Bows: "Łuk" } }));
  assert.equal(ok, false);
  assert.deepEqual(
    lines.map((line) => line.replace("languages/pl.json: ", "")),
    [
      'texts.Bows: matches no text of the packs; did you mean "Bow"?',
      "interface.settings.who: has {nom}, but the original has {name}",
      "interface.chat.levelled: has a brace that is not part of a placeholder, such as {name}",
      "interface.bag.title: has plural forms, but the original has no {count} to choose among them",
      'interface.bag.title: lacks the form "few", which this language has; "other" stands in',
      'interface.bag.title: lacks the form "many", which this language has; "other" stands in',
      "interface.reach.tiles.several: a plural form must be zero, one, two, few, many or other",
      "interface.reach.tiles.two: is never shown: this language has no such form",
      "interface.reach.tiles.other: is required among plural forms",
      'interface.skill.range: lacks the form "many", which this language has; "other" stands in',
      "interface.notice.welcome: leaves out {name}",
      'interface.bag.titel: is not a message of the interface; did you mean "bag.title"?',
      "interface.close: must be text in quotes",
      "interface.back: must be one line, with no tab or other control character",
      'nam: unknown key; did you mean "name"?',
    ],
  );
});

test("a tag may be spelt loosely, but must be one, and has one file", () => {
  const saved = '\ufeff{\r\n"texts": {" Bow ": "Arco"}\r\n}';
  assert.deepEqual(checkTiny(language("PT_br.JSON", saved), set("pack.json", "language", " EN-gb ")).lines, []);
  const files = ["es.json", "ES.json", "spanish.json", ".DS_Store"].map((name) => language(name, {}));
  assert.deepEqual(checkTiny(...files, set("pack.json", "language", "English")).lines, [
    'pack.json: language: must be a language\'s tag, such as es, pt-BR or zh-Hant, not "English"',
    'languages/es.json: an earlier file is also for "es"',
    "languages/spanish.json: is not read: its name must be a language's tag, such as es, pt-BR or zh-Hant, and .json",
  ]);
});

test("replacing a definition leaves the translations of the old one blameless", () => {
  const base = copyOf(TINY, language("es.json", { texts: { Bow: "Arco" } }));
  const [{ name }, { bow }] = [readJson(TINY, "pack.json"), readJson(TINY, "items.json")];
  const manifest = JSON.stringify({ name: "forge", format: 1, depends: [name] });
  const replacement = JSON.stringify({ [`${name}:bow`]: { ...bow, name: "Longbow" } });
  const forge = copyOf(join(base, "languages"), write("pack.json", manifest), write("items.json", replacement));
  assert.deepEqual(check(base, forge).lines, []);
});

test("languages, translations and themes have their limits", () => {
  const tags = (count) => Array.from({ length: count }, (_, index) => language(`es-${900 - index}.json`, {}));
  const languagesMax = limit("Languages of all packs"); // English is one.
  assert.deepEqual(checkTiny(...tags(languagesMax - 1)).lines, []);
  assert.match(checkTiny(...tags(languagesMax)).lines.join(), /past 100 languages$/);

  const long = (length) => language("es.json", { texts: { Bow: "ñ".repeat(length) } });
  assert.deepEqual(checkTiny(long(limit("A translation"))).lines, []);
  assert.match(checkTiny(long(limit("A translation") + 1)).lines.join(), /must have 1 to 1000 characters/);

  const many = (length) => themes(Object.fromEntries(Array.from({ length }, (_, id) => [`t${id}`, { name: "T" }])));
  assert.deepEqual(checkTiny(many(limit("Themes of all packs"))).lines, []);
  assert.match(checkTiny(many(limit("Themes of all packs") + 1)).lines.join(), /past 32 themes$/);
});

test("a theme is colours alone, which must be readable, as the shipped ones are", () => {
  const shipped = Object.entries(THEMES).map(([name, theme]) => [name, { name, ...theme }]);
  assert.deepEqual(checkTiny(themes(Object.fromEntries(shipped))).lines, []);
  const faulty = {
    styled: { name: "A", colours: { ink: "red; background: url(x)", golden: "#ffffff" } },
    murky: { name: "B", colours: { bark: "#aa7733" } },
    boastful: { name: "C", high_contrast: true, colours: { ...THEMES.contrast.colours, steel: "#666666" } },
  };
  assert.deepEqual(checkTiny(themes(faulty)).lines, [
    'themes.json: styled.colours.golden: unknown key; did you mean "gold"?',
    'themes.json: styled.colours.ink: must be a colour such as "#1e1626", not "red; background: url(x)"',
    "themes.json: murky.colours: bark on accent is hard to read: its contrast is 1.7, and needs 4.5",
    "themes.json: boastful.colours: white on steel is hard to read: its contrast is 5.7, and needs 7",
  ]);
});

test("translate writes a blank for each of a pack's own texts, and keeps what is there", () => {
  const pack = copyOf(SAGA, language("PT_br.json", { texts: { Welcome: "Boas-vindas", Gone: "Foi-se" } }));
  assert.match(translate("pt-BR", ARENA, pack).stdout, /PT_br.json: (\d+) added, \1 to translate\n$/);
  const { texts } = readJson(pack, "languages/PT_br.json");
  assert.deepEqual([texts.Welcome, texts.Gone, texts["Over here, {name}."]], ["Boas-vindas", "Foi-se", ""]);
  const elder = readJson(ARENA, "npcs.json").elder.name;
  assert.ok(!(elder in texts));
  assert.match(translate("pt-BR", ARENA, pack).stdout, /: 0 added/);

  assert.equal(translate("--all", "--interface", "ja", ARENA, pack).status, 0);
  const whole = readJson(pack, "languages/ja.json");
  assert.deepEqual(
    [whole.name, whole.texts[elder], whole.interface["bag.title"]],
    ["日本語", "", { translate: "Bag" }],
  );
  assert.deepEqual(
    check(ARENA, pack).lines.filter((line) => line.includes("ja.json")),
    [],
  );
});

test("a script's prose is offered, and its placeholders are checked", () => {
  const script = `function on_talk(npc, player) -- Isn't "said"
    player:say(text("{count} visitors came.", {count = 3, mood = "calm"}))
  end`;
  const pack = copyOf(ARENA, write("elder.lua", script), set("npcs.json", "elder.script", "elder.lua"));
  assert.equal(translate("fr", pack).stderr, "");
  const { texts } = readJson(pack, "languages/fr.json");
  assert.deepEqual([texts["{count} visitors came."], texts.calm, texts.said], ["", undefined, undefined]);
  language("fr.json", { texts: { calm: "calme", "{count} visitors came.": "{nombre} visiteurs." } })(pack);
  assert.deepEqual(
    check(pack).lines.filter((line) => line.startsWith("languages/")),
    ["languages/fr.json: texts.{count} visitors came.: has {nombre}, but the original has {count}"],
  );
});

test("translate changes nothing when it is misused, or the file is at fault", () => {
  const pack = copyOf(TINY, language("es.json", '{"texts": {"Bow": "Arco",}}'));
  assert.deepEqual([translate("es").status, translate("Spanish", pack).status], [2, 2]);
  const { status, stderr } = translate("es", pack);
  assert.equal(status, 1);
  assert.match(stderr, /languages\/es.json/);
  assert.match(readFileSync(join(pack, "languages/es.json"), "utf8"), /"Arco",}}$/);
  assert.deepEqual(readdirSync(join(pack, "languages")), ["es.json"]);
});
