// @ts-check
/** @file The tracked quest and its goals, under the minimap. It opens the journal. */

import { useDeskMemo } from "../panels/parts.js";
import { html } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { Tasks } from "./parts.js";

/** @param {import("./parts.js").GuideProps} props */
export function Tracker({ desk, guide }) {
  const { tracked: entry } = guide;
  return useDeskMemo(
    desk,
    () =>
      entry &&
      html`<${Button} kind="tracker" key="${entry.key} ${entry.stage}" onClick=${() => desk.toggle("journal")}>
        <strong>${entry.name}</strong>
        <${Tasks} ...${{ desk, guide, entry }} />
      <//>`,
    [entry, desk.game.stage],
  );
}
