// @ts-check
/** @file The world map: one zone whole, or all of them and how they join. */

import { useMemo, useState } from "preact/hooks";
import { Window } from "../panels/window.js";
import { asList, t } from "../text/words.js";
import { classes, html } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { PIN_IMAGES } from "../view/markers.js";
import { chartOf, levelsIn } from "./logic/chart.js";
import { zonePins } from "./logic/pins.js";
import { Vista, tilesRound } from "./vistas.js";
import { ZoneMap } from "./zone-map.js";

/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { GuideProps } from "./parts.js" */

const THUMBNAIL_TILES = { width: 20, height: 14 };
/** Of the chart. `width` is what one needs, in CSS pixels. */
const COLUMNS = { least: 3, most: 5, width: 88 };
/** The pins that a zone's thumbnail shows, if the zone has them. */
const BADGES = /** @type {const} */ (["own", "goal", "due", "offer", "party"]);

/** @type {(catalogue: Catalogue, zone: number) => string} */
function levelWords(catalogue, zone) {
  const [least, most] = levelsIn(catalogue, zone) ?? [0, 0];
  return t(least ? (least < most ? "atlas.levels" : "atlas.level") : "atlas.peaceful", { least, most });
}

/** @type {(catalogue: Catalogue, zone: number) => import("../net/grid.js").Tile} Where its people are, or else its boss. */
function heartOf({ npcs, zones }, zone) {
  const ranked = [...npcs.filter(({ talks, hostile }) => talks && !hostile), ...npcs.filter(({ boss }) => boss)];
  const [, x, y] = ranked.flatMap(({ places }) => places).find((place) => place[0] === zone) ?? [
    zone,
    zones[zone].width / 2,
    zones[zone].height / 2,
  ];
  return { x, y: y - 2 };
}

/** @param {GuideProps & { number: number, square: import("../net/grid.js").Tile, onChoose: () => void }} props */
function Land({ desk, guide, number, square, onChoose }) {
  const { catalogue } = desk;
  const zone = catalogue.zones[number];
  const pins = zonePins(desk, guide, number);
  const goalZone = guide.routeOf(guide.task?.step)?.end[0];
  const badges = BADGES.filter((kind) =>
    kind === "goal" ? goalZone === number : pins.some((pin) => pin.kind === kind),
  );
  const middle = heartOf(catalogue, number);
  const names = asList([...new Set(zone.portals.map(({ to }) => catalogue.zones[to[0]].name))]);
  return html`<${Button}
    kind=${classes({ realm: true, here: badges.includes("own"), instance: zone.instance })}
    style=${{ gridArea: `${square.y + 1} / ${square.x + 1}` }}
    aria-description=${zone.portals.length ? t("atlas.joins", { names }) : undefined}
    onClick=${onChoose}
  >
    <span class="view">
      <${Vista} ...${{ desk, middle }} zone=${number} tiles=${tilesRound(zone, middle, THUMBNAIL_TILES)} />
    </span>
    <strong>${zone.name}</strong>
    <small>${levelWords(catalogue, number)}</small>
    ${zone.instance && html`<span class="unseen">${t("atlas.instance")}</span>`}
    <span class="badges">${badges.map((kind) => html`<img src=${PIN_IMAGES[kind]} alt=${t(`pin.${kind}`)} />`)}</span>
  <//>`;
}

/** @param {GuideProps & { here: number, onChoose: (zone: number) => void }} props */
function Chart({ desk, guide, here, onChoose }) {
  const { zones } = desk.catalogue;
  const columns = Math.max(COLUMNS.least, Math.min(COLUMNS.most, Math.floor(innerWidth / COLUMNS.width)));
  const { squares, roads, width, height } = useMemo(() => chartOf(zones, here, columns), [zones, here, columns]);
  const path = roads.map((ends) => `M${ends.map((zone) => Object.values(squares.get(zone) ?? {})).join(" ")}`).join("");
  return html`<div class="chart">
    <div style=${{ "--columns": width, "--rows": height }}>
      <svg viewBox="-0.5 -0.4 ${width} ${height}" preserveAspectRatio="none" aria-hidden="true"><path d=${path} /></svg>
      ${Array.from(squares, ([number, square]) => html`<${Land} ...${{ desk, guide, number, square }} onChoose=${() => onChoose(number)} />`)}
    </div>
  </div>`;
}

/** @param {GuideProps} props */
export function Atlas({ desk, guide }) {
  const { catalogue } = desk;
  const here = guide.here?.[0] ?? 0;
  const [{ chosen, isWorld }, show] = useState({ chosen: here, isWorld: false });
  const zone = chosen < catalogue.zones.length ? chosen : here;
  /** @type {(name: string, isOfWorld: boolean) => unknown} */
  const tab = (name, isOfWorld) =>
    html`<${Button}
      role="tab"
      aria-selected=${isOfWorld === isWorld}
      onClick=${() => show({ chosen: here, isWorld: isOfWorld })}
      >${name}<//
    >`;
  return html`<${Window} desk=${desk} name="map" title=${t("key.map")} note=${!isWorld && levelWords(catalogue, zone)}>
    <nav class="tabs" role="tablist">${tab(catalogue.zones[zone].name, false)}${tab(t("atlas.world"), true)}</nav>
    ${
      isWorld
        ? html`<${Chart}
            ...${{ desk, guide, here }}
            onChoose=${(/** @type {number} */ chosen) => show({ chosen, isWorld: false })}
          />`
        : html`<${ZoneMap} key=${zone} ...${{ desk, guide, zone }} />`
    }
  <//>`;
}
