// @ts-check
/** @file The hooks that the studio's tabs share. */

import { useEffect, useState } from "preact/hooks";
import { useSignal } from "../ui/html.js";
import { currentIndex, indexChanged } from "./draft.js";

/** Renders again when it changes. */
export function useIndex() {
  useSignal(indexChanged);
  return currentIndex();
}

/**
 * An answer to a question that has since changed is never shown.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {unknown[]} inputs
 * @returns {{ answer?: T, error?: Error, retry: () => void }}
 */
export function useAnswer(ask, inputs) {
  const [tries, setTries] = useState(0);
  const [outcome, setOutcome] = useState(/** @type {{ answer?: T, error?: Error }} */ ({}));
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (answer) => isWanted && setOutcome({ answer }),
      (error) => isWanted && setOutcome({ error }),
    );
    return () => void (isWanted = false);
  }, [...inputs, tries]);
  return { ...outcome, retry: () => setTries(tries + 1) };
}

/** Runs one deed at a time, and keeps why the last one failed. */
export function useDeed() {
  const [state, setState] = useState(/** @type {{ isBusy?: boolean, error?: Error }} */ ({}));
  /** @param {() => unknown} deed */
  async function run(deed) {
    if (state.isBusy) return;
    setState({ isBusy: true });
    try {
      await deed();
      setState({});
    } catch (error) {
      setState({ error: /** @type {Error} */ (error) });
    }
  }
  return { ...state, run, forget: () => setState({}) };
}
