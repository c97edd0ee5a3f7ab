// @ts-check
/** @file The looks that the player has, to wear or to delete. */

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../text/words.js";
import { classes, html, useElement, useFocusReturn } from "../ui/html.js";
import { deleteSprite, wearSprite } from "./api.js";
import { sheetUrl } from "./sheet.js";
import { Walker } from "./walker.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Sprite } from "./api.js" */
/** @typedef {(change: Promise<unknown>) => void} OnChange Is told of a request, to show how it ends. */

const FIGURE_SIZE = 96;

/** @param {{ title: string, isWorn?: boolean, figure: object, children: ComponentChildren }} props */
const Hanger = ({ title, isWorn, figure, children }) =>
  html`<li class=${classes({ hanger: true, worn: isWorn })} aria-label=${title}>
    <div class="stand"><${Walker} ...${figure} size=${FIGURE_SIZE} facing="turning" /></div>
    <h3 title=${title}><bdi>${title}</bdi></h3>
    ${children}
  </li>`;

/** @param {{ id: number | null, isWorn: boolean, onChange: OnChange }} props It stays a button, to keep the focus. */
const WearButton = ({ id, isWorn, onChange }) =>
  html`<button
    type="button"
    class="choice wear"
    aria-pressed=${isWorn}
    onClick=${() => isWorn || onChange(wearSprite(id))}
  >
    ${t(isWorn ? "wardrobe.worn" : "wardrobe.wear")}
  </button>`;

/** @param {{ title: string, onDelete: () => void, onKeep: () => void }} props */
function Confirmation({ title, onDelete, onKeep }) {
  const keep = useElement(HTMLButtonElement);
  useFocusReturn();
  useLayoutEffect(() => keep.current?.focus(), []);
  return html`<div class="asking" role="alert">
    <p>${t("wardrobe.confirm", { title })}</p>
    <button type="button" class="danger" onClick=${onDelete}>${t("wardrobe.deleteForGood")}</button>
    <button type="button" class="choice" ref=${keep} onClick=${onKeep}>${t("wardrobe.keep")}</button>
  </div>`;
}

/** @param {{ sprite: Sprite, isWorn: boolean, onChange: OnChange }} props */
function SpriteHanger({ sprite: { id, title, status, reason }, isWorn, onChange }) {
  const [isAsking, setAsking] = useState(false);
  return html`<${Hanger} title=${title} isWorn=${isWorn} figure=${{ url: sheetUrl(id) }}>
    ${
      status === "approved"
        ? html`<${WearButton} id=${id} isWorn=${isWorn} onChange=${onChange} />`
        : html`<p class="verdict ${status}"><b>${t(`wardrobe.${status}`)}</b> <bdi>${reason}</bdi></p>`
    }
    <button
      type="button"
      class="discard"
      title=${t("wardrobe.delete")}
      aria-label=${t("wardrobe.delete")}
      aria-expanded=${isAsking}
      onClick=${() => setAsking(!isAsking)}
    />
    ${isAsking && html`<${Confirmation} title=${title} onDelete=${() => onChange(deleteSprite(id))} onKeep=${() => setAsking(false)} />`}
  <//>`;
}

/** @param {{ collection: import("./api.js").Collection | undefined, ownLook: object, onChange: OnChange }} props */
export const Rail = ({ collection, ownLook, onChange }) =>
  html`<ul class="rail" aria-label=${t("wardrobe.looks")}>
    <${Hanger} title=${t("wardrobe.ownLook")} isWorn=${collection?.worn === null} figure=${{ loading: ownLook }}>
      <${WearButton} id=${null} isWorn=${collection?.worn === null} onChange=${onChange} />
    <//>
    ${collection?.items.map(
      (sprite) =>
        html`<${SpriteHanger}
          key=${sprite.id}
          sprite=${sprite}
          isWorn=${sprite.id === collection.worn}
          onChange=${onChange}
        />`,
    )}
  </ul>`;
