// @ts-check
/** @file Has the browser save a player's data as a file. */

/** Time for the browser to begin reading it. */
const KEPT_MS = 60_000;

/** @param {{ account: { name: string } }} data As the API exports it. */
export function saveData(data) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `tilehold-${data.account.name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
