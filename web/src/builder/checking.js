// @ts-check
/** @file Has the draft checked soon after it changes, for whichever tab is showing its faults. */

import { useEffect } from "preact/hooks";
import { Signal } from "../game/signal.js";
import { useSignal } from "../ui/html.js";
import { buildCall, currentIndex } from "./draft.js";
import { useIndex } from "./hooks.js";

/** A check loads every pack, so it waits for a lull. */
const LULL_MS = 500;

const checked = new Signal();
/** @type {{ of: string, faults: import("./draft.js").Fault[], fault_count: number, error?: Error }} */
let report = { of: "", faults: [], fault_count: 0 };
let isChecking = false;

const draftNow = () => `${currentIndex().version} ${currentIndex().draft}`;

export async function check() {
  if (isChecking) return;
  const of = draftNow();
  isChecking = true;
  checked.emit();
  report = await buildCall("check", {}).then(
    (answer) => ({ ...answer, of }),
    (error) => ({ ...report, of, error }),
  );
  isChecking = false;
  checked.emit();
}

/** @param {boolean} isActive Until `isCurrent`, the faults are those of an earlier draft. */
export function useCheck(isActive) {
  useIndex();
  useSignal(checked);
  const isDue = isActive && !isChecking && report.of !== draftNow();
  useEffect(() => {
    const timer = isDue ? setTimeout(check, LULL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isDue, draftNow()]);
  return { ...report, isCurrent: !isChecking && report.of === draftNow() };
}
