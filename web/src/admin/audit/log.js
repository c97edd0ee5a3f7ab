// @ts-check
/** @file Entries of the audit log, as sentences. */

import { useEffect } from "preact/hooks";
import { html } from "../../ui/html.js";
import { written } from "../api.js";
import { Moment } from "../parts/details.js";
import { usePages } from "../parts/fetch.js";
import { PagedList } from "../parts/list.js";
import { useNames } from "../parts/names.js";
import { Quote, Sentence } from "../parts/sentence.js";
import { t } from "../words.js";
import { auditStatement, remarkOf } from "./statements.js";

/** @param {{ filter: import("../../account/api.js").Query }} props */
export function AuditLog({ filter }) {
  const names = useNames();
  const list = usePages("/api/admin/audit", filter);
  useEffect(() => written.listen(list.refresh), [list.refresh]);

  /** @type {import("../parts/list.js").Column<import("./statements.js").Entry>[]} */
  const columns = [
    { label: "audit.when", kind: "quiet", cell: ({ time_ms }) => html`<${Moment} ms=${time_ms} />` },
    {
      label: "audit.what",
      kind: "wide",
      cell: (entry) => html`<${Sentence} of=${auditStatement(entry, names)} /> <${Quote} text=${remarkOf(entry)} />`,
    },
  ];
  return html`<${PagedList} list=${list} columns=${columns} empty=${t("audit.empty")} />`;
}
