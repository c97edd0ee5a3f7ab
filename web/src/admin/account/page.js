// @ts-check
/** @file One's own account: what its role allows, its second factor, and the way out. */

import { PresentationSettings } from "../../account/presentation.js";
import { html } from "../../ui/html.js";
import { Page, Section } from "../parts/layout.js";
import { Badge } from "../parts/marks.js";
import { toastFailure } from "../parts/toasts.js";
import { useSession } from "../session.js";
import { t } from "../words.js";
import { SecondFactor } from "./second-factor.js";

function Role() {
  const { me, may } = useSession();
  return html`<${Section} title=${t("own.role")} tools=${html`<${Badge} tone="info">${t(`staffRole.${me.role}`)}<//>`}>
    ${!may("moderate") && html`<p>${t("own.noPowers")}</p>`}
    ${
      me.permissions.length > 0 &&
      html`<p class="quiet">${t("own.allows")}</p>
        <ul class="permissions">
          ${me.permissions.map((permission) => html`<li>${t(`permission.${permission}`)}</li>`)}
        </ul>`
    }
  <//>`;
}

export function AccountPage() {
  const { me, may, logOut } = useSession();
  const tools = html`<div class="row">
    <a class="button" href="/">${t("shell.play")}</a>
    <button class="button" onClick=${() => logOut().catch(toastFailure)}>${t("settings.logOut")}</button>
  </div>`;
  return html`<${Page} kind="own-account" title=${html`<bdi>${me.name}</bdi>`} tools=${tools}>
    ${(may("secure") || me.second_factor) && html`<${SecondFactor} />`}
    <${Role} />
    <${Section} title=${t("presentation.title")}><${PresentationSettings} isFirst=${false} /><//>
  <//>`;
}
