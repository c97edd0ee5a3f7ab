// @ts-check
/** @file The frame round every page: the navigation, with counts of what waits, and the toasts. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { html } from "../../ui/html.js";
import { written } from "../api.js";
import { useFetch } from "../parts/fetch.js";
import { Empty, Page } from "../parts/layout.js";
import { Toasts } from "../parts/toasts.js";
import { hrefOf, routeOf, useHash } from "../route.js";
import { useSession } from "../session.js";
import { t } from "../words.js";
import { PAGES } from "./pages.js";

/** @import { PageSpec } from "./pages.js" */

const COUNT_EVERY_MS = 5000;
const COUNT_SHOWN_MAX = 999;

/** @returns {(page: PageSpec) => number} How much waits there. */
function useWaiting() {
  const path = useSession().may("watch") ? "/api/admin/dashboard" : undefined;
  const withoutSamples = { since_ms: Number.MAX_SAFE_INTEGER };
  const { data, refresh } = useFetch(path, withoutSamples, { everyMs: COUNT_EVERY_MS });
  useEffect(() => written.listen(refresh), [refresh]);
  return ({ waiting }) => (waiting && data?.[waiting]) || 0;
}

/** @param {{ page: PageSpec, isCurrent: boolean, count: number }} props */
function PageLink({ page: { name, icon }, isCurrent, count }) {
  const shown = count > COUNT_SHOWN_MAX ? `${COUNT_SHOWN_MAX}+` : count;
  return html`<a href=${hrefOf(name)} aria-current=${isCurrent ? "page" : undefined}>
    <img src=${icon} alt="" />
    <span>${t(`page.${name}`)}</span>
    ${count > 0 && html`<b class="waiting" title=${t("shell.waiting", { count })}>${shown}</b>`}
  </a>`;
}

const NoSuchPage = () => html`<${Page} title=${t("shell.noPage")}><${Empty} title=${t("shell.noPage.why")} /><//>`;

export function Shell() {
  const { me, info, may } = useSession();
  const route = routeOf(useHash());
  const waitingAt = useWaiting();
  const pages = PAGES.filter(({ needs }) => !needs || may(needs));
  // Someone with no powers has only the page that says so.
  const page = route.page && pages.length > 1 ? pages.find(({ name }) => name === route.page) : pages[0];

  const waiting = pages.reduce((sum, page) => sum + waitingAt(page), 0);
  const title = `${waiting ? `(${waiting}) ` : ""}${page ? `${t(`page.${page.name}`)} · ` : ""}${info.title}`;
  useEffect(() => void (document.title = title), [title]);
  useLayoutEffect(() => scrollTo(0, 0), [page, route.id]);

  return html`<div class="shell">
    <nav class="pages" aria-label=${t("shell.pages")}>
      <header><strong>${info.title}</strong><small>${t("shell.title")}</small></header>
      ${pages.map((each) => html`<${PageLink} key=${each.name} page=${each} isCurrent=${each === page} count=${waitingAt(each)} />`)}
      <footer>
        <bdi>${me.name}</bdi><small>${t(`staffRole.${me.role}`)}</small>
        <a href="/" target="_blank">${t("shell.play")}</a>
      </footer>
    </nav>
    <main><${page?.View ?? NoSuchPage} ...${route} /></main>
    <${Toasts} />
  </div>`;
}
