// @ts-check
/** @file Follows who is logged in, since a session can end, or a role change, while the panel is open. */

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { call, fetchAccount, fetchCatalogue } from "../../account/api.js";
import { accessLost } from "../api.js";
import { usePolling } from "../parts/fetch.js";

/**
 * @typedef {object} Known
 * @property {import("../../account/api.js").Info} [info]
 * @property {import("../../net/catalogue.js").Catalogue} [catalogue]
 * @property {import("../session.js").Staff} [me]
 * @property {"entry.loggedOut" | "farewell.sessionEnded"} [farewell] Why there is no `me`.
 * @property {boolean} [isUnreachable]
 * @typedef {ReturnType<typeof useVisitor> & Required<Pick<Known, "info" | "catalogue">>} Visitor
 */

const CHECK_EVERY_MS = 15_000;
const RETRY_MS = 3000;

export function useVisitor() {
  const [known, setKnown] = useState(/** @type {Known} */ ({}));
  const latestTurn = useRef(0);
  const kept = useRef({ url: "", catalogue: /** @type {Known["catalogue"]} */ (undefined) });

  const refresh = useCallback(async () => {
    const turn = ++latestTurn.current;
    try {
      const [info, me] = await Promise.all([call("/api/info"), /** @type {Promise<Known["me"]>} */ (fetchAccount())]);
      const url = info.catalogue_url;
      if (url !== kept.current.url) kept.current = { url, catalogue: await fetchCatalogue(url) };
      const { catalogue } = kept.current;
      if (turn !== latestTurn.current) return;
      setKnown((old) => ({ info, catalogue, me, farewell: old.me ? "farewell.sessionEnded" : old.farewell }));
    } catch {
      setKnown((old) => ({ ...old, isUnreachable: true }));
    }
  }, []);

  async function logOut() {
    await call("/api/logout", {});
    latestTurn.current++;
    setKnown((old) => ({ ...old, me: undefined, farewell: "entry.loggedOut" }));
  }

  useEffect(() => {
    refresh();
    return accessLost.listen(refresh);
  }, []);
  usePolling(refresh, known.isUnreachable ? RETRY_MS : CHECK_EVERY_MS);
  return { ...known, refresh, logOut };
}
