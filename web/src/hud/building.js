// @ts-check
/** @file Fetches the builders' studio when it is first wanted, and lays it over the game. */

import { useEffect, useState } from "preact/hooks";
import { gameBeneath, hideStudio, isStudioShown, studioMoved } from "../builder/opening.js";
import { t } from "../text/words.js";
import { html, useSignal } from "../ui/html.js";

/** @returns {Promise<unknown>} The page names the studio's styles, and leaves them until now. */
function fetchStyles() {
  const href = document.querySelector("meta[name=studio]")?.getAttribute("content");
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.dataset.late = "";
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}

/** @param {{ account: import("../account/api.js").Account }} props */
export function Building({ account }) {
  const [bundle, setBundle] = useState(/** @type {typeof import("../builder/studio.js") | undefined} */ (undefined));
  useSignal(studioMoved);
  const isShown = isStudioShown();
  useEffect(() => hideStudio, []);
  useEffect(() => {
    if (bundle || !isShown) return;
    Promise.all([import("../builder/studio.js"), fetchStyles()]).then(
      ([fetched]) => setBundle(fetched),
      () => (hideStudio(), gameBeneath().chat.note(t("build.unfetched"))),
    );
  }, [isShown]);

  if (bundle) return html`<${bundle.Studio} ...${{ account, isShown }} />`;
  return isShown && html`<dialog open class="loading unframed"><p role="status">${t("loading")}</p></dialog>`;
}
