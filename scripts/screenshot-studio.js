/** @file Retakes docs/images/studio.png from the real studio. Needs the daemon and the tools of `scripts/test`. */

import { fileURLToPath } from "node:url";
import { openSite } from "../tests/support/browser.js";
import { seedVisitors } from "../tests/support/staff.js";
import { Studio } from "../tests/support/studio.js";

let close;
const site = await openSite({ after: (end) => (close = end) });
try {
  const [wren] = seedVisitors(site.daemon, [{ name: "Wren", role: "builder" }]);
  const player = await site.resume(wren.cookieHeader(), { viewport: { width: 1280, height: 800 } });
  const studio = new Studio(player);
  await player.press("Build");
  await studio.open("Monsters", "Grey Wolf");
  await studio.root.getByRole("searchbox").fill("");
  await studio.fill({ health: 120 });
  await studio.saved();
  await player.page.screenshot({ path: fileURLToPath(new URL("../docs/images/studio.png", import.meta.url)) });
} finally {
  await close();
}
