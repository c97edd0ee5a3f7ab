// @ts-check
/** @file The panel's login. The address is left alone, so that it leads to the page that was asked for. */

import { Front } from "../../account/front.js";
import { LogInForm } from "../../account/log-in.js";
import { html } from "../../ui/html.js";
import { t } from "../words.js";

/** @param {import("./visitor.js").Visitor} props */
export const LogIn = ({ info, farewell, refresh }) =>
  html`<${Front} title=${info.title} heading=${t("shell.title")}>
    ${farewell && html`<p class="news" role="status">${t(farewell)}</p>`}
    <${LogInForm} onAccount=${refresh} />
    <nav><a class="link" href="/">${t("entry.toGame")}</a></nav>
  <//>`;
