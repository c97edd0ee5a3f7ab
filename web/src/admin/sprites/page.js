// @ts-check
/** @file The sprites page. */

import { html } from "../../ui/html.js";
import { Page } from "../parts/layout.js";
import { t } from "../words.js";

export const SpritesPage = () => html`<${Page} title=${t("page.sprites")} />`;
