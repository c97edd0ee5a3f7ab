// @ts-check
/** @file The tracked quest and its goals, under the minimap, where it opens the journal; or its next goal alone. */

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

/** @param {import("./parts.js").GuideProps} props For the crafting window, which covers the tracker. */
export function Errand({ desk, guide }) {
  const { tracked, task } = guide;
  const isOfMaking = task?.goal.do === "craft" || task?.step?.act === "craft";
  return (
    isOfMaking && html`<p class="errand"><${Tasks} ...${{ desk, guide }} entry=${{ ...tracked, tasks: [task] }} /></p>`
  );
}
