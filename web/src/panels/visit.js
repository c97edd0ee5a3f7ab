// @ts-check
/** @file What an NPC offers: a shop, lessons or the bank. */

import { Pocket } from "../net/protocol.js";
import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { Bank } from "./bank.js";
import { Lessons } from "./lessons.js";
import { Shop } from "./shop.js";
import { Window } from "./window.js";

const SERVICES = {
  shop: { Body: Shop, place: { kind: "shop" } },
  teacher: { Body: Lessons, place: undefined },
  bank: { Body: Bank, place: { kind: "pocket", pocket: Pocket.BANK, slot: 0 } },
};

/** @param {import("./parts.js").DeskProps} props */
export function Visit({ desk }) {
  const { host, services, counter } = desk;
  if (!host || !counter || counter === "trade") return null;
  const { Body, place } = SERVICES[counter];
  const tabs = services.map(
    (service) =>
      html`<${Button} role="tab" aria-selected=${service === counter} onClick=${() => desk.update({ service })}>
        ${t(`service.${service}`)}
      <//>`,
  );
  const hasTabs = services.length > 1;
  return html`<${Window}
    desk=${desk}
    name="visit"
    title=${host.name}
    note=${!hasTabs && t(`service.${counter}`)}
    place=${place}
  >
    ${hasTabs && html`<nav class="tabs" role="tablist">${tabs}</nav>`}
    <${Body} desk=${desk} />
  <//>`;
}
