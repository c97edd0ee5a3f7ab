// @ts-check
/** @file What is said over and under the map: a clash to settle, the steps of a join, hints, and whether all is saved. */

import { useEffect, useState } from "preact/hooks";
import { html, useSignal } from "../../../ui/html.js";
import { entryOf } from "../../draft.js";
import { titleOf } from "../../names.js";
import { Button } from "../../parts.js";
import { spelledOut } from "../../spelling.js";
import { t } from "../../words.js";
import { zoom } from "../keys.js";
import { groundReader } from "../model/grounds.js";
import { areaOf } from "../model/objects.js";

/** @import { Workbench } from "../workbench.js" */

const SIDES = /** @type {const} */ (["mine", "theirs"]);

/** @param {{ bench: Workbench, dispute: import("../model/session.js").Dispute }} props */
function Dispute({ bench, dispute }) {
  const { session, camera } = bench;
  const { cells, objects, layers, whole } = dispute.clashes;
  const [side, setSide] = useState(/** @type {(typeof SIDES)[number]} */ ("mine"));
  useEffect(() => {
    const first = cells[0] ?? (objects[0] && areaOf(session.map, objects[0]));
    if (first) camera.reveal(first);
    bench.update({ outcome: session.outcome(side), gesture: undefined });
    return () => bench.update({ outcome: undefined });
  }, [dispute, side]);
  const name = entryOf(`maps/${bench.zone}`)?.by ?? t("editor.somebody");
  if (!dispute.theirs)
    return html`<div class="alarm" role="alert">
      <p>${t("editor.removed")}</p>
      <${Button} kind="main" onClick=${() => session.settle("mine")}>${t("editor.restore")}<//>
      <${Button} onClick=${() => bench.workshop.forget(bench.zone)}>${t("editor.letGo")}<//>
    </div>`;
  /** @param {(typeof SIDES)[number]} one */
  const radio = (one) =>
    html`<label
      ><input
        type="radio"
        name="side"
        checked=${side === one}
        onChange=${() => setSide(one)}
      />${t(`editor.side.${one}`)}</label
    >`;
  const count = cells.length + objects.length + layers.length;
  return html`<div class="alarm" role="alert">
    <p>${whole ? t("editor.clashWhole", { name }) : t("editor.clash", { name, count })}</p>
    ${SIDES.map(radio)}
    <${Button} kind="main" onClick=${() => session.settle(side)}>${t(`editor.keep.${side}`)}<//>
  </div>`;
}

/** @param {{ bench: Workbench }} props */
export function Banner({ bench }) {
  const { session, workshop, notice } = bench;
  const { joining } = workshop;
  return html`<div class="map-banner">
    ${session.dispute && html`<${Dispute} bench=${bench} dispute=${session.dispute} />`}
    ${
      joining &&
      html`<div class="alarm" role="status">
        <p>${t("editor.joinAt", { zone: titleOf(`maps/${joining.first ? joining.from : joining.to}`) })}</p>
        <${Button} onClick=${() => workshop.setJoining(undefined)}>${t("studio.cancel")}<//>
      </div>`
    }
    ${session.failure && html`<p class="alarm" role="alert">${t("editor.failed", { cause: session.failure.message })}</p>`}
    ${notice && html`<p class="alarm" role="alert">${notice}</p>`}
  </div>`;
}

/** @param {{ bench: Workbench }} props */
function Whereabouts({ bench }) {
  useSignal(bench.stirred);
  const { hover, session } = bench;
  const ground = hover && groundReader(session.map)(hover.x, hover.y);
  return html`<span class="where">${hover && `${hover.x}, ${hover.y}`} ${ground && spelledOut(ground.name)}</span>`;
}

/** @param {{ bench: Workbench }} props */
export function StatusBar({ bench }) {
  const { session, camera, overlays } = bench;
  const state = session.isSaved ? "saved" : session.dispute || session.failure ? "unsaved" : "saving";
  return html`<div class="map-status">
    <${Whereabouts} bench=${bench} />
    <span class="advice">${overlays.walls ? t("editor.wallsKey") : t(`editor.hint.${bench.tool}`)}</span>
    <span class=${state} role="status">${t(`editor.state.${state}`)}</span>
    <button type="button" aria-label=${t("editor.zoomOut")} onClick=${() => zoom(bench, -1)}>−</button>
    <span class="zoom">${t("editor.zoom", { percent: camera.zoom * 100 })}</span>
    <button type="button" aria-label=${t("editor.zoomIn")} onClick=${() => zoom(bench, 1)}>+</button>
  </div>`;
}
