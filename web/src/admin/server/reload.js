// @ts-check
/** @file Reloads the packs, and lists what is wrong with them. */

import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { post } from "../api.js";
import { Section } from "../parts/layout.js";
import { Badge } from "../parts/marks.js";
import { toastFailure } from "../parts/toasts.js";
import { t } from "../words.js";

/** @typedef {{ severity: "error" | "warning", file: string, place: string, cause: string }} Fault */
/** @typedef {{ isRefused: boolean, faults: Fault[], fault_count: number }} Outcome */

/** @param {Fault} fault */
const faultLine = ({ severity, file, place, cause }) =>
  html`<li>
    <${Badge} tone=${severity === "error" ? "bad" : "warn"}>${t(`server.fault.${severity}`)}<//>
    <span><code>${file}</code> ${place && `${place}: `}${cause}</span>
  </li>`;

/** @returns {Promise<Outcome | undefined>} */
async function reload() {
  try {
    return { ...(await post("/api/admin/reload", {})), isRefused: false };
  } catch (/** @type {any} */ error) {
    if (error.code === "faulty_content") return { ...error.details, isRefused: true };
    toastFailure(error);
  }
}

export function Reload() {
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState(/** @type {Outcome | undefined} */ (undefined));
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    list.current?.firstElementChild?.scrollIntoView({ block: "center" });
  }, [outcome]);
  async function start() {
    setBusy(true);
    setOutcome(undefined);
    setOutcome(await reload());
    setBusy(false);
  }

  const { isRefused, faults = [], fault_count = 0 } = outcome ?? {};
  const state = html`<span role="status">
    ${outcome && html`<${Badge} tone=${isRefused ? "bad" : "good"}>${t(isRefused ? "server.refused" : "server.reloaded")}<//>`}
  </span>`;
  return html`<${Section} title=${t("server.content")} tools=${state}>
    <p>${t("server.content.means")}</p>
    <div class="row">
      <button class="button" disabled=${isBusy} onClick=${start}>
        ${t(isBusy ? "server.reloading" : "server.reload")}
      </button>
    </div>
    ${
      faults.length > 0 &&
      html`<ul class="faults" ref=${list}>
        ${faults.map(faultLine)}
      </ul>`
    }
    ${fault_count > faults.length && html`<p class="quiet">${t("server.fault.more", { count: fault_count - faults.length })}</p>`}
  <//>`;
}
