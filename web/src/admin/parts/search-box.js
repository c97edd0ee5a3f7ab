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
 * @param {string} props.value What is being searched for. The field follows it, unless it came from the field.
 * @param {(text: string) => void} props.onSearch Called at each pause.
 * @param {boolean} [props.takesFocus]
 */
export function SearchBox({ label, value, onSearch, takesFocus }) {
  const input = useElement(HTMLInputElement);
  const [typed, setTyped] = useState(/** @type {{ text: string } | undefined} */ (undefined));
  const searched = useRef("");
  const search = useRef(onSearch);
  search.current = (text) => onSearch((searched.current = text));

  useLayoutEffect(() => {
    if (input.current && value !== searched.current) input.current.value = searched.current = value;
  }, [value]);
  useLayoutEffect(() => void (takesFocus && input.current?.focus()), []);
  useEffect(() => {
    const timer = typed && setTimeout(() => search.current(typed.text), PAUSE_MS);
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
