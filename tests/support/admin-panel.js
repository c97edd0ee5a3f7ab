/** @file Opens the staff's panel in Chromium, already logged in. */

import { seedAccounts, setRole } from "./database.js";

/** The panel is laid out for more room than the game needs. */
export const DESK = { viewport: { width: 1280, height: 720 } };

/**
 * Makes an account with that role, and resolves to a `Player` of browser.js at the panel's `path`, with its `cookie`.
 * `site` is from `openSite`. Given a `cookie`, it logs in with that and makes no account.
 */
export async function openPanel(site, { name, role = "admin", cookie, path = "", device = DESK }) {
  if (!cookie) {
    [cookie] = seedAccounts(site.daemon, [{ name }]);
    setRole(site.daemon, name, role);
  }
  const staff = await site.open(device, "about:blank");
  const [cookieName, value] = cookie.split("=");
  await staff.page.context().addCookies([{ name: cookieName, value, url: site.url }]);
  await staff.visit(`${site.url}/admin${path && `#${path}`}`);
  return Object.assign(staff, { cookie });
}
