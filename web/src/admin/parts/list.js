// @ts-check
/** @file Tables, and lists that come a page at a time. */

import { html } from "../../ui/html.js";
import { t } from "../words.js";
import { Empty, Loaded } from "./layout.js";

/**
 * @template [T=any]
 * @typedef {{ label: import("../words.js").MessageKey, cell: (item: T) => unknown, kind?: string }} Column
 *   `kind` is its cells' class: `number` aligns right, and `wide` takes the spare room.
 */

/** @param {{ items: { id?: number }[], columns: Column[] }} props On a phone, each row wraps and has no headings. */
export const Table = ({ items, columns }) =>
  html`<table class="table">
    <thead>
      <tr>
        ${columns.map(({ label, kind }) => html`<th class=${kind}>${t(label)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${items.map(
        (item) =>
          html`<tr key=${item.id}>
            ${columns.map(({ cell, kind }) => html`<td class=${kind}>${cell(item)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;

/**
 * @param {object} props
 * @param {import("./fetch.js").Paged} props.list
 * @param {string} props.empty What to say when there is nothing.
 * @param {Column[]} [props.columns] Makes it a table.
 * @param {import("preact").ComponentChildren} [props.children] Otherwise, the items as they are to be shown.
 */
export function PagedList({ list, empty, columns, children }) {
  const { items, more, isLoading } = list;
  const contents = () =>
    items.length || more
      ? html`${columns ? html`<${Table} items=${items} columns=${columns} />` : children}
        ${more && html`<button class="button more" aria-busy=${isLoading} onClick=${more}>${t("list.more")}</button>`}`
      : html`<${Empty} title=${empty} />`;
  return html`<${Loaded} from=${list}>${contents}<//>`;
}
