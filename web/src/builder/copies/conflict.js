// @ts-check
/** @file Says who else has changed a document, and lets the builder choose from both sides. */

import { useState } from "preact/hooks";
import { dateWords } from "../../text/time.js";
import { html } from "../../ui/html.js";
import { Dialog } from "../../ui/parts.js";
import { Button } from "../parts.js";
import { t } from "../words.js";
import { Comparison, unlikeRows } from "./comparison.js";
import { differences, isSame, merged, valueAt } from "./differences.js";

/** @import { Path } from "./differences.js" */
/** @typedef {{ copy: import("./copy.js").Copy, conflict: import("./copy.js").Conflict }} Props */

/** @param {Props & { onClose: () => void }} props */
function Choosing({ copy, conflict, onClose }) {
  const [mine, theirs] = [copy.value, conflict.theirs.value];
  const [chosen, setChosen] = useState(/** @type {Record<string, number>} */ ({}));
  /** @param {Path} path What only they have changed starts as theirs. */
  const sideAt = (path) => chosen[path.join()] ?? Number(isSame(valueAt(mine, path), valueAt(copy.saved.value, path)));
  /** @type {(path: Path, side: number) => void} */
  const onChoose = (path, side) => setChosen({ ...chosen, [path.join()]: side });
  const headings = [t("conflict.mine"), conflict.by ?? t("conflict.theirs")];
  return html`<${Dialog} title=${t("compare.title")} onClose=${onClose}>
    <p>${t("conflict.explain")}</p>
    <${Comparison} rows=${unlikeRows(mine, theirs)} headings=${headings} choice=${{ sideAt, onChoose }} />
    <div class="toolbar ends">
      <${Button} onClick=${() => copy.settle(mine)}>${t("conflict.keepMine")}<//>
      <${Button} onClick=${() => copy.settle(theirs)}>${t("conflict.keepTheirs")}<//>
      <${Button}
        kind="main"
        onClick=${() => copy.settle(merged(mine, theirs, differences(mine, theirs).filter(sideAt)))}
      >
        ${t("conflict.keepChosen")}
      <//>
    </div>
  <//>`;
}

/** @param {Props} props */
export function ConflictNotice({ copy, conflict }) {
  const [isChoosing, setChoosing] = useState(false);
  const { by, at } = conflict;
  return html`<div class="alarm">
    <p role="alert">${by && at ? t("conflict.by", { name: by, time: dateWords(at) }) : t("conflict.bySomeone")}</p>
    <${Button} kind="main" onClick=${() => setChoosing(true)}>${t("conflict.compare")}<//>
    ${isChoosing && html`<${Choosing} ...${{ copy, conflict }} onClose=${() => setChoosing(false)} />`}
  </div>`;
}
