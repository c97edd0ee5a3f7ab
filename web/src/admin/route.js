// @ts-check
/** @file Where in the panel we are, which the address keeps as `#/PAGE/ID?QUERY`. */

import { useLayoutEffect, useState } from "preact/hooks";
import { withQuery } from "../account/api.js";

/** @typedef {{ page: string, id?: number, query: Record<string, string | undefined> }} Route */

/** @type {(page: string, id?: number, query?: import("../account/api.js").Query) => string} */
export const hrefOf = (page, id, query) => withQuery(id ? `#/${page}/${id}` : `#/${page}`, query);

/** @type {(hash: string) => Route} */
export function routeOf(hash) {
  const [, page = "", id, query] = /^#\/(\w+)(?:\/(\d+))?(?:\?(.*))?$/.exec(hash) ?? [];
  return { page, id: Number(id) || undefined, query: Object.fromEntries(new URLSearchParams(query)) };
}

/** @param {string} href */
export const go = (href) => location.assign(href);

/** @param {string} href For a change, such as typing a search, that Back should not retrace. */
export const replace = (href) => location.replace(href);

export function useHash() {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash;
}
