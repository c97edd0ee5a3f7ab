// @ts-check
/** @file The path of a picture or a script: chosen from the packs' files, or uploaded. */

import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, useElement } from "../../ui/html.js";
import { BUILT, changeDraft, currentIndex, entryOf } from "../draft.js";
import { goTo } from "../going.js";
import { useDeed } from "../hooks.js";
import { fileNameOf, freeName, pathFromBuilt, slugOf, stackPathOf } from "../names.js";
import { Button, GlyphButton, Thumb } from "../parts.js";
import { t } from "../words.js";
import { FormSetting } from "./context.js";
import { Chosen, Picker } from "./picker.js";
import { widgetOf } from "./schema.js";

/** @type {Record<string, string>} Where packs keep the pictures for a key, or else for a kind. */
const USUAL_FOLDERS = {
  icon: "icons",
  projectile: "effects",
  items: "gear",
  monsters: "monsters",
  npcs: "npcs",
  parts: "parts",
  resources: "spots",
  stations: "spots",
};

/** @type {(place: string, kind: string) => string[]} The builders' own pictures, then the likeliest for the field. */
function imagesFor(place, kind) {
  const folder = `/${USUAL_FOLDERS[place] ?? USUAL_FOLDERS[kind]}/`;
  /** @param {string} path */
  const rankOf = (path) =>
    path.startsWith(`${BUILT}/`)
      ? 0
      : !path.includes(folder)
        ? 3
        : path.includes("portrait") === (place === "portrait")
          ? 1
          : 2;
  return [...currentIndex().images].sort((a, b) => rankOf(a) - rankOf(b));
}

/** @type {(file: File) => Promise<Blob>} Whatever its name says it is. A PNG is sent as it is. */
async function asPng(file) {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) throw new Error(t("form.notPicture", { name: file.name }));
  if ((await file.slice(1, 4).text()) === "PNG") return file;
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas.convertToBlob();
}

/** @type {(file: File) => Promise<string>} Gives its stack path. It never takes the place of another file. */
async function upload(file) {
  const stem = slugOf(file.name.replace(/\.\w+$/, "")) || "picture";
  const path = `sprites/${freeName(stem, (name) => entryOf(`files/sprites/${name}.png`))}.png`;
  await changeDraft(`upload?name=files/${path}&revision=`, await asPng(file));
  return `${BUILT}/${path}`;
}

/** @param {{ onDone: (stackPath: string) => void }} props */
function Upload({ onDone }) {
  const input = useElement(HTMLInputElement);
  const { run, isBusy, error } = useDeed();
  // The form may have changed, or the picker closed, by the time that the picture is up.
  const latest = useRef(/** @type {typeof onDone | undefined} */ (undefined));
  latest.current = onDone;
  useLayoutEffect(() => () => void (latest.current = undefined), []);
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function send({ currentTarget }) {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = "";
    if (file) run(() => upload(file).then((path) => latest.current?.(path)));
  }
  return html`<${Button} aria-busy=${isBusy} onClick=${() => input.current?.click()}>${t("form.upload")}<//>
    <input type="file" accept="image/*" hidden ref=${input} onChange=${send} />
    ${error && html`<p class="error" role="alert">${error.message}</p>`}`;
}

/** @param {import("./context.js").Control} props */
export function FileField({ schema, value, onChange, place, label, attributes }) {
  const { kind } = useContext(FormSetting);
  const [isPicking, setPicking] = useState(false);
  const widget = widgetOf(schema);
  const isScript = widget === "script";
  const current = value ? stackPathOf(value) : undefined;
  const title = current && fileNameOf(current);
  const thumbOf = (/** @type {string | undefined} */ path) =>
    !isScript && html`<${Thumb} path=${path} isSheet=${widget === "sheet"} />`;
  const onPick = (/** @type {string} */ path) => path !== current && onChange(pathFromBuilt(path));
  const onClose = () => setPicking(false);

  function picker() {
    const paths = isScript ? currentIndex().scripts : imagesFor(place, kind);
    const options = paths.map((path) => ({
      value: path,
      title: fileNameOf(path).replace(/\.\w+$/, ""),
      thumb: thumbOf(path),
    }));
    return html`<${Picker} title=${label} ...${{ options, current, onPick, onClose }}>
      ${!isScript && html`<${Upload} onDone=${(/** @type {string} */ path) => (onClose(), onPick(path))} />`}
    <//>`;
  }
  const open = () => goTo({ document: `files/${pathFromBuilt(current ?? "")}` });
  return html`<${Chosen}
      ...${{ title, label, attributes }}
      detail=${current?.replace(/[^/]*$/, "")}
      onClick=${() => setPicking(true)}
    >
      ${thumbOf(current)}
    <//>
    ${isScript && title && html`<${GlyphButton} glyph="onward" label=${t("form.open", { title })} onClick=${open} />`}
    ${isPicking && picker()}`;
}
