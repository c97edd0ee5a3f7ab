// @ts-check
/** @file Takes files and folders, whether they are dropped on it or chosen. */

import { useState } from "preact/hooks";
import { classes, html, useElement } from "../../ui/html.js";
import { Button } from "../parts.js";
import { t } from "../words.js";
import { ENDINGS, isHidden } from "./picked.js";

/** @typedef {[path: string, file: Blob][]} Files */

/** @type {(entry: FileSystemEntry) => Promise<Files>} */
async function filesOfEntry(entry) {
  if (isHidden(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Files} */
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} A hundred at a time. */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    for (const inner of entries) files.push(...(await filesOfEntry(inner)));
  }
}

/** @type {(item: DataTransferItem) => Files | Promise<Files>} It can be read only during its event. */
function filesOfItem(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return filesOfEntry(entry);
  return file ? [[file.name, file]] : [];
}

/** @param {{ label: string, onFiles: (files: Files) => void }} props The rest are the input's attributes. */
function Chooser({ label, onFiles, ...attributes }) {
  const input = useElement(HTMLInputElement);
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function take({ currentTarget }) {
    onFiles([...(currentTarget.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
    currentTarget.value = ""; // so that the same file, once mended, can be chosen again
  }
  return html`<${Button} onClick=${() => input.current?.click()}>${label}<//>
    <input ref=${input} type="file" hidden onChange=${take} ...${attributes} />`;
}

/** @param {{ onFiles: (files: Files | Promise<Files>) => void, children: import("preact").ComponentChildren }} props */
export function DropZone({ onFiles, children }) {
  const [isAimedAt, setAimedAt] = useState(false);
  /** @param {DragEvent} event */
  function follow(event) {
    event.preventDefault();
    setAimedAt(event.type === "dragover");
    if (event.type !== "drop") return;
    onFiles(Promise.all([...(event.dataTransfer?.items ?? [])].map(filesOfItem)).then((lists) => lists.flat()));
  }
  const events = { onDragOver: follow, onDragLeave: follow, onDrop: follow };
  return html`<div class=${classes({ "drop-zone": true, aimed: isAimedAt })} ...${events}>
    ${children}
    <div class="toolbar">
      <${Chooser} label=${t("import.files")} onFiles=${onFiles} multiple accept=${ENDINGS.join()} />
      <${Chooser} label=${t("import.folder")} onFiles=${onFiles} webkitdirectory=${true} />
    </div>
  </div>`;
}
