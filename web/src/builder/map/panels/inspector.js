// @ts-check
/** @file What is selected: one object's form and links, or what can be done with several. */

import { html } from "../../../ui/html.js";
import { loadSchemas } from "../../draft.js";
import { SchemaForm } from "../../forms/form.js";
import { helpOf } from "../../forms/wording.js";
import { goTo } from "../../going.js";
import { useAnswer } from "../../hooks.js";
import { packOf, titleOf } from "../../names.js";
import { Awaited, Button, GlyphButton } from "../../parts.js";
import { spelledOut } from "../../spelling.js";
import { t } from "../../words.js";
import { holdSenders, removeSelected } from "../keys.js";
import { OBJECTS_A_STROKE_MAX } from "../model/brushes.js";
import { edited } from "../model/edit.js";
import { aliasOf, classOf, eachToAll, inPairs, isLinkable, link, unlink } from "../model/links.js";
import { areaOf, reviseObject } from "../model/objects.js";
import { withProperty } from "../model/properties.js";
import { propOf } from "../model/props.js";
import { wiringOf } from "../view/markers.js";

/** @import { Schema } from "../../forms/schema.js" */
/** @import { MapObject } from "../model/document.js" */
/** @import { Workbench } from "../workbench.js" */

const LINKS_LISTED_MAX = 50;

/** @type {(bench: Workbench, object: MapObject) => string} */
export function nameOf(bench, object) {
  const document = bench.documentOf(object);
  if (document) return titleOf(document);
  return object.name || spelledOut(propOf(bench.session.map, object)?.name ?? classOf(object)) || t("editor.object");
}

/** @type {(object: MapObject, schema: Schema) => Record<string, unknown>} Its name and properties. Links by id are listed apart. */
function valuesOf({ name, properties = [] }, schema) {
  const keyOf = (/** @type {string} */ key) =>
    Object.hasOwn(schema.properties, key.toLowerCase()) ? key.toLowerCase() : key;
  const plain = properties.filter(({ type }) => type !== "object");
  return {
    ...Object.fromEntries(plain.map((property) => [keyOf(property.name), property.value])),
    ...(name && { name }),
  };
}

/** @param {{ bench: Workbench, object: MapObject }} props */
function ObjectForm({ bench, object }) {
  const { answer: schemas, error, retry } = useAnswer(loadSchemas, []);
  if (!schemas) return html`<${Awaited} ...${{ error, retry }} />`;
  const classes = schemas.objects.properties;
  if (!Object.hasOwn(classes, classOf(object))) return null;
  const whole = classes[classOf(object)];
  const values = valuesOf(object, whole);
  /** @param {[string, Schema]} entry */
  const applies = ([key, member]) => key in values || (member["x-part-kinds"]?.includes(bench.kindOf(object)) ?? true);
  const required = [...(whole.required ?? []), ...(bench.kindOf(object) === "spawner" ? ["monster"] : [])];
  const schema = {
    ...whole,
    required,
    properties: Object.fromEntries(Object.entries(whole.properties).filter(applies)),
  };

  /** @param {Record<string, unknown>} next */
  function onChange(next) {
    const keys = Object.keys({ ...values, ...next }).filter((key) => values[key] !== next[key]);
    /** @type {(old: MapObject, key: string) => MapObject} */
    const revise = (old, key) =>
      key === "name" ? { ...old, name: next.name ?? "" } : withProperty(old, key, next[key] ?? undefined);
    if (bench.session.dispute) return;
    bench.session.amend(`${object.id} ${keys}`, (map) => {
      const old = map.objects.get(object.id);
      return old ? edited(map, (edit) => reviseObject(edit, old, keys.reduce(revise, old))) : map;
    });
  }
  return html`<small>${helpOf(whole)}</small>
    <${SchemaForm}
      key=${object.id}
      schema=${schema}
      value=${values}
      onChange=${onChange}
      pack=${packOf(bench.zone)}
    />`;
}

/** @param {{ bench: Workbench, object: MapObject }} props */
function Links({ bench, object }) {
  const links = wiringOf(bench.session.map).links.filter(({ from, to }) => from === object || to === object);
  const rows = links.slice(0, LINKS_LISTED_MAX).map(({ from, to }) => {
    const other = from === object ? to : from;
    const text = t(from === object ? "editor.linkTo" : "editor.linkFrom", {
      name: aliasOf(other) || nameOf(bench, other),
    });
    const show = () => (bench.camera.reveal(areaOf(bench.session.map, other)), bench.update({ selection: [other.id] }));
    const cut = () => bench.apply((edit) => unlink(edit, from, to));
    return html`<li key="${from.id} ${to.id}">
      <button type="button" class="lead" onClick=${show}>${text}</button>
      <${GlyphButton} glyph="cross" label=${t("editor.unlink", { link: text })} onClick=${cut} />
    </li>`;
  });
  return html`<ul class="links">
    ${rows}
  </ul>`;
}

/** @param {{ bench: Workbench }} props The second of two selections is being made. */
function Linking({ bench }) {
  const { senders } = bench;
  const receivers = bench.selected.filter(isLinkable).map(({ id }) => id);
  const counts = { senders: senders.length, receivers: receivers.length };
  /** @param {typeof inPairs} pair */
  function draw(pair) {
    bench.apply((edit) => link(edit, pair(senders, receivers)));
    bench.update({ senders: [] });
  }
  const all = counts.senders * counts.receivers;
  return html`<h3>${t("editor.linking")}</h3>
    <p>${receivers.length ? t("editor.linkCounts", counts) : t("editor.chooseReceivers", { count: senders.length })}</p>
    <div class="deeds">
      <${Button} kind="main" disabled=${counts.senders !== counts.receivers} onClick=${() => draw(inPairs)}
        >${t("editor.inPairs")}<//
      >
      <${Button} kind="main" disabled=${!all || all > OBJECTS_A_STROKE_MAX} onClick=${() => draw(eachToAll)}
        >${t("editor.eachToAll")}<//
      >
      <${Button} onClick=${() => bench.update({ senders: [] })}>${t("studio.cancel")}<//>
    </div>`;
}

/** @param {{ bench: Workbench }} props */
function Selection({ bench }) {
  const { selected } = bench;
  const object = selected.length === 1 ? selected[0] : undefined;
  const document = object && bench.documentOf(object);
  return html`<h3>${object ? nameOf(bench, object) : t("editor.selected", { count: selected.length })}</h3>
    ${object && html`<${ObjectForm} ...${{ bench, object }} /><${Links} ...${{ bench, object }} />`}
    <div class="deeds">
      ${selected.some(isLinkable) && html`<${Button} onClick=${() => holdSenders(bench)}>${t("editor.linkFromThese", { count: selected.length })}<//>`}
      ${document && html`<${Button} onClick=${() => goTo({ document })}>${t("editor.definition")}<//>`}
      <${Button} kind="no" onClick=${() => removeSelected(bench)}>${t("editor.delete")}<//>
    </div>`;
}

/** @param {{ bench: Workbench }} props */
export function Inspector({ bench }) {
  if (!bench.senders.length && !bench.selection.length) return null;
  return html`<section class="map-inspector" aria-label=${t("editor.selection")}>
    <${bench.senders.length ? Linking : Selection} bench=${bench} />
  </section>`;
}
