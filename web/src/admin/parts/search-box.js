// @ts-check
/** @file A field that searches as one types. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, useElement } from "../../ui/html.js";

const PAUSE_MS = 150;
/** The longest email address. */
const LENGTH_MAX = 254;

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value What is being searched for. It never overwrites what is being typed.
 * @param {(text: string) => void} props.onSearch Called at each pause.
 * @param {boolean} [props.takesFocus]
 */
export function SearchBox({ label, value, onSearch, takesFocus }) {
  const input = useElement(HTMLInputElement);
  const [typed, setTyped] = useState(/** @type {{ text: string } | undefined} */ (undefined));
  const latest = useRef(onSearch);
  latest.current = onSearch;

  useLayoutEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  useLayoutEffect(() => void (takesFocus && input.current?.focus()), []);
  useEffect(() => {
    const timer = typed && setTimeout(() => latest.current(typed.text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return html`<input
    ref=${input}
    class="input search-box"
    type="search"
    dir="auto"
    aria-label=${label}
    placeholder=${label}
    maxlength=${LENGTH_MAX}
    autocomplete="off"
    autocapitalize="none"
    spellcheck=${false}
    onInput=${() => setTyped({ text: input.current?.value.trim() ?? "" })}
  />`;
}
