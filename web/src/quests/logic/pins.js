// @ts-check
/** @file What is pinned on the maps. */

import { Part } from "../../game/parts.js";
import { matesOf } from "../../company/logic/party.js";
import { contains } from "../../map/rect.js";
import { servicesOf } from "../../net/catalogue.js";
import { tileOf } from "./routes.js";
import { secretsIn } from "./secrets.js";

/** @import { Subject } from "../../game/scene.js" */
/** @import { NpcKind, SpotKind } from "../../net/catalogue.js" */
/** @import { Tile } from "../../net/grid.js" */
/** @import { Desk } from "../../panels/logic/desk.js" */
/** @import { Guide } from "./guide.js" */

/**
 * @typedef {(typeof PIN_KINDS)[number]} PinKind
 * @typedef {{ kind: PinKind, tile: Tile, name?: string }} Pin
 */

/** The later are drawn over the earlier. */
export const PIN_KINDS = /** @type {const} */ ([
  "station",
  "foe",
  "player",
  "person",
  "service",
  "portal",
  "wanted",
  "party",
  "offer",
  "due",
  "goal",
  "own",
]);

/** @type {(guide: Guide, kind: NpcKind | SpotKind) => PinKind | undefined} */
function pinKindOf(guide, kind) {
  const mark = guide.marks.get(kind);
  if (mark && mark !== "waiting") return mark === "offer" || mark === "due" ? mark : "wanted";
  if (!("hostile" in kind)) return kind.loot.length || kind.fixture ? undefined : "station";
  if (kind.hostile) return "foe";
  return servicesOf(kind).length ? "service" : kind.talks ? "person" : undefined;
}

/** @type {(desk: Desk, zoneKey: string | undefined) => Pin[]} The others of the party who are there. */
const partyPins = ({ game, catalogue }, zoneKey) =>
  matesOf(game.model, catalogue).flatMap(({ member, isOwn, isApart, tile = member.frame }) =>
    !isOwn && !isApart && !member.away && member.zone === zoneKey && tile
      ? { kind: "party", tile, name: member.name }
      : [],
  );

/**
 * Whether the map should show someone who only talks. Those whom the story has yet to bring in may be a secret.
 * @type {(desk: Desk, guide: Guide, npc: number) => boolean}
 */
function isKnown({ catalogue: { quests } }, { agenda }, npc) {
  const isNamed = (/** @type {import("./agenda.js").Entry} */ { number, stage }) =>
    quests[number].stages.slice(0, stage + 1).some(({ goals }) => goals.some((goal) => goal.npc === npc));
  return !quests.length || quests.some(({ giver }) => giver === npc) || agenda.some(isNamed);
}

/** @param {Pin[]} pins */
const inOrder = (pins) => pins.sort((a, b) => PIN_KINDS.indexOf(a.kind) - PIN_KINDS.indexOf(b.kind));

/** @type {(desk: Desk, guide: Guide, nowMs: number) => Pin[]} What is in view, the portals, the party and the goal. */
export function livePins(desk, guide, nowMs) {
  const { stage, model } = desk.game;
  if (!stage) return [];
  const { scene, map } = stage;
  /** @type {(subject: Subject) => PinKind | undefined} */
  const kindOf = (subject) => {
    if (subject instanceof Part) return undefined;
    if (!("kind" in subject) || ("health" in subject ? !subject.health : subject.isSpent)) return undefined;
    if (!subject.kind) return subject === scene.own ? "own" : "player";
    return map.isSecret(subject.place.x, subject.place.y) ? undefined : pinKindOf(guide, subject.kind);
  };
  const aim = guide.aim(nowMs);
  return inOrder([
    ...[...scene.props.values(), ...scene.actors.values()].flatMap((subject) => {
      const kind = kindOf(subject);
      return kind && subject !== aim?.subject ? { kind, tile: subject.place } : [];
    }),
    ...map.portals.map(
      ({ x, y, width, height }) =>
        /** @type {Pin} */ ({ kind: "portal", tile: { x: x + (width - 1) / 2, y: y + (height - 1) / 2 } }),
    ),
    ...partyPins(desk, model.welcome?.zone),
    ...(aim ? [/** @type {Pin} */ ({ kind: "goal", tile: aim.tile })] : []),
  ]);
}

/** @type {(desk: Desk, guide: Guide, zone: number) => Pin[]} What the catalogue knows of a zone, the party and the goal. */
export function zonePins(desk, guide, zone) {
  const { npcs, spots, zones } = desk.catalogue;
  const { here, task } = guide;
  const secrets = secretsIn(desk.catalogue, desk.holdings, zone);
  /** @type {Pin[]} */
  const pins = [...npcs, ...spots].flatMap((dweller, number) => {
    const kind = pinKindOf(guide, dweller);
    if (kind === "person" && !isKnown(desk, guide, number)) return [];
    const places = dweller.places.filter(([at, x, y]) => at === zone && !secrets.some((area) => contains(area, x, y)));
    return kind ? places.map((place) => ({ kind, tile: tileOf(place), name: dweller.name })) : [];
  });
  for (const portal of zones[zone].portals) pins.push({ kind: "portal", tile: portal, name: zones[portal.to[0]].name });
  const route = guide.routeOf(task?.step);
  if (here?.[0] === zone) pins.push({ kind: "own", tile: tileOf(here) });
  if (route?.end[0] === zone) pins.push({ kind: "goal", tile: tileOf(route.end) });
  else if (route && here?.[0] === zone) pins.push({ kind: "goal", tile: route.next });
  return inOrder([...pins, ...partyPins(desk, zones[zone].key)]);
}
