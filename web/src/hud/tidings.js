// @ts-check
/** @file Word from the staff, over the world, one thing at a time: an announcement's banner, or else the latest notice. */

import { useEffect } from "preact/hooks";
import { isOfSprite } from "../game/tidings.js";
import { NoticeKind } from "../net/protocol.js";
import { reasonWords } from "../text/notices.js";
import { t } from "../text/words.js";
import { html, useSignal } from "../ui/html.js";
import { Button, CloseButton } from "../ui/parts.js";
import { wearSprite } from "../wardrobe/api.js";
import { openWardrobe } from "../wardrobe/opening.js";

/** @import { Toast } from "../game/tidings.js" */
/** @typedef {{ game: import("../game/game.js").Game }} Props */

const ANNOUNCEMENT_MS = 20_000;
const FLEETING_MS = 8000;

/** @type {(subject: unknown, delayMs: number, end: () => void) => void} Calls `end` once `subject` has lasted so long. */
const useExpiry = (subject, delayMs, end) =>
  useEffect(() => {
    const timer = subject ? setTimeout(end, delayMs) : undefined;
    return () => clearTimeout(timer);
  }, [subject]);

/** @param {Props & { toast: Toast }} props */
function ToastCard({ game, toast }) {
  const { tidings } = game;
  const more = tidings.toasts.length - 1;
  const dismiss = () => tidings.dismiss(toast);
  useExpiry(!toast.stays && toast, FLEETING_MS, dismiss);

  const wear = () => wearSprite(toast.number).then(dismiss, (error) => game.warn(error.message));
  const offer =
    toast.kind === NoticeKind.SPRITE_APPROVED
      ? html`<${Button} kind="primary" onClick=${wear}>${t("toast.wear")}<//>`
      : isOfSprite(toast) && html`<${Button} onClick=${() => (dismiss(), openWardrobe())}>${t("toast.wardrobe")}<//>`;
  return html`<section class="toast panel">
    <strong>${toast.text}</strong>
    ${toast.reason && html`<p>${reasonWords(toast.reason)}</p>`}
    <footer>
      ${offer}
      <${Button} onClick=${dismiss}>${more ? t("toast.next", { count: more }) : t("toast.dismiss")}<//>
      ${more > 1 && html`<${Button} kind="link" onClick=${() => tidings.dismiss(...tidings.toasts)}>${t("toast.dismissAll")}<//>`}
    </footer>
  </section>`;
}

/** @param {Props} props They are in the log too, which is where a screen reader hears them. */
export function Tidings({ game }) {
  const { tidings } = game;
  const { announcement, toasts } = tidings;
  const takeDown = () => tidings.announce(undefined);
  useSignal(tidings.changed);
  useExpiry(announcement, ANNOUNCEMENT_MS, takeDown);
  if (!announcement) return toasts[0] && html`<${ToastCard} key=${toasts[0]} game=${game} toast=${toasts[0]} />`;
  return html`<section class="announcement">
    <h2>${t("announcement.title")}</h2>
    <p dir="auto">${announcement.text}</p>
    <${CloseButton} onClick=${takeDown} />
  </section>`;
}
