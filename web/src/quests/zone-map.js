// @ts-check
/** @file One zone on the world map, with its pins and their key. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../text/words.js";
import { html, useElement, useSignal } from "../ui/html.js";
import { useSize } from "../ui/size.js";
import { PIN_IMAGES } from "../view/markers.js";
import { placeLabels } from "./logic/labels.js";
import { PIN_KINDS, zonePins } from "./logic/pins.js";
import { tileOf } from "./logic/routes.js";
import { scrolling } from "./parts.js";
import { Vista, tilesRound } from "./vistas.js";

/** Of a larger zone, the part round the player is shown. */
const TILES_MAX = { width: 128, height: 128 };
/** In CSS pixels. */
const TILE_MIN = 9;

/** @param {import("./parts.js").GuideProps & { zone: number }} props */
export function ZoneMap({ desk, guide, zone: number }) {
  const zone = desk.catalogue.zones[number];
  const frame = useElement(HTMLElement);
  const room = useSize(frame);
  useSignal(desk.game.changed);
  const middle = useMemo(() => {
    const { here } = guide;
    return here?.[0] === number ? tileOf(here) : (zone.portals.at(0) ?? { x: 0, y: 0 });
  }, [zone]);
  const tiles = tilesRound(zone, middle, TILES_MAX);

  // On a phone it would be too small to read, so there it fills the height and scrolls.
  const scale = Math.min(Math.max(TILE_MIN, room.width / tiles.width), room.height / tiles.height);
  const size = { width: Math.floor(tiles.width * scale), height: Math.floor(tiles.height * scale) };
  const pins = zonePins(desk, guide, number)
    .map((pin) => ({ ...pin, x: (pin.tile.x + 0.5 - tiles.x) * scale, y: (pin.tile.y + 0.5 - tiles.y) * scale }))
    .filter(({ x, y }) => x > 0 && y > 0 && x < size.width && y < size.height);
  const styleAt = (/** @type {{ x: number, y: number }} */ { x, y }) => ({
    left: `${Math.round(x)}px`,
    top: `${Math.round(y)}px`,
  });
  const kinds = PIN_KINDS.filter((kind) => pins.some((pin) => pin.kind === kind)).reverse();
  useLayoutEffect(() => void frame.current?.scrollTo({ left: (pins.at(-1)?.x ?? 0) - room.width / 2 }), [room.width]);

  return html`<div class="sheet" ref=${frame} ...${scrolling(zone.name)}>
      <div class="land" style=${{ width: `${size.width}px`, height: `${size.height}px` }}>
        <${Vista} ...${{ desk, tiles, middle }} zone=${number} />
        ${pins.map(({ kind, name = t(`pin.${kind}`), ...at }) => html`<img class="pin for-${kind}" src=${PIN_IMAGES[kind]} alt=${name} title=${name} style=${styleAt(at)} />`)}
        ${placeLabels(pins, size).map((label) => html`<span class="label for-${label.kind}" aria-hidden="true" style=${styleAt(label)}>${label.name}</span>`)}
      </div>
    </div>
    <ul class="key" aria-label=${t("atlas.key")}>
      ${kinds.map((kind) => html`<li><img src=${PIN_IMAGES[kind]} alt="" />${t(`pin.${kind}`)}</li>`)}
    </ul>`;
}
