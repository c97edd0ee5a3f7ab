// @ts-check
/** @file The frames of the party's other members, under the player's own. */

import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { matesOf } from "./logic/party.js";
import { MateButton } from "./mate.js";

/** @typedef {(someone: import("../hud/player-menu.js").Someone) => void} OnSomeone Opens their menu. */

/** @param {import("../hud/units.js").PanelProps & { onSomeone: OnSomeone }} props */
export function PartyFrames({ game, stage: { catalogue }, onSomeone }) {
  if (!game.model.party) return null;
  const frames = matesOf(game.model, catalogue).flatMap((mate) => {
    const { id, isOwn, member } = mate;
    if (isOwn) return [];
    const isSelected = id > 0 && id === game.target;
    // Never a menu, which would take the keys from a healer whose patient has just run out of view.
    const onClick = () =>
      id ? game.select(isSelected ? 0 : id) : game.warn(t("mate.outOfView", { name: member.name }));
    const onContextMenu = (/** @type {Event} */ event) => (event.preventDefault(), onSomeone({ name: member.name }));
    return html`<${MateButton}
      key=${member.player}
      aria-pressed=${isSelected}
      ...${{ mate, looks: catalogue.looks, onClick, onContextMenu }}
    />`;
  });
  return html`<section class="party-frames" aria-label=${t("circle.party")}>${frames}</section>`;
}
