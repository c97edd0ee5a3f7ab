/** @file Logged-in visitors of any role, made without the cost of hashing a password. */

import { runTilehold } from "./daemon.js";
import { query, seedAccounts, sql } from "./database.js";
import { createVisitor } from "./http.js";

/** In order of rank. */
export const ROLES = ["player", "builder", "moderator", "admin"];

/**
 * A visitor with its `id`, `name` and `role` for each `{ name, role, from }`, which may hold more for `seedAccounts`.
 * Give them to routes by `id`: a seeded account cannot be found by its name.
 */
export function seedVisitors(daemon, accounts) {
  const cookies = seedAccounts(daemon, accounts);
  const ids = query(daemon, `SELECT id FROM account ORDER BY id DESC LIMIT ${accounts.length}`).reverse();
  const visitors = accounts.map(({ name, role = "player", from }, index) => {
    const visitor = createVisitor(daemon, { from });
    visitor.cookies.set(...cookies[index].split("="));
    return { ...visitor, id: ids[index].id, name, role };
  });
  const updates = visitors.map(({ id, role }) => `UPDATE account SET role = '${role}' WHERE id = ${id};`);
  sql(daemon, `BEGIN IMMEDIATE; ${updates.join("\n")} COMMIT;`);
  return visitors;
}

/** `{ player, builder, moderator, admin }`, with names such as "The admin". */
export function castOfRoles(daemon, prefix = "The") {
  const accounts = ROLES.map((role) => ({ name: `${prefix} ${role}`, role }));
  return Object.fromEntries(seedVisitors(daemon, accounts).map((visitor) => [visitor.role, visitor]));
}

/** The token of the link that makes the first admin, if the daemon printed one. */
export const setupToken = (daemon) => /\/admin#setup=(\S+)/.exec(daemon.output())?.[1];

/** The daemon's own table of routes, each `{ method, path, permission }`. */
export const routeTable = () =>
  runTilehold(["routes", "--json"])
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Runs `tilehold account` on a daemon's state. */
export const accountCommand = (daemon, ...args) => runTilehold(["account", ...args, "--state", daemon.state]);

/** The audit log about one account, oldest first, each `{ action, staff, detail }` with the staff member's name. */
export const auditOf = (daemon, name) =>
  query(
    daemon,
    `SELECT action, (SELECT name FROM account WHERE id = staff) AS staff, detail FROM audit
     WHERE account = (SELECT id FROM account WHERE name = '${name}') ORDER BY id`,
  ).map((entry) => ({ ...entry, detail: JSON.parse(entry.detail) }));
