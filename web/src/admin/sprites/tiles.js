// @ts-check
/** @file The queue's page as small walking figures, to move among and to select. */

import { useLayoutEffect } from "preact/hooks";
import { classes, html, useElement } from "../../ui/html.js";
import { t } from "../words.js";
import { subjectOf } from "./decisions.js";
import { Figure } from "./figure.js";
import { useKeys } from "./keys.js";

/** @import { Queue } from "./queue.js" */

/** @param {{ queue: Queue, sprite: import("./sprite.js").Sprite }} props */
function Tile({ queue, sprite }) {
  const tile = useElement(HTMLElement);
  const [isCurrent, isSelected] = [sprite.id === queue.current?.id, queue.selected.has(sprite.id)];
  useLayoutEffect(() => {
    if (isCurrent) tile.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isCurrent]);
  const name = t("tile.name", subjectOf([sprite]));
  return html`<li ref=${tile} class=${classes({ selected: isSelected })}>
    <button
      title=${name}
      aria-label=${name}
      aria-current=${isCurrent}
      tabindex=${isCurrent ? 0 : -1}
      onClick=${() => queue.show(sprite)}
    >
      <${Figure} id=${sprite.id} />
      ${sprite.resembles && html`<b class="flag" title=${t("resembles.flag")}>!</b>`}
    </button>
    <label>
      <input
        type="checkbox"
        aria-label=${t("tile.select", { name })}
        tabindex=${isCurrent ? 0 : -1}
        checked=${isSelected}
        onChange=${() => queue.select([sprite.id], !isSelected)}
      />
    </label>
  </li>`;
}

/** @param {{ queue: Queue }} props */
export function Tiles({ queue }) {
  const { items = [], current, selected } = queue;
  const ids = items.map(({ id }) => id);
  const isAllSelected = selected.size === ids.length;
  const toggleAll = () => queue.select(ids, !isAllSelected);
  const [back, on] = [() => queue.move(-1), () => queue.move(1)];
  useKeys({
    ArrowLeft: back,
    K: back,
    ArrowRight: on,
    J: on,
    X: () => current && queue.select([current.id], !selected.has(current.id)),
    "Shift+X": toggleAll,
    Escape: () => queue.select(ids, false),
  });

  /** @type {(by: 1 | -1, label: import("../words.js").MessageKey) => unknown} */
  const pageButton = (by, label) =>
    html`<li key=${label} class="turn">
      <button class="button" onClick=${() => queue.turnPage(by)}>${t(label)}</button>
    </li>`;
  return html`<div class="tiles">
    <label class="select-all">
      <input
        type="checkbox"
        checked=${isAllSelected}
        indeterminate=${selected.size > 0 && !isAllSelected}
        onChange=${toggleAll}
      />
      ${selected.size ? t("tile.selected", { count: selected.size }) : t("keys.selectAll")}
    </label>
    <ul aria-label=${t("page.sprites")}>
      ${queue.hasEarlier && pageButton(-1, "tile.previous")}
      ${items.map((sprite) => html`<${Tile} key=${sprite.id} queue=${queue} sprite=${sprite} />`)}
      ${queue.hasLater && pageButton(1, "tile.next")}
    </ul>
  </div>`;
}
