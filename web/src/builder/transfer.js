// @ts-check
/** @file A zone's way to Tiled and back: the import dialog, and the export. */

import { useState } from "preact/hooks";
import { saveFile } from "../account/download.js";
import { html } from "../ui/html.js";
import { Dialog } from "../ui/parts.js";
import { BUILT, buildCall, changeDraft, entryOf } from "./draft.js";
import { Faults } from "./faults.js";
import { useDeed, useIndex } from "./hooks.js";
import { bareOf, freeName, partsOf, slugOf, titleOf } from "./names.js";
import { Button } from "./parts.js";
import { finishSaving } from "./saving.js";
import { DropZone } from "./transfer/drop-zone.js";
import { Refusal, reportOf } from "./transfer/outcome.js";
import { UPLOAD_MAX_MIB, likelyName, stemOf, withFiles, zipOf } from "./transfer/picked.js";
import { spelledOut } from "./spelling.js";
import { t } from "./words.js";

/** @import { Fault } from "./draft.js" */
/** @import { Picked } from "./transfer/picked.js" */
/** @typedef {{ picked: Picked, maps: string[], map: string, replaced: string, seen: string, title: string }} Choices */

const TITLE_MAX = 64;
const NAMES_SHOWN = 4;

/** @param {string} zone A full key. Downloads it as the draft has it, or rejects with words for the builder. */
export async function exportMap(zone) {
  await finishSaving();
  saveFile(await buildCall("export", undefined, { zone }), `${bareOf(zone)}.zip`);
}

/** @param {Choices} choices */
const stemOfChoices = ({ map, picked }) => slugOf(map ? stemOf(map) : likelyName(picked));

/** @type {(choices: Choices) => Promise<{ zone: string, faults: Fault[] }>} */
async function send(choices) {
  const { picked, map, replaced, seen, title } = choices;
  const zip = await zipOf(picked);
  if (!zip) throw new Error(t("import.large", { count: UPLOAD_MAX_MIB }));
  const isTaken = (/** @type {string} */ name) => entryOf(`zones/${BUILT}:${name}`) || entryOf(`maps/${BUILT}:${name}`);
  const zone = replaced || `${BUILT}:${freeName(slugOf(title) || stemOfChoices(choices) || "zone", isTaken)}`;
  return { ...(await changeDraft("import", zip, { zone, map, revision: seen, title: title.trim() })), zone };
}

/** @param {{ picked: Picked, onClear: () => void }} props */
function Summary({ picked, onClear }) {
  if (!picked.size) return html`<p>${t("import.invite")}</p>`;
  const names = [...picked.keys()].map((path) => path.replace(/^.*\//, ""));
  return html`<p role="status">
      <b>${t("import.picked", { count: picked.size })}</b> ${" "}
      <small>${names.slice(0, NAMES_SHOWN).join(", ")}${names.length > NAMES_SHOWN ? ", …" : ""}</small>
    </p>
    <button type="button" class="lead" onClick=${onClear}>${t("import.clear")}</button>`;
}

/** @param {{ label: string, value: string, options: string[][], onChange: (value: string) => void }} props */
const Menu = ({ label, value, options, onChange }) =>
  html`<label>
    <span>${label}</span>
    <select
      class="input"
      value=${value}
      onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => onChange(event.currentTarget.value)}
    >
      ${options.map(([key, words]) => html`<option value=${key}>${words}</option>`)}
    </select>
  </label>`;

/** @param {{ choices: Choices, choose: (change: Partial<Choices>) => void }} props */
function Destination({ choices, choose }) {
  const { maps, map, replaced, title } = choices;
  const zones = useIndex()
    .documents.filter(({ name, state }) => partsOf(name).kind === "maps" && state !== "removed")
    .map(({ name }) => [partsOf(name).key, t("import.instead", { zone: titleOf(name) })]);
  /** @param {string} zone What another builder saves there from now on is a conflict. */
  function replace(zone) {
    choose({ replaced: zone, seen: entryOf(`maps/${zone}`)?.revision ?? "" });
  }
  return html`${
      maps.length > 1 &&
      html`<${Menu}
        label=${t("import.map")}
        value=${map}
        options=${maps.map((path) => [path, path])}
        onChange=${(/** @type {string} */ map) => choose({ map })}
      />`
    }
    <${Menu}
      label=${t("import.as")}
      value=${replaced}
      options=${[["", t("import.new")], ...zones]}
      onChange=${replace}
    />
    ${
      replaced
        ? html`<small>${t("import.replaces")}</small>`
        : html`<label>
            <span>${t("import.name")}</span>
            <input
              class="input"
              maxlength=${TITLE_MAX}
              value=${title}
              placeholder=${spelledOut(stemOfChoices(choices))}
              onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) =>
                choose({ title: event.currentTarget.value })}
            />
          </label>`
    }`;
}

/** @returns {Pick<Choices, "picked" | "maps" | "map">} */
const noFiles = () => ({ picked: new Map(), maps: [], map: "" });

/** @param {{ onImported: (outcome: { zone: string, faults: Fault[] }) => void }} props */
function ImportForm({ onImported }) {
  const [choices, setChoices] = useState({ ...noFiles(), replaced: "", seen: "", title: "" });
  const choose = (/** @type {Partial<Choices>} */ change) => setChoices((old) => ({ ...old, ...change }));
  const { run, isBusy, error, forget } = useDeed();

  /** @param {[string, Blob][] | Promise<[string, Blob][]>} files */
  async function add(files) {
    const arrived = await files;
    if (arrived.length && !withFiles(new Map(), arrived).size) throw new Error(t("import.unusable"));
    choose({ picked: withFiles(choices.picked, arrived) });
  }
  async function submit() {
    await finishSaving();
    const outcome = await send(choices).catch((refusal) => {
      const { maps } = reportOf(refusal);
      if (maps?.length) choose({ maps, map: maps[0] });
      throw refusal;
    });
    onImported(outcome);
  }
  return html`<form
    class="importing"
    onSubmit=${(/** @type {Event} */ event) => (event.preventDefault(), choices.picked.size && run(submit))}
  >
    <${DropZone} onFiles=${(/** @type {[string, Blob][]} */ files) => run(() => add(files))}>
      <${Summary} picked=${choices.picked} onClear=${() => (choose(noFiles()), forget())} />
    <//>
    <${Destination} choices=${choices} choose=${choose} />
    ${error && html`<${Refusal} error=${error} />`}
    <${Button} kind="main" type="submit" disabled=${!choices.picked.size} aria-busy=${isBusy}>${t("import.go")}<//>
  </form>`;
}

/**
 * A dialog, open for as long as it is rendered.
 * @param {{ onDone: (zone?: string) => void }} props It is given the full key, if a zone was imported.
 */
export function ImportMap({ onDone }) {
  const [outcome, setOutcome] = useState(/** @type {{ zone: string, faults: Fault[] } | undefined} */ (undefined));
  const finish = () => onDone(outcome?.zone);
  /** @param {NonNullable<typeof outcome>} imported */
  const show = (imported) => (imported.faults.length ? setOutcome(imported) : onDone(imported.zone));
  return html`<${Dialog} title=${t("import.title")} onClose=${finish}>
    ${
      outcome
        ? html`<div class="importing">
            <p role="status">${t("import.done", { zone: titleOf(`maps/${outcome.zone}`) })}</p>
            <${Faults} faults=${outcome.faults} onGo=${finish} />
            <${Button} kind="main" onClick=${finish} autofocus>${t("import.open")}<//>
          </div>`
        : html`<${ImportForm} onImported=${show} />`
    }
  <//>`;
}
