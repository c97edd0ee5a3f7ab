// @ts-check
/** @file Has the browser save a file, such as a player's data. */

/** Time for the browser to begin reading it. */
const KEPT_MS = 60_000;

/** @type {(blob: Blob, name: string) => void} */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @param {{ account: { name: string } }} data As the API exports it. */
export const saveData = (data) =>
  saveFile(
    new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }),
    `tilehold-${data.account.name}.json`,
  );
