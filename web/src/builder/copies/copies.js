// @ts-check
/** @file The copies that one builder has open, with those that an earlier page left unsaved. No DOM. */

import { Signal } from "../../game/signal.js";
import { recall, rememberedUnder } from "../../ui/memory.js";
import { loadDocument } from "../draft.js";
import { titleOf } from "../names.js";
import { addSaver } from "../saving.js";
import { t } from "../words.js";
import { Copy } from "./copy.js";

export const copiesChanged = new Signal();

/** @type {Map<string, Copy>} */
const copies = new Map();
let prefix = "";

/** @param {import("../draft.js").Document} saved */
function addCopy(saved) {
  const copy = new Copy(saved, prefix + saved.name);
  copy.changed.listen(() => copiesChanged.emit());
  copies.set(saved.name, copy);
  return copy;
}

/** @param {string} name */
export async function openCopy(name) {
  const saved = copies.get(name)?.saved ?? (await loadDocument(name));
  return copies.get(name) ?? addCopy(saved);
}

/** Those that cannot be saved for now. */
export const stuckCopies = () => [...copies.values()].filter(({ conflict, error }) => conflict || error);

async function finish() {
  await Promise.all([...copies.values()].filter(({ isUnsaved }) => isUnsaved).map((copy) => copy.save()));
  const [stuck] = stuckCopies();
  if (stuck) throw stuck.error ?? new Error(t("copy.clashing", { title: titleOf(stuck.name) }));
}

/** @type {(builder: string) => () => void} Gives a way to end, as at a logout. */
export function beginCopies(builder) {
  prefix = `unsaved/${builder}/`;
  for (const memory of rememberedUnder(prefix)) {
    const left = recall(memory);
    if (left?.saved) addCopy(left.saved).edit(left.value);
  }
  const removeSaver = addSaver({ isUnsaved: () => [...copies.values()].some(({ isUnsaved }) => isUnsaved), finish });
  return () => {
    removeSaver();
    copies.forEach((copy) => copy.close());
    copies.clear();
  };
}
