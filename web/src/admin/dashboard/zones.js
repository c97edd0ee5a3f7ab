// @ts-check
/** @file The table of zones, and who is where in one of them. */

import { useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { useFetch } from "../parts/fetch.js";
import { Section } from "../parts/layout.js";
import { Table } from "../parts/list.js";
import { Badge, PlayerLink } from "../parts/marks.js";
import { t } from "../words.js";
import { useTileMap } from "./ground.js";
import { POLL_MS } from "./live.js";
import { MapView } from "./map-view.js";
import { countWords, msWords } from "./measures.js";

/** @import { Zone } from "./live.js" */
/** @import { Located } from "./map-view.js" */

/** @type {(msOf: (zone: Zone) => number) => (zone: Zone) => string} An empty zone does not tick. */
const timing = (msOf) => (zone) => (zone.players ? msWords(msOf(zone)) : "–");

/** @param {{ zones: Zone[], chosen: Zone, hrefOf: (key: string) => string }} props */
export function ZoneTable({ zones, chosen, hrefOf }) {
  const link = (/** @type {Zone} */ { key, name, paused, stuck }) =>
    html`<a href=${hrefOf(key)} aria-current=${key === chosen.key}>${name}</a>
      ${paused && html`<${Badge} tone="bad">${t("dash.paused")}<//>`}
      ${stuck && html`<${Badge} tone="bad">${t("dash.stuck")}<//>`}`;
  /** @type {import("../parts/list.js").Column<Zone>[]} */
  const columns = [
    { label: "dash.zone", kind: "wide", cell: link },
    { label: "dash.players", kind: "number", cell: ({ players }) => countWords(players) },
    { label: "dash.medianTick", kind: "number", cell: timing(({ tick_p50_us }) => tick_p50_us / 1000) },
    { label: "dash.slowestTickBrief", kind: "number", cell: timing(({ tick_max_us }) => tick_max_us / 1000) },
    { label: "dash.store", kind: "number", cell: timing(({ store_ms }) => store_ms) },
  ];
  return html`<${Section} title=${t("dash.zones")} kind="zone-table"
    ><${Table} items=${zones} columns=${columns}
  /><//>`;
}

/** @param {{ players: Located[], followedId?: number, onFollow: (id?: number) => void }} props */
function Roll({ players, followedId, onFollow }) {
  if (!players.length) return html`<p class="roll quiet">${t("dash.nobody")}</p>`;
  const row = (/** @type {Located} */ { id, name, x, y }) =>
    html`<li key=${id}>
      <${PlayerLink} id=${id} name=${name} />
      <button
        title=${t("dash.follow", { name })}
        aria-label="${t("dash.follow", { name })}: ${x}, ${y}"
        aria-pressed=${id === followedId}
        onClick=${() => onFollow(id === followedId ? undefined : id)}
      >
        ${x}, ${y}
      </button>
    </li>`;
  return html`<ul class="roll">
    ${[...players].sort((a, b) => a.name.localeCompare(b.name)).map(row)}
  </ul>`;
}

/** @param {{ zone: Zone }} props Key it by the zone and its map. */
export function ZoneWatch({ zone: { key, name, map_url } }) {
  const { map, hasFailed } = useTileMap(map_url);
  const { data } = useFetch("/api/admin/zone", { key }, { everyMs: POLL_MS });
  const [followedId, setFollowedId] = useState(/** @type {number | undefined} */ (undefined));
  const players = data?.players;
  return html`<${Section} title=${name} kind="zone-watch">
    <div>
      ${
        map && players
          ? html`<${MapView} ...${{ map, players, followedId }} onMove=${() => setFollowedId(undefined)} />`
          : html`<p class="zone-map pending">${t(hasFailed ? "dash.noMap" : "loading")}</p>`
      }
      ${players && html`<${Roll} players=${players} followedId=${followedId} onFollow=${setFollowedId} />`}
    </div>
  <//>`;
}
