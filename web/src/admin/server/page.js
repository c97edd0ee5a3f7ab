// @ts-check
/** @file The server page. */

import { html } from "../../ui/html.js";
import { Page } from "../parts/layout.js";
import { t } from "../words.js";

export const ServerPage = () => html`<${Page} title=${t("page.server")} />`;
