// @ts-check
/** @file As much of Lua as an editor needs: what to colour, and how far to indent. No DOM. */

export const INDENT = "  ";

const KEYWORDS =
  "and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while";
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>--(?:\[(?<a>=*)\[[^]*?(?:\]\k<a>\]|$)|.*))`,
    String.raw`(?<string>\[(?<b>=*)\[[^]*?(?:\]\k<b>\]|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?)`,
    String.raw`(?<keyword>\b(?:${KEYWORDS})\b)`,
    String.raw`(?<number>\b\d[\w.]*)`,
  ].join("|"),
  "g",
);
const SORTS = ["comment", "string", "keyword", "number"];

/** @type {(source: string) => { text: string, sort?: string }[]} Joined, they are the source. */
export function tokensOf(source) {
  const tokens = [];
  let end = 0;
  for (const { 0: text, index, groups } of source.matchAll(TOKEN)) {
    tokens.push({ text: source.slice(end, index) }, { text, sort: SORTS.find((sort) => groups?.[sort]) });
    end = index + text.length;
  }
  return [...tokens, { text: source.slice(end) }];
}

/** @param {string} line What the next starts with. */
export function indentAfter(line) {
  const opensBlock = /(\b(then|do|else|repeat)|[{(]|\bfunction\b[^()]*\([^()]*\))\s*$/.test(line);
  return line.slice(0, line.length - line.trimStart().length) + (opensBlock ? INDENT : "");
}

/** @param {string} place A fault's. It is 0 if that names none. */
export const lineIn = (place) => Number(/\bline (\d+)/.exec(place)?.[1] ?? 0);
