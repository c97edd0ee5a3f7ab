// @ts-check
/** @file Waits for stored sheets, since nothing is decided unseen. */

import { useEffect, useReducer, useState } from "preact/hooks";
import { sheetUrl, storedSheetAt } from "../../wardrobe/sheet.js";
import { usePolling } from "../parts/fetch.js";

const RETRY_MS = 2000;

/** @param {string} url One that fails is tried again for as long as it is wanted. */
export function useSheet(url) {
  const [failed, setFailed] = useState("");
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  const loading = storedSheetAt(url);
  useEffect(() => {
    let isWanted = true;
    loading.ready.then((sheet) => {
      if (!isWanted) return;
      if (sheet) return redraw(undefined);
      setFailed(url);
    });
    return () => (isWanted = false);
  }, [loading]);
  const isBroken = !loading.value && failed === url;
  usePolling(() => redraw(undefined), isBroken ? RETRY_MS : undefined);
  return { sheet: loading.value, isBroken };
}

/** @param {{ id: number }[]} sprites Resolves to whether all have loaded. */
export async function loadSheets(sprites) {
  const sheets = await Promise.all(sprites.map(({ id }) => storedSheetAt(sheetUrl(id)).ready));
  return sheets.every(Boolean);
}
