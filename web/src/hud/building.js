// @ts-check
/** @file Fetches the builders' studio when it is first wanted, and lays it over the game. */

import { useEffect, useRef, useState } from "preact/hooks";
import { attend } from "../builder/attendance.js";
import { gameBeneath, hideStudio, isStudioShown, openStudio, studioMoved } from "../builder/opening.js";
import { needWordsOf } from "../text/languages.js";
import { t } from "../text/words.js";
import { html, useSignal } from "../ui/html.js";

/** @returns {Promise<unknown>} The page names the studio's styles, and leaves them until now. */
function fetchStyles() {
  const href = document.querySelector("meta[name=studio]")?.getAttribute("content");
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.dataset.late = "";
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}

/** @param {{ account: import("../account/api.js").Account, playtest: number }} props */
export function Building({ account, playtest }) {
  const [bundle, setBundle] = useState(/** @type {typeof import("../builder/studio.js") | undefined} */ (undefined));
  useSignal(studioMoved);
  const isShown = isStudioShown();
  // One who comes to a play-test by its link has yet to open the studio.
  const wasShown = useRef(false);
  wasShown.current ||= isShown;
  useEffect(() => hideStudio, []);
  useEffect(() => {
    if (bundle || !(isShown || playtest)) return;
    Promise.all([import("../builder/studio.js"), fetchStyles(), needWordsOf("builder")]).then(
      ([fetched]) => setBundle(fetched),
      () => (hideStudio(), gameBeneath().chat.note(t("build.unfetched"))),
    );
  }, [isShown, playtest]);

  if (!bundle)
    return isShown && html`<dialog open class="loading unframed"><p role="status">${t("loading")}</p></dialog>`;
  const onEnd = () => (attend(0), wasShown.current && openStudio());
  return html`${wasShown.current && html`<${bundle.Studio} ...${{ account, isShown }} />`}
  ${playtest > 0 && !isShown && html`<${bundle.PlaytestBanner} ...${{ playtest, onEnd }} />`}`;
}
