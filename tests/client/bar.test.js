import assert from "node:assert/strict";
import test from "node:test";
import { ShortcutKind } from "../../web/src/net/protocol.js";
import { append, insert, replace, shortcutsOf, slotsOf, swap, without } from "../../web/src/panels/logic/bar.js";

/** A small letter is a skill, its capital the item with the same number, and a dot a gap. */
const shortcut = (letter) => ({
  kind: letter === "." ? ShortcutKind.EMPTY : letter < "a" ? ShortcutKind.ITEM : ShortcutKind.SKILL,
  id: letter === "." ? 0 : parseInt(letter, 36) - 10,
});
const bar = (letters) => slotsOf([...letters].map(shortcut));
const lettersOf = (slots) =>
  slots.map((it) => (it ? String.fromCharCode(it.id + (it.kind === ShortcutKind.ITEM ? 65 : 97)) : ".")).join("");

test("a bar has ten slots, and its gaps survive the wire", () => {
  assert.equal(lettersOf(slotsOf(undefined)), "..........");
  assert.equal(lettersOf(slotsOf(shortcutsOf(bar("a.B")))), "a.B.......");
});

test("a shortcut goes in the first gap, unless it is there already or there is none", () => {
  assert.equal(lettersOf(append(bar("a.b"), shortcut("A"))), "aAb.......");
  assert.equal(append(bar("a.b"), shortcut("b")), "bar.already");
  assert.equal(append(bar("abcdefghij"), shortcut("k")), "bar.full");
});

test("replacing, swapping and removing leave nothing on the bar twice", () => {
  assert.equal(lettersOf(replace(bar("abc"), shortcut("z"), 1)), "azc.......");
  assert.equal(lettersOf(replace(bar("abc"), shortcut("a"), 2)), ".ba.......");
  assert.equal(lettersOf(swap(bar("abc"), 0, 9)), ".bc......a");
  assert.equal(lettersOf(without(bar("aAb"), shortcut("A"))), "a.b.......");
});

test("inserting pushes the rest along as far as a gap, and never off the end", () => {
  assert.equal(lettersOf(insert(bar("abc.d"), shortcut("z"), 1)), "azbcd.....");
  assert.equal(lettersOf(insert(bar("abc.d"), shortcut("z"), 3)), "abczd.....");
  assert.equal(lettersOf(insert(bar("abcdefghi"), shortcut("z"), 0)), "zabcdefghi");
  assert.equal(lettersOf(insert(bar("abcdefghij"), shortcut("j"), 0)), "jabcdefghi");
  assert.equal(insert(bar(".bcdefghij"), shortcut("z"), 1), "bar.noGap");
});
