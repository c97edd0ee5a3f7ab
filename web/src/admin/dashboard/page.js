// @ts-check
/** @file The dashboard page. */

import { html } from "../../ui/html.js";
import { Page } from "../parts/layout.js";
import { t } from "../words.js";

export const DashboardPage = () => html`<${Page} title=${t("page.dashboard")} />`;
