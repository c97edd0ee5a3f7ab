// @ts-check
/** @file Takes a file that is dropped or pasted anywhere on the page. */

import { useEffect, useState } from "preact/hooks";
import { isStudioShown } from "../builder/opening.js";

/** @param {DataTransfer | null} transfer */
const hasFiles = (transfer) => Boolean(transfer?.types.includes("Files"));

/**
 * @param {(file: File) => void} onFile Only the first that is given is used.
 * @returns {boolean} Whether a file is being dragged over the page.
 */
export function useReceivedFiles(onFile) {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    /** The pointer enters each element before it leaves the last. */
    let depth = 0;
    const setDepth = (/** @type {number} */ to) => setDragging((depth = Math.max(0, to)) > 0);
    /** @type {(event: Event, transfer: DataTransfer | null) => void} */
    const take = (event, transfer) => {
      if (!transfer?.files.length) return;
      event.preventDefault();
      if (!isStudioShown()) onFile(transfer.files[0]);
    };
    // Text that is copied from a document comes with a picture of itself.
    const isTyping = (/** @type {ClipboardEvent} */ { target, clipboardData }) =>
      target instanceof HTMLInputElement && clipboardData?.types.includes("text/plain");

    addEventListener("dragenter", (event) => hasFiles(event.dataTransfer) && setDepth(depth + 1), { signal });
    addEventListener("dragleave", () => setDepth(depth - 1), { signal });
    addEventListener("dragover", (event) => hasFiles(event.dataTransfer) && event.preventDefault(), { signal });
    addEventListener("drop", (event) => (setDepth(0), take(event, event.dataTransfer)), { signal });
    addEventListener("paste", (event) => isTyping(event) || take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
  return isDragging;
}
