// @ts-check
/** @file The bar over the map: the zone and what can be done to it, the tools, and the overlays. */

import { useState } from "preact/hooks";
import erase from "../../../../../sprites/ui/tool-erase.png";
import fill from "../../../../../sprites/ui/tool-fill.png";
import grid from "../../../../../sprites/ui/tool-grid.png";
import link from "../../../../../sprites/ui/tool-link.png";
import paint from "../../../../../sprites/ui/tool-paint.png";
import rectangle from "../../../../../sprites/ui/tool-rectangle.png";
import redo from "../../../../../sprites/ui/tool-redo.png";
import select from "../../../../../sprites/ui/tool-select.png";
import sight from "../../../../../sprites/ui/tool-sight.png";
import undo from "../../../../../sprites/ui/tool-undo.png";
import walls from "../../../../../sprites/ui/tool-walls.png";
import { html } from "../../../ui/html.js";
import { goTo } from "../../going.js";
import { Button } from "../../parts.js";
import { ImportMap, exportMap } from "../../transfer.js";
import { t } from "../../words.js";
import { OVERLAY_KEYS } from "../keys.js";
import { TOOLS } from "../tools.js";
import { Join, NewZone, Resize, zoneList } from "./zone-dialogs.js";

/** @import { Workbench } from "../workbench.js" */
/** @import { Workshop } from "../workshop.js" */

const ICONS = { select, paint, rectangle, fill, erase, link, undo, redo, grid, walls, sight };

/** @param {{ name: keyof typeof ICONS, keys?: string }} props The rest are attributes. */
function IconButton({ name, keys, ...attributes }) {
  const label = t(`editor.tool.${name}`);
  const title = keys ? t("editor.withKey", { label, keys }) : label;
  return html`<button type="button" class="tool" aria-label=${label} title=${title} ...${attributes}>
    <img src=${ICONS[name]} alt="" />${keys?.length === 1 && html`<kbd aria-hidden="true">${keys}</kbd>`}
  </button>`;
}

/** @param {{ bench: Workbench }} props */
function Tools({ bench }) {
  const { session, overlays } = bench;
  const tools = Object.entries(TOOLS).map(([name, { key }]) => {
    const take = () => bench.update({ tool: /** @type {keyof typeof TOOLS} */ (name) });
    return html`<${IconButton}
      name=${name}
      keys=${key.toUpperCase()}
      aria-pressed=${bench.tool === name}
      onClick=${take}
    />`;
  });
  const toggles = Object.entries(OVERLAY_KEYS).map(([key, letter]) => {
    const name = /** @type {keyof typeof OVERLAY_KEYS} */ (key);
    return html`<${IconButton}
      name=${name}
      keys=${letter.toUpperCase()}
      aria-pressed=${overlays[name]}
      onClick=${() => bench.toggle(name)}
    />`;
  });
  return html`<div class="cluster" role="group" aria-label=${t("editor.tools")}>${tools}</div>
    <div class="cluster">
      <${IconButton}
        name="undo"
        keys="Ctrl+Z"
        aria-disabled=${!session.done.length}
        onClick=${() => bench.revert("undo")}
      />
      <${IconButton}
        name="redo"
        keys="Ctrl+Y"
        aria-disabled=${!session.undone.length}
        onClick=${() => bench.revert("redo")}
      />
    </div>
    <div class="cluster" role="group" aria-label=${t("editor.overlays")}>${toggles}</div>`;
}

/** @param {{ workshop: Workshop, onClose: () => void }} props */
function Import({ workshop, onClose }) {
  /** @param {string} [zone] */
  const onDone = (zone) => (onClose(), zone && workshop.show(zone));
  return html`<${ImportMap} onDone=${onDone} />`;
}

/** @param {{ workshop: Workshop, zone: string, bench?: Workbench }} props */
export function Toolbar({ workshop, zone, bench }) {
  const [dialog, setDialog] = useState(/** @type {{ Content?: Function }} */ ({}));
  const download = () =>
    workshop
      .finish()
      .then(() => exportMap(zone))
      .catch((error) => bench?.update({ notice: error.message }));
  const isFree = Boolean(bench && !bench.session.dispute);
  /** @type {[label: string, deed: () => unknown, isOffered: boolean][]} */
  const menu = [
    [t("editor.definition"), () => goTo({ document: `zones/${zone}` }), true],
    [t("editor.resize"), () => setDialog({ Content: Resize }), isFree],
    [t("editor.join"), () => setDialog({ Content: Join }), isFree],
    [t("editor.import"), () => setDialog({ Content: Import }), true],
    [t("editor.export"), download, Boolean(bench)],
  ];
  const choose = (/** @type {{ currentTarget: HTMLSelectElement }} */ event) => {
    workshop.setJoining(undefined);
    workshop.show(event.currentTarget.value);
  };
  const hiding = { popovertarget: "zone-menu", popovertargetaction: "hide" };
  return html`<div class="map-toolbar">
    <div class="cluster zone">
      <select class="input" aria-label=${t("editor.zone")} value=${zone} onChange=${choose}>
        ${zoneList().map(([key, title]) => html`<option key=${key} value=${key}>${title}</option>`)}
      </select>
      <${Button} popovertarget="zone-menu">${t("editor.zoneMenu")}<//>
      <div id="zone-menu" class="zone-menu" popover="auto">
        ${menu.map(([label, deed, isOffered]) => html`<button type="button" disabled=${!isOffered} onClick=${deed} ...${hiding}>${label}</button>`)}
      </div>
      <${Button} onClick=${() => setDialog({ Content: NewZone })}>${t("editor.newZone")}<//>
    </div>
    ${bench && html`<${Tools} bench=${bench} />`}
    ${dialog.Content && html`<${dialog.Content} ...${{ workshop, bench }} onClose=${() => setDialog({})} />`}
  </div>`;
}
