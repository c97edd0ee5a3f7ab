/** @file Checks a page with axe. */

import assert from "node:assert/strict";
import axe from "axe-core";

/** Runs in the page. What is fading in would be judged by its colours halfway. */
async function findFaults([within, isEnhanced]) {
  for (const animation of document.getAnimations()) animation.cancel();
  const rules = { "color-contrast-enhanced": { enabled: isEnhanced } };
  const { violations } = await window.axe.run(within, { rules, resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

/**
 * Fails on anything serious or critical in what a `Player` of browser.js has on show.
 * `within` is a selector: checking one panel is quicker than checking the page. `isEnhanced` asks for the contrast of level AAA.
 */
export async function assertAccessible({ page }, within = "html", { isEnhanced = false } = {}) {
  await page.locator(within).first().waitFor({ state: "attached" });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate(findFaults, [within, isEnhanced]), []);
}
