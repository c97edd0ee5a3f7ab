import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { definitions, read, readJson } from "./shipped.js";

const monsters = definitions("monsters");

/** A shipped map, with each cell as one number. */
function loadZone(path) {
  const { width, height, layers, tilesets } = readJson(path);
  const masks = layers
    .filter(({ name }) => name.includes("collision"))
    .map(({ data }) => inflateSync(Buffer.from(data, "base64")));
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const open = new Set(cells.filter((cell) => masks.every((mask) => !mask.readUInt32LE(cell * 4))));
  const position = (cell) => [cell % width, Math.floor(cell / width)];
  const covers = (area) => (cell) => {
    const [x, y] = position(cell).map((at) => at * 16);
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
  };
  const objects = layers
    .find(({ name }) => name === "markers")
    .objects.map((object) => ({
      ...Object.fromEntries((object.properties ?? []).map(({ name, value }) => [name, value])),
      ...object,
      cells: [...open].filter(covers(object)),
      corner: (object.y / 16) * width + object.x / 16,
    }));
  return { width, height, tilesets, open, position, all: (type) => objects.filter((object) => object.type === type) };
}

/** The steps to every cell that can be reached without taking a portal. */
function stepsFrom({ open, width, all }, start) {
  const portals = all("portal").map(({ cells }) => cells);
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    const within = portals.find((cells) => cells.includes(cell));
    for (const next of within ?? [cell - 1, cell + 1, cell - width, cell + width]) {
      if (open.has(next) && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

/** The fewest of those steps that end beside a resource or a station. */
const stepsTo = ({ width }, steps, { corner }) =>
  Math.min(...[-1, 1, -width, width].map((side) => steps.get(corner + side) ?? Infinity));

const distance = ([x0, y0], [x1, y1]) => Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));

const stations = definitions("stations");
const spotsOf = ({ all }) => ["resource", "station"].flatMap(all).filter(({ name }) => !stations[name]?.scenery);

const zones = Object.fromEntries(Object.entries(definitions("zones")).map(([key, { map }]) => [key, loadZone(map)]));

for (const [key, zone] of Object.entries(zones)) {
  const { all, open, position, width, height } = zone;

  test(`${key}: every open cell can be walked to, and none is on the edge`, () => {
    const steps = stepsFrom(zone, all("spawn")[0].cells[0]);
    assert.deepEqual([...open].filter((cell) => !steps.has(cell)).map(position), []);
    assert.deepEqual(
      [...open].map(position).filter(([x, y]) => Math.min(x, y, width - 1 - x, height - 1 - y) < 2),
      [],
    );
  });

  test(`${key}: every resource and station can be walked up to`, () => {
    const steps = stepsFrom(zone, all("spawn")[0].cells[0]);
    const cutOff = spotsOf(zone).filter((spot) => stepsTo(zone, steps, spot) === Infinity);
    assert.deepEqual(
      cutOff.map(({ name, corner }) => `${name} at ${position(corner)}`),
      [],
    );
  });

  test(`${key}: everyone has room to stand`, () => {
    const crowded = ["spawn", "npc", "monster"].flatMap(all).filter(({ cells, count = 1 }) => cells.length < count);
    assert.deepEqual(crowded, []);
  });

  test(`${key}: no monster strolls near enough to notice an arrival`, () => {
    for (const { name, cells } of all("monster").filter(({ name }) => monsters[name].notice)) {
      const { notice, wander = 3 } = monsters[name];
      for (const [x, y] of all("spawn").map((spawn) => position(spawn.cells[0]))) {
        const gap = Math.min(...cells.map(position).map((home) => distance(home, [x, y])));
        assert.ok(gap > notice + wander, `a ${name} lives ${gap} tiles from ${x},${y}`);
      }
    }
  });

  test(`${key}: every area has open cells, and every patrol a route over open cells that keeps away from arrivals`, () => {
    assert.deepEqual(
      all("area").filter(({ cells }) => !cells.length),
      [],
    );
    for (const { name, patrol } of all("monster").filter(({ patrol }) => patrol)) {
      const route = all("route").find((other) => other.name === patrol);
      for (const point of route.polyline ?? route.polygon) {
        const [x, y] = [route.x + point.x, route.y + point.y].map((at) => Math.floor(at / 16));
        const gap = Math.min(...all("spawn").map(({ cells }) => distance(position(cells[0]), [x, y])));
        assert.ok(open.has(y * width + x), `"${patrol}" is blocked at ${x},${y}`);
        assert.ok(gap > (monsters[name].notice ?? 0), `"${patrol}" comes within ${gap} tiles of an arrival`);
      }
    }
  });

  test(`${key}: each portal lands beside the portal back, but for a short cut out of an instance`, () => {
    const { entrance } = definitions("zones")[key];
    for (const portal of all("portal").filter(({ zone }) => !entrance || zone === entrance.zone)) {
      const there = zones[portal.zone];
      const steps = stepsFrom(there, there.all("spawn").find(({ name }) => name === portal.spawn).cells[0]);
      const back = there.all("portal").find((other) => other.zone === key);
      assert.equal(Math.min(...back.cells.map((cell) => steps.get(cell))), 2);
    }
  });
}

test("every monster, villager, resource and station is on some map", () => {
  const missing = ["monster", "npc", "resource", "station"].flatMap((type) => {
    const placed = Object.values(zones).flatMap(({ all }) => all(type).map(({ name }) => name));
    return Object.keys(definitions(`${type}s`)).filter((key) => !placed.includes(key));
  });
  assert.deepEqual(missing, []);
});

test("a newcomer is near a slime and near the way to the forest", () => {
  const { all } = zones.village;
  const steps = stepsFrom(zones.village, all("spawn").find(({ name }) => name === "start").cells[0]);
  const nearest = (type) => Math.min(...all(type).flatMap(({ cells }) => cells.map((cell) => steps.get(cell))));
  assert.ok(nearest("monster") <= 12, `${nearest("monster")} steps to a monster`);
  assert.ok(nearest("portal") <= 25, `${nearest("portal")} steps to the portal`);
});

test("a newcomer is near every station, and near something to gather for each profession", () => {
  const { village } = zones;
  const steps = stepsFrom(village, village.all("spawn").find(({ name }) => name === "start").cells[0]);
  const near = spotsOf(village).filter((spot) => stepsTo(village, steps, spot) <= 12);
  const resources = definitions("resources");
  const found = near.flatMap(({ name }) => [
    name,
    ...(resources[name]?.level === 1 ? [resources[name].profession] : []),
  ]);
  const wanted = new Set([
    ...Object.values(definitions("recipes")).flatMap(({ station }) => station ?? []),
    ...Object.values(resources).map(({ profession }) => profession),
  ]);
  assert.deepEqual(
    [...wanted].filter((key) => !found.includes(key)),
    [],
  );
});

test("the village, its tilesets and their images come to under 175 kB", () => {
  const tilesets = zones.village.tilesets.map(({ source }) => `maps/${source}`);
  const files = ["maps/village.tmj", ...tilesets, ...tilesets.map((path) => path.replace(/tsj$/, "png"))];
  const bytes = files.reduce((sum, path) => sum + read(path).length, 0);
  assert.ok(bytes < 175_000, `${bytes} bytes`);
});
