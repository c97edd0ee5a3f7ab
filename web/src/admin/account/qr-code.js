// @ts-check
/** @file A QR code, drawn here so that the secret in it goes nowhere else. */

import { encode } from "uqr";
import { html } from "../../ui/html.js";

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** @param {{ text: string, label: string }} props */
export function QrCode({ text, label }) {
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr-code" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <path d=${squares.join("")} />
  </svg>`;
}
