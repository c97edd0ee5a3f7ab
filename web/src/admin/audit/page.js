// @ts-check
/** @file The audit page. */

import { html } from "../../ui/html.js";
import { Page } from "../parts/layout.js";
import { t } from "../words.js";

export const AuditPage = () => html`<${Page} title=${t("page.audit")} />`;
