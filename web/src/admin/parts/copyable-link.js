// @ts-check
/** @file A link that is shown once, for staff to pass on. */

import { useState } from "preact/hooks";
import { html, useElement } from "../../ui/html.js";
import { t } from "../words.js";

/** @param {HTMLElement | null} element */
const focusAtOnce = (element) => element?.focus();

/** @param {{ link: string, label: string }} props */
export function CopyableLink({ link, label }) {
  const input = useElement(HTMLInputElement);
  const [isCopied, setCopied] = useState(false);
  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setCopied(document.execCommand("copy")); // Over plain HTTP, this is the only way.
    }
  }
  return html`<div class="copyable">
    <input ref=${input} class="input" readonly value=${link} aria-label=${label} />
    <button ref=${focusAtOnce} class="button main" aria-live="polite" onClick=${copy}>
      ${t(isCopied ? "link.copied" : "link.copy")}
    </button>
  </div>`;
}
