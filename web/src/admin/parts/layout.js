// @ts-check
/** @file What pages are laid out with. */

import { html } from "../../ui/html.js";
import { t } from "../words.js";

/** @import { ComponentChildren } from "preact" */

/** @param {{ title: ComponentChildren, tools?: ComponentChildren, kind?: string, children?: ComponentChildren }} props */
export const Page = ({ title, tools, kind = "", children }) =>
  html`<div class="page ${kind}">
    <header>
      <h1>${title}</h1>
      ${tools}
    </header>
    ${children}
  </div>`;

/** @param {{ title: string, tools?: ComponentChildren, kind?: string, children?: ComponentChildren }} props */
export const Section = ({ title, tools, kind = "", children }) =>
  html`<section class="section ${kind}" aria-label=${title}>
    <header>
      <h2>${title}</h2>
      ${tools}
    </header>
    ${children}
  </section>`;

/** @param {{ label: string, tabs: { text: string, href: string, isCurrent: boolean }[] }} props */
export const Tabs = ({ label, tabs }) =>
  html`<nav class="tabs" aria-label=${label}>
    ${tabs.map(({ text, href, isCurrent }) => html`<a href=${href} aria-current=${isCurrent ? "page" : undefined}>${text}</a>`)}
  </nav>`;

/** @param {{ title: string, children?: ComponentChildren }} props */
export const Empty = ({ title, children }) => html`<div class="empty"><strong>${title}</strong>${children}</div>`;

/** @param {{ error: Error | undefined, onRetry: () => void }} props */
export const Failure = ({ error, onRetry }) =>
  error &&
  html`<p class="failure" role="alert">
    ${error.message} <button class="button" onClick=${onRetry}>${t("fetch.retry")}</button>
  </p>`;

/**
 * Shows the wait or the failure and, once there is an answer, what its child, a function, makes of it.
 * @param {{ from: import("./fetch.js").Fetched, children: (data: any) => unknown }} props
 */
export const Loaded = ({ from: { data, error, refresh }, children }) =>
  html`<${Failure} error=${error} onRetry=${refresh} />
    ${data ? children(data) : !error && html`<p class="pending" role="status">${t("loading")}</p>`}`;
