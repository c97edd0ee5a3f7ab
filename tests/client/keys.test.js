import assert from "node:assert/strict";
import test from "node:test";

const stored = new Map();
globalThis.localStorage = { getItem: (name) => stored.get(name) ?? null, setItem: stored.set.bind(stored) };
stored.set(
  "preferences",
  JSON.stringify({ volume: 900, music: 25, zoom: "x", layout: null, keys: { swap: ["KeyJ", 7, "Escape"], bag: 3 } }),
);

const { ACTIONS, actionOf, bind, isBindable, keysOf, resetKeys } = await import("../../web/src/input/bindings.js");
const { hotkeyOf, nameOfKey } = await import("../../web/src/input/key-names.js");
const { hasWords } = await import("../../web/src/text/words.js");
const { prefer, preferences } = await import("../../web/src/ui/preferences.js");
const { seeded } = await import("./fixtures.js");

test("what is stored is kept where it makes sense, and a chosen key beats a default", () => {
  const { volume, music, zoom } = preferences();
  assert.deepEqual([volume, music, zoom], [70, 25, 0]);
  assert.deepEqual([keysOf("swap"), keysOf("journal"), keysOf("bag")], [["KeyJ"], [], ["KeyB", "KeyI"]]);
  prefer({ zoom: -1, effects: 10 });
  assert.deepEqual([preferences().zoom, JSON.parse(stored.get("preferences")).effects], [0, 10]);
});

test("every action has words and a key of its own", () => {
  resetKeys();
  for (const action of ACTIONS) {
    assert.ok(hasWords(`key.${action}`) || action.startsWith("slot"), action);
    assert.ok(keysOf(action).length && keysOf(action).every((code) => isBindable(code) && actionOf(code) === action));
  }
});

test("a key that is taken leaves its action, and an action's own two keys change places", () => {
  resetKeys();
  assert.equal(bind("help", 0, "KeyB"), "bag");
  assert.deepEqual([hotkeyOf("help"), hotkeyOf("bag"), actionOf("KeyH")], ["B", "I", undefined]);
  assert.equal(bind("up", 0, "ArrowUp"), undefined);
  assert.deepEqual(keysOf("up"), ["ArrowUp", "KeyW"]);
  bind("up", 0, undefined);
  assert.deepEqual(keysOf("up"), ["KeyW"]);
});

test("however keys are rebound, none does two things", () => {
  const random = seeded(1);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  resetKeys();
  const codes = [undefined, ...ACTIONS.flatMap(keysOf)];
  for (let turn = 0; turn < 200; turn++) {
    const [action, code] = [pick(ACTIONS), pick(codes)];
    bind(action, pick([0, 1]), code);
    const bound = ACTIONS.flatMap(keysOf);
    assert.equal(new Set(bound).size, bound.length);
    if (code) assert.equal(actionOf(code), action);
  }
});

test("a key is named by what is printed on it", () => {
  prefer({ layout: { KeyW: "Z" } });
  const names = ["KeyW", "KeyE", "Digit0", "Comma", "ArrowUp", "F3", "Numpad4"].map(nameOfKey);
  assert.deepEqual(names, ["Z", "E", "0", ",", "↑", "F3", "Pad \u20684\u2069"]);
});
