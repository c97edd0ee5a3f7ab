/** @file The order of languages, what is shown in which, and the shipped translations. */

import assert from "node:assert/strict";
import test from "node:test";
import { PARTS, readLanguages } from "../../scripts/build-languages.js";
import { orderOf } from "../../web/src/text/order.js";
import { phrase, phraseOf, translateCatalogue } from "../../web/src/text/phrases.js";
import { asDate, asSpan } from "../../web/src/text/time.js";
import { ENGLISH, speak } from "../../web/src/text/tongues.js";
import { asList, t } from "../../web/src/text/words.js";

const ORIGINALS = Object.assign({}, ...Object.values(PARTS));

const plain = (text) => text.replace(/[\u2068\u2069]/g, "").replace(/\s/g, " ");
const tongue = (tag, { locale = tag, direction = "ltr", messages = {}, texts = {} }) => ({
  ...{ tag, locale, direction },
  interface: new Map(Object.entries(messages)),
  texts: new Map(Object.entries(texts)),
});
const formsOf = (message) => (typeof message === "string" ? [message] : Object.values(message));
const placeholdersOf = (message) =>
  [
    ...new Set(
      formsOf(message)
        .join()
        .match(/\{\w*\}?|\}/g),
    ),
  ].sort();

test("each wanted language brings its relatives, and English comes last", () => {
  const offered = ["en", "es-AR", "es", "fr", "pt-BR", "zh", "zh-Hant"].map((tag) => ({ tag }));
  const order = (...wanted) => orderOf(wanted, offered).map(({ tag }) => tag);
  assert.deepEqual(order("es-MX", "fr"), ["es", "es-AR", "fr", "en"]);
  assert.deepEqual(order("es-AR", "en-GB", "fr"), ["es-AR", "es", "en", "fr"]);
  assert.deepEqual(order("pt", "zh-TW"), ["pt-BR", "zh-Hant", "en"]);
  assert.deepEqual(order("de", "en-US@posix", ""), ["en"]);
  assert.equal(orderOf(["es-MX"], offered)[0].locale, "es-MX");
});

test("plurals, numbers, lists and dates are in the language of the message that is shown", () => {
  const polish = { "reach.tiles": { one: "{count} pole", few: "{count} pola", other: "{count} pól" } };
  const french = { "item.gold": "{count} or", "item.cures": "Guérit {names}", "company.seen": "il y a {time}" };
  speak([tongue("pl", { messages: polish }), tongue("fr", { messages: french }), ENGLISH]);
  assert.deepEqual(
    [1, 22, 25].map((count) => t("reach.tiles", { count })),
    ["1 pole", "22 pola", "25 pól"],
  );
  assert.equal(plain(t("item.gold", { count: 1234.5 })), "1 234,5 or");
  assert.equal(plain(t("item.cures", { names: asList(["A", "B"]) })), "Guérit A et B");
  assert.equal(plain(t("company.seen", { time: asSpan(7200) })), "il y a 2 heures");
  assert.equal(t("item.value", { count: 1234.5 }), "Worth 1,234.5 gold");
  assert.equal(t("skill.knockback", { count: 0 }), "Pushes back 0 tiles");
  assert.match(plain(t("tiding.MUTED_UNTIL", { date: asDate(Date.UTC(2030, 1, 15)) })), /until Feb 1\d, 2030/);
});

test("a message that runs the other way from its page is set apart", () => {
  speak([tongue("he", { direction: "rtl", messages: { close: "סגור" } }), ENGLISH]);
  assert.deepEqual([t("close"), t("loading")], ["סגור", "\u2066Loading…\u2069"]);
});

test("a text is shown in the first language that has it, counting the one that it is written in", () => {
  const catalogue = {
    language: "en",
    languages: [{ tag: "es", name: "Español", originals: ["Churro"] }],
    items: [{ key: "Bread", name: "Bread", description: null, found_in: ["Bread", "Mill"] }],
  };
  translateCatalogue(catalogue);
  const french = tongue("fr", { texts: { Bread: "Pain", Churro: "Chichi" } });
  const english = tongue("en", { texts: { Churro: "Fritter" } });
  const shown = (...order) => (speak(order), [phrase("Bread"), phrase("Churro")]);
  assert.deepEqual(shown(english, french), ["Bread", "Fritter"]);
  assert.deepEqual(shown(ENGLISH), ["Bread", "Churro"]);
  assert.equal(phraseOf("Churro").lang, "es");
  assert.deepEqual(shown(tongue("es", {}), french, english), ["Pain", "Churro"]);
  assert.deepEqual(catalogue.items, [{ key: "Bread", name: "Pain", description: null, found_in: ["Pain", "Mill"] }]);
  assert.equal(phrase("constructor"), "constructor");
});

test("a script's values fill its text, are translated too, and are never read as a message", () => {
  const loaves = { one: "{count} {food} pour {who}", other: "{count} {food}s pour {who}" };
  speak([tongue("fr", { texts: { "{count} {food} for {who}": loaves, Bread: "pain" } }), ENGLISH]);
  const said = (count) => plain(phrase(`{count} {food} for {who}\x1ecount=${count}\x1ffood=Bread\x1fwho=a={count}`));
  assert.deepEqual([said(0), said(2000)], ["0 pain pour a={count}", "2 000 pains pour a={count}"]);
  assert.equal(phrase("Type {this}"), "Type {this}");
});

for (const { tag, interface: messages } of readLanguages()) {
  test(`${tag} lacks no message`, () => {
    assert.deepEqual(
      Object.keys(ORIGINALS).filter((key) => !(key in messages)),
      [],
    );
  });

  test(`${tag} has the placeholders of the English, and its own plural forms`, () => {
    const rules = new Intl.PluralRules(tag);
    const everyday = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))].sort();
    for (const [key, message] of Object.entries(messages)) {
      const original = ORIGINALS[key];
      assert.ok(original, `${key} is no message`);
      assert.deepEqual(placeholdersOf(message), placeholdersOf(original), key);
      if (typeof message === "string") continue;
      assert.deepEqual(Object.keys(message).sort(), everyday, key);
      assert.ok(typeof original !== "string" || original.includes("{count}"), `${key} has no count`);
    }
  });
}
