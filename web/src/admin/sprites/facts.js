// @ts-check
/** @file What is known about a sprite beyond its picture: its fate, its uploader, and what it resembles. */

import { html } from "../../ui/html.js";
import { useFetch } from "../parts/fetch.js";
import { Badge, Time } from "../parts/marks.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";
import { Figure } from "./figure.js";
import { LIST_ROUTE, STATUSES, titleOf } from "./sprite.js";

/** @import { Sprite } from "./sprite.js" */

const OTHERS_SHOWN_MAX = 8;
const COUNTED = /** @type {const} */ ({
  approved: "good",
  pending: undefined,
  rejected: "bad",
  revoked: "bad",
  sanctions: "bad",
});

/** @param {{ sprite: Sprite }} props */
export const Fate = ({ sprite: { status, staff_name, decided_ms, created_ms, reason } }) =>
  html`<${Badge} tone=${STATUSES[status].tone}>${t(`status.${status}`)}<//>
    <small>
      ${status !== "pending" && staff_name && `${t("sprite.by", { name: staff_name })} · `}
      <${Time} ms=${status === "pending" ? created_ms : decided_ms} />
    </small>
    ${reason && html`<q dir="auto">${reason}</q>`}`;

/** @param {{ sprite: Sprite }} props */
export function Uploader({ sprite: { id, player, history } }) {
  /** @type {Sprite[]} */
  const theirs = useFetch(LIST_ROUTE, { player }).data?.items ?? [];
  const others = theirs.filter((other) => other.id !== id).slice(0, OTHERS_SHOWN_MAX);
  const counts = /** @type {(keyof typeof COUNTED)[]} */ (Object.keys(COUNTED))
    .filter((name) => history[name])
    .map((name) => html`<${Badge} tone=${COUNTED[name]}>${t(`history.${name}`, { count: history[name] })}<//>`);
  const figure = (/** @type {Sprite} */ other) =>
    html`<li
      key=${other.id}
      data-tone=${STATUSES[other.status].tone}
      title=${[titleOf(other), t(`status.${other.status}`), other.reason].filter(Boolean).join(" · ")}
    >
      <${Figure} id=${other.id} />
    </li>`;
  return html`<section class="uploader" aria-label=${t("history.title")}>
    <p class="row"><a href=${hrefOf("players", player)}>${t("history.title")}</a>${counts}</p>
    ${
      theirs.length === 1
        ? html`<small>${t("history.none")}</small>`
        : html`<ul>
            ${others.map(figure)}
          </ul>`
    }
  </section>`;
}

/** @param {{ sprite: Sprite }} props */
export function Resemblance({ sprite: { id, resembles } }) {
  if (!resembles) return null;
  const name = resembles.player_name;
  /** @type {(id: number, caption: import("../words.js").MessageKey) => unknown} */
  const figure = (id, caption) =>
    html`<figure>
      <${Figure} id=${id} />
      <figcaption>${t(caption)}</figcaption>
    </figure>`;
  return html`<section class="resemblance" aria-label=${t("resembles.flag")}>
    ${figure(id, "resembles.this")}${name && figure(resembles.id, "resembles.that")}
    <p>
      <strong>${t(resembles.exact ? "resembles.exact" : "resembles.flag")}</strong>
      <small>${name ? t("resembles.whose", { name }) : t("resembles.departed")}</small>
      <q dir="auto" title=${resembles.reason}>${resembles.reason}</q>
    </p>
  </section>`;
}
