// @ts-check
/** @file Chooses between the way in and the panel. */

import { useEffect, useState } from "preact/hooks";
import { call, fetchAccount } from "../account/api.js";
import { html } from "../ui/html.js";
import { SessionContext } from "./session.js";
import { Shell } from "./shell/shell.js";
import { t } from "./words.js";

export function App() {
  const [[info, me], setState] = useState(/** @type {any[]} */ ([]));
  const refresh = () => Promise.all([call("/api/info"), fetchAccount()]).then(setState);
  useEffect(() => void refresh(), []);
  if (!me) return html`<main class="loading" role="status">${t(info ? "error.no_session" : "loading")}</main>`;
  const may = (/** @type {string} */ permission) => me.permissions.includes(permission);
  return html`<${SessionContext} value=${{ me, info, may, refresh }}><${Shell} /><//>`;
}
