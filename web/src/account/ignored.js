// @ts-check
/** @file The players whom this one ignores, in the settings. */

import { useEffect, useState } from "preact/hooks";
import { fetchIgnored, unignore } from "../game/moderation.js";
import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { call } from "./api.js";

export function Ignored() {
  const [all, setAll] = useState(/** @type {Awaited<ReturnType<typeof fetchIgnored>> | undefined} */ (undefined));
  const [fault, setFault] = useState("");
  const fail = (/** @type {Error} */ error) => setFault(error.message);
  const load = () => fetchIgnored(call).then((items) => (setAll(items), setFault("")), fail);
  useEffect(() => void load(), []);

  const rows = all?.map(
    ({ player, player_name }) =>
      html`<li key=${player}>
        <bdi>${player_name}</bdi>
        <button class="choice" onClick=${() => unignore(call, player).then(load, fail)}>${t("player.unignore")}</button>
      </li>`,
  );
  return html`<p>${t(!all ? "loading" : all.length ? "ignored.explain" : "ignored.nobody")}</p>
    ${fault && html`<p class="error" role="alert">${fault}</p>`}
    <ul class="ignored" aria-label=${t("ignored.title")}>
      ${rows}
    </ul>`;
}
