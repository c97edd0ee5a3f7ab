// @ts-check
/** @file The builders' studio: a frame with tabs, which covers the game. This is the way into its bundle. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePolling } from "../admin/parts/fetch.js";
import { html, useElement } from "../ui/html.js";
import { beginCopies } from "./copies/copies.js";
import { loadIndex, refreshIndex } from "./draft.js";
import { targetWanted } from "./going.js";
import { useAnswer } from "./hooks.js";
import { partsOf } from "./names.js";
import { Awaited } from "./parts.js";
import { isAnyUnsaved } from "./saving.js";
import { Exits } from "./shell/exits.js";
import { usePlace } from "./shell/place.js";
import { Stuck } from "./shell/stuck.js";
import { TabList } from "./shell/tab-list.js";
import { TABS } from "./shell/tabs.js";
import { t } from "./words.js";

export { PlaytestBanner } from "./playtest.js";

/** @typedef {{ account: import("../account/api.js").Account, isShown: boolean }} Props */

/** How soon a builder sees what the others have changed. */
const POLL_MS = 10_000;

/** The browser asks before it closes a page with unsaved work. */
function useUnloadGuard() {
  useEffect(() => {
    const guard = (/** @type {Event} */ event) => isAnyUnsaved() && event.preventDefault();
    addEventListener("beforeunload", guard);
    return () => removeEventListener("beforeunload", guard);
  }, []);
}

/** @param {Props} props */
export function Studio({ account, isShown }) {
  const frame = useElement(HTMLDialogElement);
  const [current, setCurrent] = useState(0);
  const { place, onZone, onMiddle, playtest } = usePlace(isShown);
  const [targets, setTargets] = useState(/** @type {Record<number, import("./going.js").Target>} */ ({}));
  const visited = useRef(new Set()).current.add(current);
  const { answer: index, error, retry } = useAnswer(loadIndex, []);
  usePolling(refreshIndex, isShown ? POLL_MS : undefined);
  useUnloadGuard();
  useLayoutEffect(() => beginCopies(account.name), []);

  useEffect(
    () =>
      targetWanted.listen((target) => {
        const tab = TABS.findIndex(({ has }) => has(target.document));
        const { kind, key } = partsOf(target.document);
        if (tab < 0) return;
        if (kind === "maps") onZone(key);
        setTargets((old) => ({ ...old, [tab]: target }));
        setCurrent(tab);
      }),
    [],
  );
  useLayoutEffect(() => {
    if (!isShown) return;
    /** @type {HTMLElement | null | undefined} */ (frame.current?.querySelector("[role=tab][tabindex='0']"))?.focus();
    if (index) refreshIndex();
  }, [isShown]);

  const pages = TABS.map(({ Page, label }, tab) => {
    const isActive = isShown && tab === current;
    return html`<section
      class="tab-page"
      id="studio-page-${tab}"
      role="tabpanel"
      aria-label=${t(label)}
      hidden=${tab !== current}
    >
      ${index && visited.has(tab) && html`<${Page} ...${{ ...place, isActive, onZone, onMiddle }} target=${targets[tab]} />`}
      ${!index && html`<${Awaited} ...${{ error, retry }} />`}
    </section>`;
  });
  // The game leaves the keys alone while any dialog is open. This one is not modal, so Escape is the tabs' to use.
  return html`<dialog class="studio unframed" ref=${frame} open=${isShown} aria-label=${t("studio.title")}>
    <header class="masthead">
      <h1>${t("studio.title")}</h1>
      <${TabList} current=${current} onChoose=${setCurrent} />
      <${Stuck} />
      <${Exits} onPlaytest=${playtest} />
    </header>
    ${pages}
  </dialog>`;
}
