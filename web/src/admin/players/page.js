// @ts-check
/** @file The players page. */

import { html } from "../../ui/html.js";
import { Page } from "../parts/layout.js";
import { t } from "../words.js";

export const PlayersPage = () => html`<${Page} title=${t("page.players")} />`;
