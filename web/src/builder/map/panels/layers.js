// @ts-check
/** @file The map's layers, uppermost first: to choose, hide, add and remove. */

import { useState } from "preact/hooks";
import { html } from "../../../ui/html.js";
import { Button, GlyphButton } from "../../parts.js";
import { t } from "../../words.js";
import { addOwnLayer, lineOf, removeLayer } from "../model/layers.js";
import { Ask, Choice, Entry } from "./ask.js";

/** @import { Layer } from "../model/document.js" */
/** @import { Workbench } from "../workbench.js" */

/** @param {{ bench: Workbench, onClose: () => void }} props */
function NewLayer({ bench, onClose }) {
  /** @param {Record<string, string>} values */
  function add({ name, type }) {
    const json = { name: name.trim(), type, ...(type === "objectgroup" && { draworder: "topdown" }) };
    bench.apply((edit) => (bench.layer = addOwnLayer(edit, json, bench.layer)));
  }
  const types = { tilelayer: t("editor.layer.tiles"), objectgroup: t("editor.layer.objects") };
  return html`<${Ask} title=${t("editor.layer.add")} action=${t("editor.add")} onSubmit=${add} onClose=${onClose}>
    <${Entry} name="name" label=${t("editor.name")} hint=${t("editor.layer.hint")} maxlength="64" autofocus />
    <${Choice} name="type" label=${t("editor.layer.holds")} options=${Object.entries(types)} />
  <//>`;
}

/** @param {{ bench: Workbench }} props */
export function Layers({ bench }) {
  const { session, flipped, hidden } = bench;
  const [isAdding, setAdding] = useState(false);
  /** @type {(id: number | undefined, name: string, isPaintable?: boolean) => unknown} */
  const choice = (id, name, isPaintable = true) =>
    html`<button
      type="button"
      class="name"
      disabled=${!isPaintable}
      aria-pressed=${bench.layer === id}
      onClick=${() => bench.update({ layer: id })}
    >
      ${name}
    </button>`;
  /** @param {Layer} layer */
  function row(layer) {
    const { id, json } = layer;
    const name = json.name || t("editor.layer.unnamed");
    const flip = () =>
      bench.update({ flipped: flipped.includes(id) ? flipped.filter((one) => one !== id) : [...flipped, id] });
    const remove = () => bench.apply((edit) => removeLayer(edit, id));
    return html`<li key=${id} style=${{ "--depth": lineOf(session.map, layer).length - 1 }}>
      <input
        type="checkbox"
        aria-label=${t("editor.layer.show", { name })}
        checked=${!hidden.has(id)}
        onChange=${flip}
      />
      ${choice(id, name, ["tilelayer", "objectgroup"].includes(json.type))}
      ${bench.layer === id && html`<${GlyphButton} glyph="cross" label=${t("editor.layer.remove", { name })} onClick=${remove} />`}
    </li>`;
  }
  return html`<section class="map-layers" aria-label=${t("editor.layers")}>
    <header>
      <h3>${t("editor.layers")}</h3>
      <${Button} kind="plain" onClick=${() => setAdding(true)}>${t("editor.layer.add")}<//>
    </header>
    <ul>
      <li>${choice(undefined, t("editor.layer.any"))}</li>
      ${session.map.layers.map(row).reverse()}
    </ul>
    ${isAdding && html`<${NewLayer} bench=${bench} onClose=${() => setAdding(false)} />`}
  </section>`;
}
