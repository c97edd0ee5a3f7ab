// @ts-check
/** @file A reference to a definition, shown and chosen by its name and picture. */

import { useContext, useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { currentIndex, entryOf } from "../draft.js";
import { goTo } from "../going.js";
import { fullKeyOf, packOf, partsOf, referenceTo, stackPathOf, titleOf } from "../names.js";
import { GlyphButton, Thumb } from "../parts.js";
import { t } from "../words.js";
import { FormSetting } from "./context.js";
import { Chosen, Picker } from "./picker.js";

/** @param {{ name: string }} props A document's picture, or that of what it is about, or else its initial. */
export function DocumentThumb({ name }) {
  const { kind, key } = partsOf(entryOf(name)?.subject ?? "");
  const { picture, sheet } = entryOf(key ? `${kind}/${fullKeyOf(key, packOf(partsOf(name).key))}` : name) ?? {};
  const upload = /^files\/.*\.png$/.test(name) && entryOf(name)?.revision ? stackPathOf(partsOf(name).key) : undefined;
  const letter = [...titleOf(name)][0]?.toUpperCase();
  return html`<${Thumb} path=${upload ?? picture ?? sheet} isSheet=${sheet && !picture} letter=${letter} />`;
}

/** @param {{ kind: string, title: string, current?: string, taken?: string[], onPick: (key: string) => void, onClose: () => void }} props */
export function DefinitionPicker({ kind, taken = [], ...picker }) {
  const options = currentIndex()
    .documents.filter(({ name, state }) => name.startsWith(`${kind}/`) && state !== "removed")
    .map(({ name }) => ({
      value: partsOf(name).key,
      title: titleOf(name),
      thumb: html`<${DocumentThumb} name=${name} />`,
    }))
    .filter(({ value }) => value === picker.current || !taken.includes(value))
    .sort((a, b) => a.title.localeCompare(b.title));
  return html`<${Picker} options=${options} ...${picker} />`;
}

/** @param {import("./context.js").Control & { taken?: string[] }} props Keys that are `taken` are not offered. */
export function Reference({ schema, value, onChange, label, attributes, taken }) {
  const { pack } = useContext(FormSetting);
  const [isPicking, setPicking] = useState(false);
  const kind = schema["x-kind"];
  const current = value ? fullKeyOf(value, pack) : undefined;
  const name = `${kind}/${current}`;
  const title = current && titleOf(name);
  const onPick = (/** @type {string} */ key) => key !== current && onChange(referenceTo(key, pack));
  return html`<${Chosen} ...${{ title, label, attributes }} detail=${current} onClick=${() => setPicking(true)}>
      <${DocumentThumb} name=${name} />
    <//>
    ${title && entryOf(name) && html`<${GlyphButton} glyph="onward" label=${t("form.open", { title })} onClick=${() => goTo({ document: name })} />`}
    ${isPicking && html`<${DefinitionPicker} ...${{ kind, current, taken, onPick }} title=${label} onClose=${() => setPicking(false)} />`}`;
}
