// @ts-check
/** @file Hooks that read from the API. An answer to a question that has since changed is never shown. */

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { withQuery } from "../../account/api.js";
import { get } from "../api.js";

/** @import { ApiError, Query } from "../../account/api.js" */

/**
 * @template [T=any]
 * @typedef {{ data?: T, error?: ApiError, isLoading: boolean, refresh: () => Promise<void> }} Fetched
 *   `data` stays through a refresh, even one that fails.
 */

/**
 * @template [T=any]
 * @typedef {Fetched<{ items: T[], next: string | number | null, [field: string]: any }> & { items: T[], more?: () => Promise<void> }} Paged
 *   `items` are of every page so far, and `more` is there until the last.
 */

/**
 * Calls `poll` at an interval while the tab can be seen, and as it comes back into view. Calls never overlap.
 * @param {() => unknown} poll
 * @param {number | undefined} everyMs
 */
export function usePolling(poll, everyMs) {
  const latest = useRef(poll);
  latest.current = poll;
  useEffect(() => {
    if (!everyMs) return undefined;
    let isBusy = false;
    async function tick() {
      if (document.hidden || isBusy) return;
      isBusy = true;
      try {
        await latest.current();
      } finally {
        isBusy = false;
      }
    }
    const timer = setInterval(tick, everyMs);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, [everyMs]);
}

/**
 * Keeps the outcome of the latest `load` for `url`, starting with a plain GET.
 * @param {string | undefined} url
 */
function useLatest(url) {
  const [state, setState] = useState(/** @type {Omit<Fetched, "refresh"> & { url?: string }} */ ({ isLoading: false }));
  const wanted = useRef({ url, turn: 0 });
  wanted.current.url = url;

  const load = useCallback(async (/** @type {(url: string) => Promise<unknown>} */ ask) => {
    const { url } = wanted.current;
    const turn = ++wanted.current.turn;
    if (!url) return;
    setState((old) => ({ ...(old.url === url && old), url, isLoading: true }));
    const outcome = await ask(url).then(
      (data) => ({ data, error: undefined }),
      (error) => ({ error }),
    );
    if (turn === wanted.current.turn) setState((old) => ({ ...old, ...outcome, isLoading: false }));
  }, []);
  const refresh = useCallback(() => load(get), [load]);
  useEffect(() => void refresh(), [url]);

  /** @type {Fetched} */
  const fetched = { ...(state.url === url ? state : { isLoading: Boolean(url) }), refresh };
  return { fetched, load };
}

/**
 * @param {string | undefined} path Undefined asks nothing.
 * @param {Query} [query]
 * @param {{ everyMs?: number }} [options]
 * @returns {Fetched}
 */
export function useFetch(path, query, { everyMs } = {}) {
  const { fetched } = useLatest(path && withQuery(path, query));
  usePolling(fetched.refresh, everyMs);
  return fetched;
}

/**
 * A list that the API gives in pages. A refresh goes back to the first.
 * @param {string} path
 * @param {Query} [query]
 * @returns {Paged}
 */
export function usePages(path, query) {
  const { fetched, load } = useLatest(withQuery(path, query));
  const { items = [], next = null } = fetched.data ?? {};
  async function withNextPage() {
    const page = await get(path, { ...query, after: next });
    return { ...page, items: [...items, ...page.items] };
  }
  return { ...fetched, items, more: next === null ? undefined : () => load(withNextPage) };
}
