// @ts-check
/** @file The sprite queue: a page of sprites, one of them in full, and the buttons that decide on it. */

import { useEffect } from "preact/hooks";
import { html } from "../../ui/html.js";
import { sheetUrl } from "../../wardrobe/sheet.js";
import { Empty, Loaded, Page, Tabs } from "../parts/layout.js";
import { PlayerLink } from "../parts/marks.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";
import { Actions } from "./actions.js";
import { Fate, Resemblance, Uploader } from "./facts.js";
import { Frames } from "./frames.js";
import { KeyLegend } from "./keys.js";
import { Lineup } from "./lineup.js";
import { ProposalDialog } from "./proposal.js";
import { useReview } from "./review.js";
import { useSheet } from "./sheets.js";
import { STATUSES, titleOf } from "./sprite.js";
import { Tiles } from "./tiles.js";

/** @import { Sprite, Status } from "./sprite.js" */

/** Too short to slow anyone who looks, and long enough that a double press does not decide on the next as well. */
const GLANCE_MS = 300;
const TABS = /** @type {Status[]} */ (Object.keys(STATUSES));

/** @param {{ sprite: Sprite, review: import("./review.js").Review }} props */
function Detail({ sprite, review: { setSeenId, undo } }) {
  const url = sheetUrl(sprite.id);
  const { sheet } = useSheet(url);
  useEffect(() => {
    const timer = sheet && setTimeout(() => setSeenId(sprite.id), GLANCE_MS);
    return () => {
      clearTimeout(timer);
      setSeenId(undefined);
    };
  }, [sheet, sprite.id]);

  const canUndo = sprite.can_undo && sprite.status !== "pending";
  return html`<article class="detail">
    <header class="row">
      <h2><bdi>${titleOf(sprite)}</bdi></h2>
      <${PlayerLink} id=${sprite.player} name=${sprite.player_name} />
      <${Fate} sprite=${sprite} />
      ${canUndo && html`<button class="button" onClick=${() => undo(sprite)}>${t("sprite.undo")}</button>`}
    </header>
    <div class="facts"><${Lineup} url=${url} /><${Resemblance} sprite=${sprite} /><${Uploader} sprite=${sprite} /></div>
    <${Frames} url=${url} />
  </article>`;
}

/** @param {import("../route.js").Route} route */
export function SpritesPage({ query }) {
  const status = TABS.find((tab) => tab === query.status) ?? "pending";
  const review = useReview(status);
  const { queue, proposal, decisions, dropProposal } = review;

  const tabs = TABS.map((tab) => ({
    text: tab === "pending" && queue.waiting ? t("queue.waiting", { count: queue.waiting }) : t(`status.${tab}`),
    href: hrefOf("sprites", undefined, { status: tab }),
    isCurrent: tab === status,
  }));
  const tools = html`<${KeyLegend} /><${Tabs} label=${t("queue.tabs")} tabs=${tabs} />`;
  const contents = () =>
    queue.current
      ? html`<div class="bench">
          <${Tiles} queue=${queue} /><${Detail} key=${queue.current.id} sprite=${queue.current} review=${review} />
        </div>`
      : html`<${Empty} title=${t(`queue.empty.${status}`)}>${status === "pending" && t("queue.empty.hint")}<//>`;
  return html`<${Page} kind="sprite-queue" title=${t("page.sprites")} tools=${tools}>
    <${Loaded} from=${{ data: queue.items, error: queue.error, refresh: () => queue.refresh() }}>${contents}<//>
    <${Actions} review=${review} status=${status} />
    ${proposal && html`<${ProposalDialog} ...${proposal} decisions=${decisions} onClose=${dropProposal} />`}
  <//>`;
}
