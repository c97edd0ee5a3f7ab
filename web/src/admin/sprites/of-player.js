// @ts-check
/** @file One player's sprites, for their page. */

import { useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { Dialog } from "../../ui/parts.js";
import { sheetUrl } from "../../wardrobe/sheet.js";
import { usePages } from "../parts/fetch.js";
import { PagedList } from "../parts/list.js";
import { t } from "../words.js";
import { Decisions } from "./decisions.js";
import { Fate } from "./facts.js";
import { Figure } from "./figure.js";
import { ProposalDialog } from "./proposal.js";
import { SheetView } from "./sheet-view.js";
import { LIST_ROUTE, STATUSES, titleOf } from "./sprite.js";

/** @import { Sprite } from "./sprite.js" */

/** @param {{ sprite: Sprite, decisions: Decisions }} props */
function Entry({ sprite, decisions }) {
  const [open, setOpen] = useState(/** @type {"frames" | "refusal" | undefined} */ (undefined));
  const close = () => setOpen(undefined);
  const { refusal } = STATUSES[sprite.status];
  const [title, url] = [titleOf(sprite), sheetUrl(sprite.id)];
  const label = t("sprite.inspect", { title });
  return html`<li>
    <button class="thumbnail" title=${label} aria-label=${label} onClick=${() => setOpen("frames")}>
      <${Figure} id=${sprite.id} />
    </button>
    <p class="row">
      <strong><bdi>${title}</bdi></strong
      ><${Fate} sprite=${sprite} />
    </p>
    ${refusal && html`<button class="button" onClick=${() => setOpen("refusal")}>${t(`verdict.${refusal}`)}…</button>`}
    ${open === "frames" && html`<${Dialog} title=${title} onClose=${close}><${SheetView} url=${url} /><//>`}
    ${open === "refusal" && refusal && html`<${ProposalDialog} sprites=${[sprite]} verdict=${refusal} decisions=${decisions} onClose=${close} />`}
  </li>`;
}

/** @param {{ player: number }} props */
export function PlayerSprites({ player }) {
  const list = usePages(LIST_ROUTE, { player });
  const [decisions] = useState(() => new Decisions(list.refresh));
  return html`<${PagedList} list=${list} empty=${t("sprite.none")}>
    <ul class="player-sprites">
      ${list.items.map((sprite) => html`<${Entry} key=${sprite.id} sprite=${sprite} decisions=${decisions} />`)}
    </ul>
  <//>`;
}
