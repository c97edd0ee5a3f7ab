/** @file The database of a server that has been busy for months, in proportion to its number of accounts. */

import { sql } from "../../support/database.js";
import { uploadSprite } from "../../support/sheets.js";
import { seedVisitors } from "../../support/staff.js";
import { veteran } from "../economy/bazaar.js";

/** Accounts whose records are out of the ordinary. The admin comes before them, and everyone else after. */
export const CAST = {
  /** A tenth of the ledger, and of the reports, sanctions and audit entries. */
  notorious: 2,
  /** So spread through the ledger that no two of its entries share a page. */
  regular: 3,
  /** Only the ledger's first few entries. */
  dormant: 4,
};
const FIRST_ORDINARY = 5;
const STAFF = 20;
const HISTORY_MS = 60 * 86400000;

/** How many rows of each kind go with that many accounts. */
export const sizesFor = (accounts) => ({
  accounts,
  ledger: accounts * 50,
  sprites: Math.floor(accounts / 5),
  reports: Math.floor(accounts / 2),
  sanctions: Math.floor(accounts / 2),
  audit: accounts * 5,
});

// The rest of this file's text is SQL, in which `value` counts a table's rows.
const series = (count) => `generate_series(1, ${count})`;
const timeOf = (count) => `${Date.now() - HISTORY_MS} + value * ${HISTORY_MS} / ${count}`;
const anyone = ({ accounts }) => `${FIRST_ORDINARY} + value * 7919 % ${accounts - FIRST_ORDINARY + 1}`;
const culprit = (sizes) => `iif(value % 10 = 1, ${CAST.notorious}, ${anyone(sizes)})`;
const ANY_STAFF = `${FIRST_ORDINARY} + value % ${STAFF}`;
const REASON = "'Kept on advertising another server after a warning'";

/** A different word for each `value`. Of its letters, only the m has another shape. */
const WORD = [0, 1, 2, 3]
  .map((place) => `value * 1000003 / ${80 ** place}`)
  .map((digit) => `substr('bcdfghjklmnprstv', 1 + ${digit} % 16, 1) || substr('aeiou', 1 + ${digit} % 80 / 16, 1)`)
  .join(" || ");

const accounts = ({ accounts: count }) => `
  INSERT INTO account (id, name, written_shape, folded_shape, look, password_hash, recovery_hash, email,
                       email_confirmed, address, created_ms, role)
  SELECT value, upper(substr(name, 1, 1)) || substr(name, 2), replace(name, 'm', 'rn'), replace(name, 'm', 'rn'),
         '{"skin":"tan","hair":"bun","clothes":"green"}', hex(randomblob(48)), randomblob(32),
         value || '@example.org', value % 2, printf('10.0.%d.%d', value / 256 % 256, value % 256), ${timeOf(count)},
         iif(value - ${FIRST_ORDINARY} BETWEEN 0 AND ${STAFF - 1}, 'moderator', 'player')
  FROM (SELECT value, ${WORD} || iif(value % 3, '', ' the bold') AS name FROM generate_series(2, ${count}));
  INSERT INTO character (account, zone, seen_ms) SELECT id, 'arena:yard', created_ms FROM account WHERE id > 1;`;

const ledger = (sizes) => `
  INSERT INTO ledger (time_ms, zone, cause, about, item, count, taker)
  SELECT ${timeOf(sizes.ledger)}, 'arena:yard', 'gather', 'arena:herbs', 'arena:herb', 1 + value % 20,
         CASE WHEN value <= 10 THEN ${CAST.dormant} WHEN value % 100 = 0 THEN ${CAST.regular} ELSE ${culprit(sizes)} END
  FROM ${series(sizes.ledger)};`;

/** Half are pending. The others have the sheet of the first, but no likeness to it or to each other. */
const sprites = (sizes) => `
  INSERT INTO sprite (account, title, layout, created_ms, status, reason, staff, decided_ms)
  SELECT ${anyone(sizes)}, 'Hero ' || value, 'vx', time_ms, status, iif(status LIKE 're%', ${REASON}, ''),
         iif(status = 'pending', NULL, ${ANY_STAFF}), iif(status = 'pending', NULL, time_ms)
  FROM (SELECT value, ${timeOf(sizes.sprites)} AS time_ms,
               CASE WHEN value = 1 THEN 'revoked' WHEN value > ${sizes.sprites / 2} THEN 'pending'
                    WHEN value % 2 THEN 'approved' ELSE 'rejected' END AS status
        FROM ${series(sizes.sprites)});
  INSERT INTO sprite_sheet (sprite, fingerprint, png)
  SELECT id, randomblob(length(fingerprint)), png FROM sprite, sprite_sheet WHERE sprite = 1 AND id > 1;
  INSERT INTO refused_art (sprite, account, decided_ms, fingerprint, reason)
  SELECT id, account, decided_ms, fingerprint, reason FROM sprite JOIN sprite_sheet ON sprite = id
  WHERE status IN ('rejected', 'revoked');`;

/** The latest fifth are open. */
const reports = (sizes) => `
  INSERT INTO report (created_ms, reporter, account, line, text, reason)
  SELECT ${timeOf(sizes.reports)}, ${anyone(sizes)}, ${culprit(sizes)}, value, 'Cheap gold at my site', ${REASON}
  FROM ${series(sizes.reports)};
  UPDATE report SET outcome = 'upheld', staff = 1, closed_ms = created_ms WHERE id < ${sizes.reports * 0.8};`;

/** A third are bans, which last for ever. All the mutes but one have run out. */
const sanctions = (sizes) => `
  INSERT INTO sanction (account, kind, reason, staff, created_ms, expires_ms)
  SELECT iif(value % 3, ${culprit(sizes)}, ${anyone(sizes)}), iif(value % 3, 'mute', 'ban'), ${REASON}, ${ANY_STAFF},
         ${timeOf(sizes.sanctions)}, iif(value % 3 AND value > 1, ${timeOf(sizes.sanctions)}, NULL)
  FROM ${series(sizes.sanctions)};`;

const audit = (sizes) => `
  INSERT INTO audit (time_ms, staff, action, account, detail)
  SELECT ${timeOf(sizes.audit)}, ${ANY_STAFF}, iif(value = 1, 'ban', 'kick'), ${culprit(sizes)},
         json_object('reason', ${REASON})
  FROM ${series(sizes.audit)};`;

/** Fills a new daemon's database, and stops it to do so. Resolves to the admin. */
export async function writeHistory(daemon, sizes) {
  const saved = veteran(0);
  const character = { ...saved, bank: saved.bank.slice(0, 10) };
  const [admin] = seedVisitors(daemon, [{ name: "Admin", role: "admin", character }]);
  await uploadSprite(admin);
  await daemon.stop();
  sql(
    daemon,
    `PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
     ${[accounts, ledger, sprites, reports, sanctions, audit].map((statements) => statements(sizes)).join("")}
     -- Last, since each entry of the ledger rewrites its character's row.
     UPDATE character SET state = (SELECT state FROM character WHERE account = 1);
     DELETE FROM changed; COMMIT;`,
  );
  return admin;
}
