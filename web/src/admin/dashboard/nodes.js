// @ts-check
/** @file The nodes of a cluster. */

import { html } from "../../ui/html.js";
import { Section } from "../parts/layout.js";
import { Table } from "../parts/list.js";
import { Badge } from "../parts/marks.js";
import { t } from "../words.js";
import { countWords } from "./measures.js";

/** @import { ClusterNode } from "./live.js" */

/** @param {ClusterNode} node */
const stateOf = ({ state, healthy }) =>
  html`<${Badge} tone=${state === "serving" && healthy ? "good" : ""}>${t(`dash.state.${state}`)}<//>
    ${state !== "starting" && !healthy && html`<${Badge} tone="bad">${t("dash.unhealthy")}<//>`}`;

/** @type {import("../parts/list.js").Column<ClusterNode>[]} */
const COLUMNS = [
  { label: "dash.node", kind: "wide", cell: ({ name }) => name },
  { label: "dash.role", cell: ({ role }) => t(`dash.role.${role}`) },
  { label: "dash.state", cell: stateOf },
  { label: "dash.players", kind: "number", cell: ({ role, players }) => (role === "home" ? "–" : countWords(players)) },
  { label: "dash.zones", kind: "number", cell: ({ role, zones }) => (role === "zones" ? countWords(zones) : "–") },
];

/** @param {{ nodes: ClusterNode[] }} props */
export const NodeTable = ({ nodes }) =>
  html`<${Section} title=${t("dash.nodes")} kind="node-table"><${Table} items=${nodes} columns=${COLUMNS} /><//>`;

/** @param {{ nodes: ClusterNode[] }} props Nobody can play unless each role has a node that serves. */
export const MissingRoles = ({ nodes }) =>
  /** @type {const} */ (["gateway", "zones"])
    .filter((wanted) => !nodes.some(({ role, state }) => role === wanted && state === "serving"))
    .map((role) => html`<p class="failure" role="alert">${t(`dash.alarm.no.${role}`)}</p>`);
