// @ts-check
/** @file The Things tab: the kinds, the definitions of one, and the form of one of those. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { useCheck } from "../checking.js";
import { Desk } from "../copies/desk.js";
import { BUILT, loadSchemas } from "../draft.js";
import { SchemaForm } from "../forms/form.js";
import { placeInForm } from "../forms/mistakes.js";
import { matching } from "../forms/picker.js";
import { DocumentThumb } from "../forms/reference.js";
import { useAnswer, useIndex } from "../hooks.js";
import { packOf, partsOf, titleOf } from "../names.js";
import { Awaited, Button, DocumentTag, Search } from "../parts.js";
import { Shelf } from "../shelf.js";
import { t } from "../words.js";
import { kindWords, kindsIn, schemaOf } from "./kinds.js";
import { Naming } from "./naming.js";

/** @import { Copy } from "../copies/copy.js" */
/** @import { Entry, Fault } from "../draft.js" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Target } from "../going.js" */

/** @param {string} kind A zone is made with its map, in the Map tab. */
const canMake = (kind) => kind !== "zones" && kind !== "pack";

/** @param {{ name: string, schema: Schema, faults: Fault[], target?: Target }} props */
function Thing({ name, schema, faults, target }) {
  const { kind, key } = partsOf(name);
  const [original, setOriginal] = useState(/** @type {object | undefined} */ (undefined));
  const sought = useMemo(
    () => (target?.document === name ? { place: placeInForm(name, target.place ?? "") } : undefined),
    [target],
  );
  const remarks = faults.map((fault) => ({ ...fault, place: placeInForm(name, fault.place) }));

  /** @param {Copy} copy */
  const tools = (copy) =>
    html`<${Button} aria-disabled=${!copy.canUndo} onClick=${() => copy.undo()}>${t("things.undo")}<//>
      ${canMake(kind) && html`<${Button} onClick=${() => setOriginal({ key, value: copy.value })}>${t("things.duplicate")}<//>`}`;
  /** @param {Copy} copy */
  const form = (copy) =>
    html`<div class="leaf">
      <${SchemaForm}
        ...${{ schema, kind, sought }}
        value=${copy.value}
        onChange=${(/** @type {unknown} */ value) => copy.edit(value)}
        pack=${packOf(key)}
        faults=${remarks}
      />
    </div>`;
  return html`<${Desk} ...${{ name, faults, tools }}>${form}<//>
    ${original && html`<${Naming} ...${{ kind, schema, original }} onClose=${() => setOriginal(undefined)} />`}`;
}

/** @param {{ kind: string, entries: Entry[], faults: Fault[], current?: string, onChoose: (name: string) => void, onNew: () => void }} props */
function Listing({ kind, entries, faults, current, onChoose, onNew }) {
  const [search, setSearch] = useState("");
  const isOwn = (/** @type {{ value: string }} */ { value }) => Number(value.includes(`/${BUILT}:`));
  const options = entries
    .map((entry) => ({
      value: entry.name,
      title: titleOf(entry.name),
      thumb: html`<${DocumentThumb} name=${entry.name} />`,
      marks: html`<${DocumentTag} ...${{ entry, faults }} />`,
    }))
    .sort((a, b) => isOwn(b) - isOwn(a) || a.title.localeCompare(b.title));
  const found = matching(options, search);
  const openFirst = (/** @type {KeyboardEvent} */ { key }) =>
    key === "Enter" && found.length && onChoose(found[0].value);
  return html`<div class="listing">
    <div class="toolbar">
      <${Search} label=${t("form.search")} value=${search} onChange=${setSearch} onKeyDown=${openFirst} />
      ${canMake(kind) && html`<${Button} kind="main" onClick=${() => (setSearch(""), onNew())}>${t("things.new")}<//>`}
    </div>
    <${Shelf} label=${kindWords(kind)} options=${found} ...${{ current, onChoose }} />
    <small role="status">${search && t("form.found", { count: found.length })}</small>
  </div>`;
}

/** @param {import("../shell/tabs.js").TabProps} props */
export function Things({ isActive, target }) {
  const { answer: schemas, error, retry } = useAnswer(loadSchemas, []);
  const { documents } = useIndex();
  const { faults } = useCheck(isActive);
  const [kind, setKind] = useState("items");
  const [opened, setOpened] = useState(/** @type {Record<string, string>} */ ({ pack: "pack" }));
  const [sought, setSought] = useState(target);
  const [isNaming, setNaming] = useState(false);

  /** @type {(name: string, target?: Target) => void} */
  function open(name, target) {
    setKind(partsOf(name).kind);
    setOpened((old) => ({ ...old, [partsOf(name).kind]: name }));
    setSought(target);
  }
  useLayoutEffect(() => target && open(target.document, target), [target]);
  if (!schemas) return html`<${Awaited} ...${{ error, retry }} />`;

  const entriesOf = (/** @type {string} */ kind) => documents.filter(({ name }) => partsOf(name).kind === kind);
  const kinds = kindsIn(schemas).map((value) => ({
    value,
    title: kindWords(value),
    marks: html`<small>${entriesOf(value).length}</small>`,
  }));
  const [name, schema] = [opened[kind], schemaOf(schemas, kind)];
  const chooseKind = (/** @type {string} */ kind) => (setKind(kind), setSought(undefined));
  return html`<div class="things">
    <${Shelf} label=${t("things.kinds")} options=${kinds} current=${kind} onChoose=${chooseKind} />
    <${Listing}
      key=${kind}
      ...${{ kind, faults }}
      entries=${entriesOf(kind)}
      current=${name}
      onChoose=${open}
      onNew=${() => setNaming(true)}
    />
    ${
      name
        ? html`<${Thing}
            key="of ${name}"
            ...${{ name, schema }}
            faults=${faults.filter(({ document }) => document === name)}
            target=${sought}
          />`
        : html`<p class="vacant">${t(canMake(kind) ? "things.invite" : "things.inviteZone")}</p>`
    }
    ${isNaming && html`<${Naming} ...${{ kind, schema }} onClose=${() => setNaming(false)} />`}
  </div>`;
}
