// @ts-check
/** @file The Scripts tab: the builders' Lua files to edit, and other packs' to read and copy. */

import { useLayoutEffect, useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { Confirm, Line } from "../asking.js";
import { useCheck } from "../checking.js";
import { Desk } from "../copies/desk.js";
import { BUILT, buildUrl, entryOf, saveDocuments } from "../draft.js";
import { matching } from "../forms/picker.js";
import { goTo } from "../going.js";
import { useAnswer, useIndex } from "../hooks.js";
import { freeName, partsOf, pathFromBuilt, slugOf, stackPathOf, titleOf } from "../names.js";
import { Awaited, Button, DocumentTag, Search } from "../parts.js";
import { Shelf } from "../shelf.js";
import { t } from "../words.js";
import { Code } from "./code.js";

/** @import { Copy } from "../copies/copy.js" */

/** @param {string} name Another pack's goes by its path from the builders': `files/../core/scripts/guard.lua`. */
export const isScript = (name) => /^files\/.*\.lua$/i.test(name);

const isOwn = (/** @type {string} */ name) => !name.startsWith("files/../");
const pathOf = (/** @type {string} */ name) => stackPathOf(partsOf(name).key);

/** @param {string} name */
async function fetchText(name) {
  const response = await fetch(buildUrl("file", { path: pathOf(name) })).catch(() => undefined);
  if (!response?.ok) throw new Error(t("scripts.unread"));
  return response.text();
}

/** @param {{ text: string, onClose: () => void }} props */
function NewScript({ text, onClose }) {
  const [title, setTitle] = useState("");
  const nameOf = (/** @type {string} */ stem) => `files/scripts/${stem}.lua`;
  const name = nameOf(freeName(slugOf(title.replace(/\.lua\s*$/i, "")) || "script", (stem) => entryOf(nameOf(stem))));
  const create = () => saveDocuments([{ name, revision: "", value: text }]).then(() => goTo({ document: name }));
  return html`<${Confirm}
    title=${t("scripts.new")}
    action=${t("things.create")}
    kind="main"
    onConfirm=${create}
    onClose=${onClose}
  >
    <${Line} label=${t("field.name")} value=${title} onChange=${setTitle} required autofocus />
    <small>${t("scripts.nameHint", { path: partsOf(name).key })}</small>
  <//>`;
}

/** @param {{ name: string, onCopy: (text: string) => void }} props */
function OtherScript({ name, onCopy }) {
  const { answer: text, error, retry } = useAnswer(() => fetchText(name), [name]);
  if (text === undefined) return html`<${Awaited} ...${{ error, retry }} />`;
  return html`<article class="desk">
    <header>
      <div class="heading"><h2>${pathOf(name)}</h2></div>
      <${Button} onClick=${() => onCopy(text)}>${t("things.duplicate")}<//>
    </header>
    <${Code} label=${pathOf(name)} value=${text} faults=${[]} />
  </article>`;
}

/** @param {import("../shell/tabs.js").TabProps} props */
export function Scripts({ isActive, target }) {
  const { documents, scripts } = useIndex();
  const { faults } = useCheck(isActive);
  const [search, setSearch] = useState("");
  const [opened, setOpened] = useState(target);
  const [newText, setNewText] = useState(/** @type {string | undefined} */ (undefined));
  useLayoutEffect(() => setOpened(target), [target]);

  const own = documents.map(({ name }) => name).filter(isScript);
  const others = scripts.filter((path) => !path.startsWith(`${BUILT}/`)).map((path) => `files/${pathFromBuilt(path)}`);
  const options = [...own.sort(), ...others].map((value) => ({
    value,
    title: titleOf(value),
    marks: isOwn(value)
      ? html`<${DocumentTag} entry=${entryOf(value)} faults=${faults} />`
      : html`<small>${pathOf(value).split("/")[0]}</small>`,
  }));

  const name = opened?.document;
  function script() {
    if (!name) return html`<p class="vacant">${t("scripts.invite")}</p>`;
    if (!isOwn(name)) return html`<${OtherScript} key=${name} name=${name} onCopy=${setNewText} />`;
    const its = faults.filter(({ document }) => document === name);
    /** @param {Copy} copy */
    const code = (copy) =>
      html`<${Code}
        label=${partsOf(name).key}
        value=${copy.value}
        onChange=${(/** @type {string} */ text) => copy.edit(text)}
        faults=${its}
        sought=${opened === target ? target : undefined}
      />`;
    return html`<${Desk} key=${name} name=${name} faults=${its}>${code}<//>`;
  }
  return html`<div class="scripts">
    <div class="listing">
      <div class="toolbar">
        <${Search} label=${t("form.search")} value=${search} onChange=${setSearch} />
        <${Button} kind="main" onClick=${() => setNewText("")}>${t("things.new")}<//>
      </div>
      <${Shelf}
        label=${t("scripts.title")}
        options=${matching(options, search)}
        current=${name}
        onChoose=${(/** @type {string} */ document) => setOpened({ document })}
      />
    </div>
    ${script()}
    ${newText !== undefined && html`<${NewScript} text=${newText} onClose=${() => setNewText(undefined)} />`}
  </div>`;
}
