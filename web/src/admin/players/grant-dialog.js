// @ts-check
/** @file Grants a player gold, or an item picked from the catalogue. */

import { useState } from "preact/hooks";
import { ApiError } from "../../account/api.js";
import { matches } from "../../panels/logic/search.js";
import { html } from "../../ui/html.js";
import { post } from "../api.js";
import { ActionDialog } from "../parts/dialog.js";
import { GOLD_KEY, useNames } from "../parts/names.js";
import { toast } from "../parts/toasts.js";
import { t } from "../words.js";
import { ItemIcon } from "./item-icon.js";

const SHOWN_MAX = 100;
const [GOLD_MAX, ITEMS_MAX] = [1_000_000_000, 1_000_000];

/** @param {import("./sanction-dialogs.js").DialogProps} props */
export function GrantDialog({ player: { id, name }, onClose }) {
  const names = useNames();
  const [typed, setTyped] = useState("");
  const [picked, setPicked] = useState("");
  const found = names.items.filter(({ key, name }) => matches(typed, name, key)).slice(0, SHOWN_MAX);
  // What is granted is always on show. A grant cannot be taken back, so only a sole match picks itself.
  const chosen = found.length === 1 ? found[0] : found.find(({ key }) => key === picked);

  /** @param {Record<string, string>} values */
  async function onSubmit(values) {
    if (!chosen) throw new ApiError({ code: "no_such_item" });
    const amount = { item: chosen.key, count: Number(values.count) };
    await post("/api/admin/grant", { player: id, ...amount }).catch((error) => {
      throw error.code === "limit_reached" ? Object.assign(error, { message: t("act.grant.full", { name }) }) : error;
    });
    toast(t("act.grant.done", { name, goods: names.goods(amount) }));
  }
  const option = (/** @type {{ key: string, name: string }} */ { key, name }) =>
    html`<label key=${key} title=${key}>
      <input type="radio" name="item" required checked=${key === chosen?.key} onChange=${() => setPicked(key)} />
      <${ItemIcon} item=${key} names=${names} />${name}
    </label>`;
  const max = chosen?.key === GOLD_KEY ? GOLD_MAX : ITEMS_MAX;
  const count = {
    name: "count",
    label: "count.label",
    hint: "act.grant.means",
    type: "number",
    min: 1,
    max,
    defaultValue: "1",
  };
  const form = { fields: [{ ...count, autofocus: false }], action: "act.grant.confirm", onSubmit, onClose };
  return html`<${ActionDialog} title=${t("act.grant.title", { name })} ...${form}>
    <input
      class="input"
      type="search"
      autofocus
      aria-label=${t("act.grant.search")}
      placeholder=${t("act.grant.search")}
      onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => setTyped(event.currentTarget.value)}
    />
    <div class="options item-picker" role="radiogroup" aria-label=${t("trade.items")}>
      ${found.length ? found.map(option) : html`<p class="empty">${t("search.noMatch")}</p>`}
    </div>
  <//>`;
}
