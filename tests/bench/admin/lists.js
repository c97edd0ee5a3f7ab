/** @file Every list and search of the staff's, at its easiest and at its hardest. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { query } from "../../support/database.js";
import { succeeds } from "../../support/http.js";
import { fail, round } from "../driving.js";
import { CAST } from "./history.js";

const REPEATS = 10;
const NO_MATCH = "no match";

/** A path for each title. A deep page is nine tenths of the way down. */
export function listsOf(daemon, sizes) {
  const one = (statement) => Object.values(query(daemon, statement)[0])[0];
  const deep = (count) => Math.ceil(count / 10);
  const name = one(`SELECT name FROM account WHERE id = ${CAST.dormant}`);
  const entry = one(`SELECT id FROM ledger WHERE taker = ${CAST.notorious} AND id > ${deep(sizes.ledger)} LIMIT 1`);
  const decided = one(`SELECT decided_ms FROM sprite WHERE id = ${deep(sizes.sprites / 2) + 2}`);
  const lists = {
    players: {
      "first page": {},
      "deep page": { after: deep(sizes.accounts) },
      "a common letter": { search: "a" },
      "an old account's name": { search: name },
      [NO_MATCH]: { search: "zzyzx" },
      [`${NO_MATCH} in two shapes`]: { search: "IZZY" },
      email: { search: `${CAST.dormant}@example.org` },
      address: { search: `10.0.0.${CAST.dormant}` },
      online: { only: "online" },
      staff: { only: "staff" },
      "muted, who are rare": { only: "muted" },
      banned: { only: "banned" },
      "banned, a common letter": { only: "banned", search: "a" },
      [`banned, ${NO_MATCH}`]: { only: "banned", search: "zzyzx" },
    },
    player: { ordinary: { id: CAST.dormant }, notorious: { id: CAST.notorious } },
    ledger: {
      "very many entries": { player: CAST.notorious },
      "deep page": { player: CAST.notorious, after: entry },
      "few and old": { player: CAST.dormant },
      [`scattered, ${NO_MATCH}`]: { player: CAST.regular, item: "seal" },
    },
    sprites: {
      pending: {},
      "pending, deep page": { after: sizes.sprites - deep(sizes.sprites / 2) },
      rejected: { status: "rejected" },
      "approved, deep page": { status: "approved", after: decided },
      "revoked, which are rare": { status: "revoked" },
      "one player's": { player: one("SELECT account FROM sprite WHERE id = 2") },
    },
    reports: {
      open: {},
      "open, deep page": { after: sizes.reports - deep(sizes.reports / 5) },
      closed: { status: "closed" },
      "closed, deep page": { status: "closed", after: deep(sizes.reports) },
      "against one player": { player: CAST.notorious },
      [NO_MATCH]: { player: CAST.dormant },
    },
    report: { one: { id: 1 } },
    audit: {
      "first page": {},
      "deep page": { after: deep(sizes.audit) },
      "by staff": { staff: one("SELECT staff FROM audit LIMIT 1") },
      "by player": { player: CAST.notorious },
      "a rare action": { action: "ban" },
      [NO_MATCH]: { player: CAST.dormant },
    },
    dashboard: { whole: {} },
    zone: { "everyone online": { key: "arena:yard" } },
  };
  return Object.fromEntries(
    Object.entries(lists).flatMap(([route, cases]) =>
      Object.entries(cases).map(([title, fields]) => [
        `${route}: ${title}`,
        `/api/admin/${route}?${new URLSearchParams(fields)}`,
      ]),
    ),
  );
}

/** Has the system drop the database from its cache, as it may when memory is short. */
function chill({ state }) {
  const file = join(state, "tilehold.db");
  execFileSync("sync", [file]);
  execFileSync("dd", [`if=${file}`, "iflag=nocache", "count=0", "status=none"]);
}

async function timeList(daemon, staff, title, path) {
  const times = [];
  let answer;
  chill(daemon);
  while (times.length <= REPEATS) {
    const start = performance.now();
    answer = await succeeds(staff.get(path));
    times.push(performance.now() - start);
  }
  const rows = (answer.items ?? answer.players)?.length ?? 1;
  // A list that is empty by mistake would be quick for the wrong reason.
  if ((rows === 0) !== title.includes(NO_MATCH)) fail(`${title} has ${rows} rows`);
  const coldMs = round(times.shift());
  times.sort((a, b) => a - b);
  return { rows, coldMs, medianMs: round(times[times.length >> 1]), slowestMs: round(times.at(-1)) };
}

/** Resolves to the figures for each title. */
export async function timeLists(daemon, staff, lists) {
  const figures = {};
  for (const [title, path] of Object.entries(lists)) figures[title] = await timeList(daemon, staff, title, path);
  return figures;
}
