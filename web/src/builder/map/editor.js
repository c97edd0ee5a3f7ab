// @ts-check
/** @file The studio's Map tab: see docs/editor.md. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { html, useSignal } from "../../ui/html.js";
import { entryOf } from "../draft.js";
import { useAnswer, useIndex } from "../hooks.js";
import { Awaited } from "../parts.js";
import { addSaver } from "../saving.js";
import { takeKey } from "./keys.js";
import { areaOf } from "./model/objects.js";
import { Inspector } from "./panels/inspector.js";
import { Layers } from "./panels/layers.js";
import { Banner, StatusBar } from "./panels/notices.js";
import { Palette } from "./panels/palette.js";
import { Toolbar } from "./panels/toolbar.js";
import { Stage } from "./view/stage.js";
import { Workshop, fetchWalls } from "./workshop.js";

/** @import { TabProps } from "../shell/tabs.js" */
/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} bench Fetches them after each save, while they are shown. */
function useWalls(bench) {
  const isWanted = bench.overlays.walls || bench.overlays.sight;
  useEffect(() => {
    let isCurrent = isWanted;
    if (isWanted)
      fetchWalls(bench.zone).then(
        (walls) => isCurrent && bench.update({ walls }),
        (error) => isCurrent && bench.update({ walls: undefined, notice: error.message }),
      );
    return () => void (isCurrent = false);
  }, [bench, isWanted, bench.session.revision]);
}

/** @type {(bench: Workbench, target: TabProps["target"]) => void} A fault leads to its object. */
function useTarget(bench, target) {
  useEffect(() => {
    const [, id] = /\bobject (\d+)/.exec(target?.place ?? "") ?? [];
    const object = target?.document === `maps/${bench.zone}` && bench.session.map.objects.get(Number(id));
    if (!object) return;
    bench.camera.lookAt(areaOf(bench.session.map, object));
    bench.update({ selection: [object.id], tool: "select" });
  }, [bench, target]);
}

/** @param {{ bench: Workbench } & TabProps} props */
function Bench({ bench, at, target, isActive, onMiddle }) {
  const { workshop, zone, session } = bench;
  const index = useIndex();
  useSignal(bench.changed);
  useWalls(bench);
  useTarget(bench, target);
  useLayoutEffect(() => at && (bench.camera.lookAt(at), bench.stir()), [bench, at]);
  useEffect(() => void workshop.stock(), [index.tilesets.join()]);
  const revision = entryOf(`maps/${zone}`)?.revision ?? "";
  useEffect(() => void session.hear(revision), [session, revision]);
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    const listener = (/** @type {KeyboardEvent} */ event) => takeKey(bench, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [bench, isActive]);

  return html`<${Toolbar} ...${{ workshop, zone, bench }} />
    <${Palette} bench=${bench} />
    <div class="map-view"><${Stage} ...${{ bench, onMiddle }} /><${Banner} bench=${bench} /></div>
    <div class="map-side"><${Inspector} bench=${bench} /><${Layers} bench=${bench} /></div>
    <${StatusBar} bench=${bench} />`;
}

/** @param {TabProps} props */
export function MapEditor(props) {
  const { zone, onZone } = props;
  const [workshop] = useState(() => new Workshop(onZone));
  useIndex();
  useSignal(workshop.changed);
  useEffect(() => addSaver(workshop), []);
  const { answer: bench, error, retry } = useAnswer(() => workshop.open(zone), [zone, workshop.forgotten]);
  return html`<div class="map-editor">
    ${
      bench?.zone === zone
        ? html`<${Bench} key=${zone} bench=${bench} ...${props} />`
        : html`<${Toolbar} ...${{ workshop, zone }} />
            <div class="map-view"><${Awaited} ...${{ error, retry }} /></div>`
    }
  </div>`;
}
