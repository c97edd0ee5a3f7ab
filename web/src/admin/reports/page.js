// @ts-check
/** @file The reports page. */

import { html } from "../../ui/html.js";
import { Page } from "../parts/layout.js";
import { t } from "../words.js";

export const ReportsPage = () => html`<${Page} title=${t("page.reports")} />`;
