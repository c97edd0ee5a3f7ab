// @ts-check
/** @file Names a document that cannot be saved, whichever tab is showing. */

import { html, useSignal } from "../../ui/html.js";
import { copiesChanged, stuckCopies } from "../copies/copies.js";
import { goTo } from "../going.js";
import { titleOf } from "../names.js";
import { Button } from "../parts.js";
import { t } from "../words.js";

export function Stuck() {
  useSignal(copiesChanged);
  const name = stuckCopies().at(0)?.name;
  return html`<div role="status">
    ${name && html`<${Button} kind="no" onClick=${() => goTo({ document: name })}>${t("copy.stuck", { title: titleOf(name) })}<//>`}
  </div>`;
}
