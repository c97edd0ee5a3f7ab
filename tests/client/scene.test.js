/** @file How the server's moments are acted out, and what is shown and picked of them. */

import assert from "node:assert/strict";
import test from "node:test";
import { outfitNow } from "../../web/src/game/outfit.js";
import { Direction, EventKind, GOLD } from "../../web/src/net/protocol.js";
import { PALETTE } from "../../web/src/palette.js";
import { spotCaption } from "../../web/src/view/captions.js";
import { subjectsAt } from "../../web/src/view/picking.js";
import {
  AXE,
  BURST,
  CATALOGUE,
  HELM,
  MEND,
  OAK,
  POISON,
  SHOOT,
  SLIME,
  SWORD,
  WELCOME,
  YOU,
  stacksOf,
  stepOf,
} from "./fixtures.js";
import { startScene } from "./rigs.js";

const [TREE, COINS, FRIEND] = [10, 11, 12];
const tree = { id: TREE, x: 4, y: 5, spot: OAK };
const coins = { id: COINS, x: 8, y: 6, drop: { item: GOLD, count: 3, expires_ms: 60_000 } };
const friend = { id: FRIEND, x: 5, y: 9 };

/** A scene that has played a moment for this long. */
function sceneAfter(moment, nowMs) {
  const rig = startScene();
  rig.hear({ moments: [moment] }, 0);
  rig.scene.advance(nowMs);
  return rig;
}
const shown = ({ flourishes }, kind) => flourishes.all.filter((flourish) => flourish.kind === kind);

test("an area skill fires one shot, and all that it hits are hurt when that lands", () => {
  const hits = [SLIME, 3].map((target) => ({ kind: EventKind.HIT, actor: YOU, target, skill: BURST, health: 1 }));
  const events = [{ kind: EventKind.USED, actor: YOU, target: SLIME, skill: BURST }, ...hits];
  const { scene } = sceneAfter({ arrivals: [{ id: 3, x: 8, y: 6, npc: 1 }], events }, 100);
  const [shots, [ring]] = [shown(scene, "projectile"), shown(scene, "blast")];
  assert.deepEqual([shots.length, ring.amount, ring.startMs], [1, 1, shots[0].endMs]);
  scene.advance(ring.startMs);
  assert.deepEqual(
    shown(scene, "dealt").map(({ startMs }) => startMs),
    [ring.startMs, ring.startMs],
  );
});

test("healing shows its amount when it arrives, and slow recovery shows none", () => {
  const events = [
    { kind: EventKind.HEALED, target: YOU, health: 60 },
    { kind: EventKind.USED, actor: YOU, target: FRIEND, skill: MEND },
    { kind: EventKind.HEALED, target: FRIEND, amount: 7, health: 30 },
  ];
  const { scene } = sceneAfter({ arrivals: [friend], events }, 100);
  assert.deepEqual([scene.own.pose.name, shown(scene, "healed")], ["swing", []]);
  scene.advance(400);
  assert.deepEqual(
    shown(scene, "healed").map(({ actor, amount }) => [actor.id, amount]),
    [[FRIEND, 7]],
  );
});

test("poison hurts in its own colour, without a flinch", () => {
  const events = [{ kind: EventKind.SUFFERED, target: SLIME, effect: POISON, amount: 2, health: 13 }];
  const { scene } = sceneAfter({ events }, 100);
  const { health, pose } = scene.actors.get(SLIME);
  assert.deepEqual([health, pose, shown(scene, "suffered")[0].colour], [13, undefined, "#68a64e"]);
});

test("loot waits for the bolt that won it, and springs from the body", () => {
  const events = [{ kind: EventKind.HIT, actor: YOU, target: SLIME, skill: SHOOT, health: 0 }];
  const { scene } = sceneAfter({ arrivals: [coins], events }, 200);
  const drop = scene.props.get(COINS);
  assert.deepEqual([scene.actors.get(SLIME).health, drop.opacity(200)], [15, 0]);
  assert.deepEqual([drop.source, drop.opacity(1000)], [{ x: 8, y: 5 }, 1]);
});

test("a resource that runs out changes without fading, and one that departs is forgotten", () => {
  const { scene, hear } = sceneAfter({ arrivals: [tree] }, 1000);
  hear({ moments: [{ tick: 20, arrivals: [{ ...tree, wounds: 1 }] }] }, 1000);
  scene.advance(1090);
  assert.deepEqual([scene.props.get(TREE).isSpent, scene.props.get(TREE).opacity(1090)], [true, 1]);
  hear({ moments: [{ tick: 40, departures: [TREE] }] }, 2000);
  scene.advance(3000);
  assert.equal(scene.props.size, 0);
});

for (const [story, ending, endMs] of [
  ["until told to rest", [{ kind: EventKind.RESTED, actor: YOU }], 1100],
  ["until the time is up", [], 2500],
]) {
  test(`a worker ends their step, faces the spot, and holds the tool ${story}`, () => {
    const events = [{ kind: EventKind.WORKING, actor: YOU, target: TREE, amount: 2000 }];
    const { scene, model, hear } = sceneAfter(
      { arrivals: [{ ...tree, y: 6 }], steps: [stepOf(YOU, Direction.DOWN)], events },
      200,
    );
    hear({ profiles: [{ ...WELCOME.profiles[0], worn: [SWORD, HELM] }] }, 200);
    const seenAt = (nowMs) => (scene.advance(nowMs), [scene.own.facing, outfitNow(model, CATALOGUE, scene.own)]);
    const holding = (sheet) => ({ clothes: ["/helm.png"], held: [sheet], hides: ["hat"], wielded: sheet });
    assert.deepEqual(seenAt(200), [Direction.DOWN, holding("/sword.png")]);
    assert.deepEqual(seenAt(1000), [Direction.LEFT, holding("/axe.png")]);
    hear({ moments: [{ tick: 20, events: ending }] }, 1000);
    assert.deepEqual(seenAt(endMs), [Direction.LEFT, holding("/sword.png")]);
  });
}

test("a resource's caption marks the level and the tool that the player lacks", () => {
  const spot = sceneAfter({ arrivals: [tree] }, 100).scene.props.get(TREE);
  const lacking = (holdings) =>
    spotCaption(spot, { level: 1, ...holdings }, CATALOGUE)
      .filter(({ colour }) => colour === PALETTE.red)
      .map(({ text }) => text.replace(/[\u2068\u2069]/g, ""));
  assert.deepEqual(lacking({ professions: [49], stacks: [] }), ["Needs Woodcutting 2", "Needs a tool: Axe"]);
  assert.deepEqual(lacking({ professions: [50], stacks: stacksOf(SWORD, AXE) }), []);
});

test("a click is for a monster before loot, for loot before a tree, and for a player last", () => {
  const { scene } = sceneAfter({ arrivals: [tree, coins, friend] }, 100);
  const subjectOf = (id) => scene.actors.get(id) ?? scene.props.get(id);
  const pickedFrom = (...placed) => {
    const sightings = placed.map(([id, x]) => ({ subject: subjectOf(id), box: { x, y: 0, width: 40, height: 40 } }));
    return subjectsAt(sightings, { x: 20, y: 20 }, 12, 100).map(({ id }) => id);
  };
  assert.deepEqual(pickedFrom([FRIEND, 0], [TREE, 0], [COINS, 9], [SLIME, 32]), [SLIME, COINS, TREE, FRIEND]);
  assert.deepEqual(pickedFrom([COINS, 25], [TREE, 0], [SLIME, 33]), [TREE, COINS], "a hit beats a near miss");
});

test("a rod is cast once a round and held, where an axe goes on swinging", () => {
  const lateInRound = (tool) => {
    const { own } = startScene().scene;
    const times = [1000, 1100, 1200, 1300, 1400, 1500, 1600];
    own.beginWork({ kind: { tool } }, 0, 3000);
    return [new Set(times.map((nowMs) => own.column(nowMs))).size, own.lastStroke(2900).stroke];
  };
  assert.deepEqual(lateInRound("rod"), [1, 0]);
  assert.deepEqual(lateInRound("axe"), [3, 4]);
});

test("a station takes the guise that Holdings names, and scenery cannot be picked", () => {
  const kind = { image: "tag", frames: 6, loot: [], scenery: true, guises: [{ image: null, frames: 1 }] };
  const { model, scene, hear } = startScene(undefined, { ...CATALOGUE, spots: [...CATALOGUE.spots, kind] });
  const spot = CATALOGUE.spots.length;
  model.holdings = undefined;
  hear({ moments: [{ tick: 1, arrivals: [{ id: TREE, x: 4, y: 5, spot: spot + 1 }] }] }, 0);
  scene.advance(1000);
  const tag = scene.props.get(TREE);
  assert.equal(tag.picture.image, null);
  hear({ holdings: { level: 1 } }, 1000);
  assert.equal(tag.picture.image, "tag");
  assert.deepEqual(
    subjectsAt([{ subject: tag, box: { x: 0, y: 0, width: 9, height: 9 } }], { x: 4, y: 4 }, 0, 1000),
    [],
  );
  hear({ holdings: { level: 1, guises: [{ spot, guise: 0 }] } }, 1000);
  assert.equal(tag.picture, kind.guises[0]);
});

test("a player who stands idle breathes, but not while walking, nor on a clock that keeps still", () => {
  const { scene, step } = startScene();
  const breaths = () => new Set([400, 800, 1200, 1600].map((clockMs) => scene.own.isExhaling(clockMs)));
  assert.deepEqual([breaths(), scene.own.isExhaling(0)], [new Set([true, false]), false]);
  step(Direction.UP, 0);
  scene.advance(100);
  assert.deepEqual(breaths(), new Set([false]));
});
