// @ts-check
/** @file Where two values of one document differ, and a value made of the chosen side of each difference. No DOM. */

import { isObject } from "../forms/schema.js";
import { spliced, withMember } from "../forms/values.js";

/** @typedef {(string | number)[]} Path */

/** @type {(value: any, path: Path) => any} */
export const valueAt = (value, path) => path.reduce((outer, step) => outer?.[step], value);

/** @type {(value: any, path: Path, inner: unknown) => any} */
function withValueAt(value, [step, ...rest], inner) {
  if (step === undefined) return inner;
  const changed = withValueAt(value[step], rest, inner);
  return typeof step === "number" ? spliced(value, step, 1, changed) : withMember(value, step, changed);
}

/** @type {(a: unknown[], b: unknown[]) => boolean} Not if rows have been added, removed or moved. */
function rowsMatchUp(a, b) {
  const [left, right] = [a, b].map((list) => list.map((row) => JSON.stringify(row)));
  const unlike = new Set(left.filter((row, index) => row !== right[index]));
  return a.length === b.length && !right.some((row, index) => row !== left[index] && unlike.has(row));
}

/** @type {(a: any, b: any, path?: Path) => Path[]} Lists whose rows do not match up differ as wholes. */
export function differences(a, b, path = []) {
  if (a === b) return [];
  const areLists = Array.isArray(a) && Array.isArray(b) && rowsMatchUp(a, b);
  if (!areLists && !(isObject(a) && isObject(b))) return [path];
  const steps = areLists ? [...a.keys()] : Object.keys({ ...a, ...b });
  return steps.flatMap((step) => differences(valueAt(a, [step]), valueAt(b, [step]), [...path, step]));
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => !differences(a, b).length;

/** @type {(mine: unknown, theirs: unknown, paths: Path[]) => any} Mine, but for theirs at those paths. */
export const merged = (mine, theirs, paths) =>
  paths.reduce((value, path) => withValueAt(value, path, valueAt(theirs, path)), mine);

/** @type {(a: string, b: string) => { line: number, parts: string[] }} Each without the lines that both begin and end with. */
export function unlikeLines(a, b) {
  const [left, right] = [a.split("\n"), b.split("\n")];
  const most = Math.min(left.length, right.length);
  let [head, tail] = [0, 0];
  while (head < most && left[head] === right[head]) head++;
  while (head + tail < most && left.at(-1 - tail) === right.at(-1 - tail)) tail++;
  return { line: head + 1, parts: [left, right].map((lines) => lines.slice(head, lines.length - tail).join("\n")) };
}
