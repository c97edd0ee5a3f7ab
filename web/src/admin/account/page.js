// @ts-check
/** @file The account page. */

import { html } from "../../ui/html.js";
import { Page } from "../parts/layout.js";
import { t } from "../words.js";

export const AccountPage = () => html`<${Page} title=${t("page.account")} />`;
