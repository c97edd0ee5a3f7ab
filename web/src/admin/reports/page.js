// @ts-check
/** @file The reports that are open or closed, or the one that the route names. */

import { html } from "../../ui/html.js";
import { usePages, usePolling } from "../parts/fetch.js";
import { Page, Tabs } from "../parts/layout.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";
import { ReportList } from "./list.js";
import { ReportPage } from "./report.js";

const STATUSES = /** @type {const} */ (["open", "closed"]);
const NEW_EVERY_MS = 5000;
const PAGE_ITEMS = 50;

/** @param {{ status: (typeof STATUSES)[number] }} props */
function Reports({ status }) {
  const list = usePages("/api/admin/reports", { status });
  // A refresh would take a longer list back to its first page.
  usePolling(list.refresh, list.items.length < PAGE_ITEMS ? NEW_EVERY_MS : undefined);
  const tabs = STATUSES.map((each) => ({
    text: t(`reports.status.${each}`),
    href: hrefOf("reports", undefined, { status: each }),
    isCurrent: each === status,
  }));
  return html`<${Page} title=${t("page.reports")} tools=${html`<${Tabs} label=${t("reports.which")} tabs=${tabs} />`}>
    <${ReportList} list=${list} empty=${t(`reports.none.${status}`)} />
  <//>`;
}

/** @param {import("../route.js").Route} route */
export const ReportsPage = ({ id, query }) =>
  id
    ? html`<${ReportPage} key=${id} id=${id} />`
    : html`<${Reports} status=${query.status === "closed" ? "closed" : "open"} />`;
