// @ts-check
/** @file Turns the languages that a player wants into an order of those that there are. No DOM. */

/** @param {string} tag What its varieties share: pt-Latn for pt and pt-BR, but zh-Hant for zh-TW. */
function kinOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined; // Storage, and some systems' settings, may hold anything.
  }
}

/**
 * Each that is wanted brings itself, then what it is a variety of, then its other varieties. English ends the list.
 * @template {{ tag: string }} Language
 * @param {readonly string[]} wanted
 * @param {Language[]} offered
 * @returns {(Language & { locale: string })[]}
 */
export function orderOf(wanted, offered) {
  const order = new Map();
  for (const locale of [...wanted, "en"]) {
    const closeness = (/** @type {Language} */ { tag }) => (`${locale}-`.startsWith(`${tag}-`) ? tag.length : 0);
    const kin = offered.filter(({ tag }) => kinOf(tag) === kinOf(locale));
    for (const language of kin.sort((a, b) => closeness(b) - closeness(a)))
      if (!order.has(language)) order.set(language, { ...language, locale });
  }
  return [...order.values()];
}
