// @ts-check
/** @file The dialogs that make a zone, resize one, and begin to join two. */

import { html } from "../../../ui/html.js";
import { BUILT, currentIndex, entryOf } from "../../draft.js";
import { useAnswer } from "../../hooks.js";
import { freeName, partsOf, slugOf, titleOf } from "../../names.js";
import { t } from "../../words.js";
import { floorsOf, tilesetsFor } from "../catalogue.js";
import { SIDE_MAX, SIDE_MIN, isFairSize, newMap, resized } from "../model/zones.js";
import { Ask, Choice, Entry } from "./ask.js";

/** @import { Workbench } from "../workbench.js" */
/** @import { Workshop } from "../workshop.js" */
/** @typedef {{ workshop: Workshop, bench: Workbench, onClose: () => void }} Props */

const USUAL_SIZE = { width: 32, height: 24 };
const ANCHORS = /** @type {const} */ (["nw", "n", "ne", "w", "middle", "e", "sw", "s", "se"]);

/** @returns {[key: string, title: string][]} */
export const zoneList = () =>
  currentIndex()
    .documents.filter(({ name, state }) => partsOf(name).kind === "zones" && state !== "removed")
    .map(({ name }) => [partsOf(name).key, titleOf(name)]);

/** @param {{ width: number, height: number }} props */
function Size({ width, height }) {
  const range = { type: "number", min: SIDE_MIN, max: SIDE_MAX };
  return html`<div class="pair">
    <${Entry} name="width" label=${t("editor.width")} defaultValue=${width} ...${range} />
    <${Entry} name="height" label=${t("editor.height")} defaultValue=${height} ...${range} />
  </div>`;
}

/** @param {Record<string, string>} values */
function sizeIn({ width, height }) {
  const size = { width: Number(width), height: Number(height) };
  if (!isFairSize(size)) throw new Error(t("editor.unfairSize", { least: SIDE_MIN, most: SIDE_MAX }));
  return size;
}

/** @param {Props} props */
export function NewZone({ workshop, bench, onClose }) {
  useAnswer(() => workshop.stock(), []);
  const floors = tilesetsFor({ shelf: workshop.shelf, listed: bench?.session.map.listed ?? [] })
    .flatMap(floorsOf)
    .filter(({ brush }) => brush.kind !== "ground" || !brush.ground.blocks);
  /** @param {Record<string, string>} values */
  async function make(values) {
    const isTaken = (/** @type {string} */ name) =>
      entryOf(`zones/${BUILT}:${name}`) ?? entryOf(`maps/${BUILT}:${name}`);
    const zone = `${BUILT}:${freeName(slugOf(values.name) || "zone", isTaken)}`;
    const floor = floors.find(({ id }) => id === values.floor)?.brush;
    await workshop.create(zone, values.name.trim(), newMap(workshop.shelf, sizeIn(values), floor));
    workshop.show(zone);
  }
  const options = floors.map(({ id, label, heading }) => [id, label, heading]);
  return html`<${Ask} title=${t("editor.newZone")} action=${t("editor.make")} onSubmit=${make} onClose=${onClose}>
    <${Entry} name="name" label=${t("editor.name")} maxlength="48" pattern=".*\\S.*" autofocus />
    <${Size} ...${USUAL_SIZE} />
    <${Choice} name="floor" label=${t("editor.group.ground")} options=${options} />
  <//>`;
}

/** @param {Props} props */
export function Resize({ bench, onClose }) {
  const { session } = bench;
  /** @param {Record<string, string>} values */
  function resize(values) {
    const at = Number(values.anchor);
    session.commit(resized(session.map, sizeIn(values), { x: (at % 3) / 2, y: Math.floor(at / 3) / 2 }));
    bench.camera.pan(0, 0);
  }
  /** @type {(anchor: (typeof ANCHORS)[number], at: number) => unknown} */
  const radio = (anchor, at) =>
    html`<input
      type="radio"
      name="anchor"
      value=${at}
      defaultChecked=${!at}
      aria-label=${t(`editor.anchor.${anchor}`)}
    />`;
  return html`<${Ask} title=${t("editor.resize")} action=${t("editor.resize")} onSubmit=${resize} onClose=${onClose}>
    <${Size} width=${session.map.head.width} height=${session.map.head.height} />
    <fieldset>
      <legend>${t("editor.anchor")}</legend>
      <div class="anchors">${ANCHORS.map(radio)}</div>
      <small>${t("editor.resizeHint")}</small>
    </fieldset>
  <//>`;
}

/** @param {Props} props */
export function Join({ workshop, bench, onClose }) {
  const begin = (/** @type {Record<string, string>} */ { to }) => to && workshop.setJoining({ from: bench.zone, to });
  return html`<${Ask} title=${t("editor.join")} action=${t("editor.joinBegin")} onSubmit=${begin} onClose=${onClose}>
    <${Choice} name="to" label=${t("editor.joinTo")} options=${zoneList().filter(([zone]) => zone !== bench.zone)} />
    <small>${t("editor.joinHint")}</small>
  <//>`;
}
