// @ts-check
/** @file The live dashboard. */

import { useRef, useState } from "preact/hooks";
import { spanWords } from "../../text/time.js";
import { asList } from "../../text/words.js";
import { html, useRecent } from "../../ui/html.js";
import { Loaded, Page, Tabs } from "../parts/layout.js";
import { Badge } from "../parts/marks.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";
import { Chart } from "./chart.js";
import { POLL_MS, useFigures } from "./live.js";
import { MEASURES, TICK_BUDGET_MS, countWords, msWords } from "./measures.js";
import { MissingRoles, NodeTable } from "./nodes.js";
import { ZoneTable, ZoneWatch } from "./zones.js";

/** @import { Figures, Zone } from "./live.js" */

const SPANS_MINUTES = [1, 5, 15];
const USUAL_MINUTES = 5;
const MINUTE_MS = 60_000;
/** A server that hangs gives no error for much longer than this. */
const STALE_MS = 4 * POLL_MS;

/** @type {(figures: Figures, spanMs: number) => Figures["samples"]} */
const latest = ({ samples, now_ms }, spanMs) => samples.filter(({ time_ms }) => time_ms >= now_ms - spanMs);

/** @param {{ label: string, href?: string, tone?: string, children: unknown }} props */
const Figure = ({ label, href, tone, children }) =>
  html`<${href ? "a" : "div"} href=${href}><strong class=${tone}>${children}</strong><small>${label}</small><//>`;

/** @param {{ figures: Figures }} props */
function Headlines({ figures }) {
  const { zones, sprites_waiting, reports_waiting } = figures;
  const minute = latest(figures, MINUTE_MS);
  const tickMs = Math.max(0, ...minute.map(({ tick_max_us }) => tick_max_us / 1000));
  const storeMs = Math.max(0, ...minute.map(({ store_ms }) => store_ms));
  const online = zones.reduce((sum, { players }) => sum + players, 0);
  return html`<div class="headlines">
    <${Figure} label=${t("dash.playersOnline")} href=${hrefOf("players", undefined, { only: "online" })}
      >${countWords(online)}<//
    >
    <${Figure} label=${t("dash.reportsWaiting")} href=${hrefOf("reports")} tone=${reports_waiting ? "due" : ""}
      >${countWords(reports_waiting)}<//
    >
    <${Figure} label=${t("dash.spritesWaiting")} href=${hrefOf("sprites")} tone=${sprites_waiting ? "due" : ""}
      >${countWords(sprites_waiting)}<//
    >
    <${Figure} label=${t("dash.slowestTick")} tone=${tickMs > TICK_BUDGET_MS ? "bad" : ""}>${msWords(tickMs)}<//>
    <${Figure} label=${t("dash.longestStore")}>${msWords(storeMs)}<//>
    <${Figure} label=${t("dash.uptime")}>${spanWords(Math.round((figures.now_ms - figures.started_ms) / 1000))}<//>
  </div>`;
}

/** @param {{ zones: Zone[], trouble: "paused" | "stuck" }} props */
function Alarm({ zones, trouble }) {
  const names = zones.filter((zone) => zone[trouble]).map(({ name }) => name);
  const words = t(`dash.alarm.${trouble}`, { count: names.length, names: asList(names) });
  return names.length > 0 && html`<p class="failure" role="alert">${words}</p>`;
}

/** @param {{ figures: Figures, spanMs: number }} props They share the time that is read out. */
function Charts({ figures, spanMs }) {
  const [readMs, onRead] = useState(/** @type {number | undefined} */ (undefined));
  const plot = { samples: latest(figures, spanMs), endMs: figures.now_ms, spanMs, readMs, onRead };
  return html`<div class="charts">${MEASURES.map((measure) => html`<${Chart} measure=${measure} ...${plot} />`)}</div>`;
}

/**
 * Unless one is chosen, it shows that which was busiest at first. `children` go under the table, since the map is tall.
 * @param {{ zones: Zone[], query: import("../route.js").Route["query"], children: import("preact").ComponentChildren }} props
 */
function Zones({ zones, query, children }) {
  const busiest = useRef(zones.reduce((best, zone) => (zone.players > best.players ? zone : best)));
  const chosen =
    zones.find(({ key }) => key === query.zone) ?? zones.find(({ key }) => key === busiest.current.key) ?? zones[0];
  const linkTo = (/** @type {string} */ zone) => hrefOf("dashboard", undefined, { ...query, zone });
  return html`<div class="zones">
    <div class="boards"><${ZoneTable} zones=${zones} chosen=${chosen} hrefOf=${linkTo} />${children}</div>
    <${ZoneWatch} key="${chosen.key} ${chosen.map_url}" zone=${chosen} />
  </div>`;
}

/** @param {import("../route.js").Route} route */
export function DashboardPage({ query }) {
  const fetched = useFigures();
  const isLive = useRecent(fetched.data, STALE_MS) && !fetched.error;
  const minutes = SPANS_MINUTES.find((each) => each === Number(query.minutes)) ?? USUAL_MINUTES;
  const tabs = SPANS_MINUTES.map((count) => ({
    text: t("dash.span", { count }),
    href: hrefOf("dashboard", undefined, { ...query, minutes: count }),
    isCurrent: count === minutes,
  }));
  const tools = html`${fetched.data && html`<${Badge} tone=${isLive ? "good" : "bad"}>${t(isLive ? "dash.live" : "dash.stale")}<//>`}
    <${Tabs} label=${t("dash.spans")} tabs=${tabs} />`;

  const contents = (/** @type {Figures} */ figures) =>
    html`<${Alarm} zones=${figures.zones} trouble="paused" />
      <${Alarm} zones=${figures.zones} trouble="stuck" />
      ${figures.nodes && html`<${MissingRoles} nodes=${figures.nodes} />`}
      <${Headlines} figures=${figures} />
      <div class="boards">
        <${Charts} figures=${figures} spanMs=${minutes * MINUTE_MS} />
        <${Zones} zones=${figures.zones} query=${query}>
          ${figures.nodes && html`<${NodeTable} nodes=${figures.nodes} />`}
        <//>
      </div>`;
  return html`<${Page} title=${t("page.dashboard")} tools=${tools}><${Loaded} from=${fetched}>${contents}<//><//>`;
}
