// @ts-check
/** @file What comes and goes over the world: loading, the zone's title, refusals, help, death and a lost link. */

import { useEffect, useState } from "preact/hooks";
import { attend } from "../builder/attendance.js";
import { keyWordOf } from "../input/key-names.js";
import { reasonWords } from "../text/notices.js";
import { phrase } from "../text/phrases.js";
import { t } from "../text/words.js";
import { classes, html, isTouchScreen, useElement, useRecent } from "../ui/html.js";
import { Bar, CloseButton } from "../ui/parts.js";
import { Prompts } from "./prompts.js";
import { Tidings } from "./tidings.js";

/** @typedef {{ game: import("../game/game.js").Game }} GameProps */

/** These match the animations of hud.css. */
const TITLE_MS = 3000;
const REFUSAL_MS = 3000;
/** Long enough to watch the fall, and for a player hammering Space to stop. */
const MOURNING_MS = 1200;
/** The share of health under which the screen's edges redden. */
const LOW_HEALTH = 0.3;
const WALKS = /** @type {const} */ (["up", "left", "down", "right"]);

/** @param {GameProps} props */
export const Loading = ({ game: { stage, model, progress, link } }) =>
  html`<div class="loading ${classes({ done: stage, waiting: link.status === "full" })}">
    <h2>${model.welcome ? phrase(model.welcome.zone_name) : t("loading")}</h2>
    <${Bar} kind="experience" label=${t("loading")} value=${Math.round(progress * 100)} max=${100} />
  </div>`;

/** @param {{ endsMs: number }} props The log has its first words, so a screen reader is spared each second. */
function Countdown({ endsMs }) {
  const [, redraw] = useState(0);
  const leftMs = endsMs - performance.now();
  useEffect(() => {
    const timer = leftMs > 1000 ? setTimeout(() => redraw(leftMs), leftMs % 1000) : undefined;
    return () => clearTimeout(timer);
  });
  const count = Math.max(1, Math.ceil(leftMs / 1000));
  return html`<p class="banner" role="timer">${t("tiding.RESTARTING", { count })}</p>`;
}

/** @param {import("../panels/parts.js").DeskProps & { children: import("preact").ComponentChildren }} props */
export function Notices({ desk, children }) {
  const { game } = desk;
  const { model, notice } = game;
  const name = model.profiles.get(model.you)?.name ?? "";
  const isNewZone = useRecent(model.welcome?.zone, TITLE_MS);
  const isFresh = useRecent(notice, REFUSAL_MS);
  return html`<div class="notices">
      ${model.vitals?.paused && html`<p class="banner" role="alert">${t("notice.paused")}</p>`}
      ${model.isHeldUp && html`<p class="banner" role="alert">${t("link.paused")}</p>`}
      ${game.link.isStalled && html`<p class="banner" role="alert">${t("notice.stalled")}</p>`}
      ${game.tidings.restartsMs && html`<${Countdown} endsMs=${game.tidings.restartsMs} />`}
      <${Prompts} desk=${desk} />
      <${Tidings} game=${game} />
      ${isNewZone && game.isReturning && html`<p class="welcome" role="status">${t("notice.welcome", { name })}</p>`}
      ${isNewZone && html`<h1 class="zone-title">${phrase(model.welcome?.zone_name ?? "")}</h1>`}
      ${isNewZone && model.welcome?.instance && html`<p class="zone-title small">${t("notice.instance")}</p>`}
      ${children}
    </div>
    <div class="refusal" role="status">${isFresh && html`<p key=${notice}>${notice?.text}</p>`}</div>`;
}

/** @param {{ onClose: () => void }} props */
export function Help({ onClose }) {
  const by = isTouchScreen() ? "touch" : "keys";
  const keys = {
    walk: WALKS.map(keyWordOf).join(" "),
    first: keyWordOf("slot1"),
    last: keyWordOf("slot10"),
    bag: keyWordOf("bag"),
    chat: keyWordOf("chat"),
  };
  return html`<aside class="help panel" aria-label=${t("help.title")} aria-live="polite">
    <ul>
      <li>${t(`help.${by}.walk`, keys)}</li>
      <li>${t(`help.${by}.fight`, keys)}</li>
      <li>${t(`help.${by}.talk`, keys)}</li>
    </ul>
    <${CloseButton} onClick=${onClose} />
  </aside>`;
}

/** @param {GameProps} props */
export const Wounds = ({ game: { model } }) =>
  model.vitals && model.vitals.health < model.vitals.max_health * LOW_HEALTH && html`<div class="wounds" />`;

/** @param {GameProps & { button: import("preact").RefObject<HTMLButtonElement | null> }} props */
export function Death({ game, button }) {
  const card = useElement(HTMLElement);
  const isFalling = useRecent(true, MOURNING_MS);
  useEffect(() => {
    // Not the button, which would take Enter from the chat.
    if (document.activeElement === document.body) card.current?.focus();
  }, [isFalling]);
  if (isFalling) return null;
  return html`<section
    class="panel card centred"
    ref=${card}
    tabindex="-1"
    role="alertdialog"
    aria-label=${t("death.title")}
  >
    <h2>${t("death.title")}</h2>
    <p>${t("death.explain")}</p>
    <button class="primary" ref=${button} onClick=${() => game.send({ respawn: {} })}>${t("death.action")}</button>
    ${!isTouchScreen() && html`<small>${t("death.keys", { rise: keyWordOf("attack"), chat: keyWordOf("chat") })}</small>`}
  </section>`;
}

/** @param {GameProps} props */
export function LinkNotice({ game: { link, tidings } }) {
  const { status } = link;
  if (status === "online" || status === "connecting" || status === "loggedOut" || status === "banned") return null;
  const isKicked = status === "kicked";
  const reason = isKicked && tidings.expulsion?.reason;
  const way = isKicked ? t("link.comeBack") : status === "replaced" && t("link.playHere");
  return html`<div class="veil">
    <section class="panel card centred" role="alert">
      <p>${t(isKicked ? "tiding.KICKED" : `link.${status}`)}</p>
      ${reason && html`<p class="warning">${reasonWords(reason)}</p>`}
      ${way && html`<button class="primary" onClick=${() => link.open()}>${way}</button>`}
      ${status === "playtestOver" && html`<button class="primary" onClick=${() => attend(0)}>${t("link.toWorld")}</button>`}
    </section>
  </div>`;
}
