/** @file Friends and guilds, made through the API or seeded in bulk. */

import { sql } from "./database.js";
import { succeeds } from "./http.js";

export async function befriend(one, other) {
  await succeeds(one.post("/api/friends/add", { player: other.id }));
  await succeeds(other.post("/api/friends/add", { player: one.id }));
}

/** Resolves with the guild's id. The rest join as recruits. */
export async function foundGuild(name, leader, ...recruits) {
  const { id } = await succeeds(leader.post("/api/guild/found", { name }));
  for (const recruit of recruits) {
    await succeeds(leader.post("/api/guild/invite", { player: recruit.id }));
    await succeeds(recruit.post("/api/guild/join", { guild: id }));
  }
  return id;
}

/** Makes that many accounts, and runs `insert`, in which `extras` is a table of their `id`. */
export const withExtras = (daemon, count, insert) =>
  sql(
    daemon,
    `BEGIN IMMEDIATE;
     INSERT INTO account (name, look) SELECT 'Extra', '{}' FROM generate_series(1, ${count});
     WITH extras AS (SELECT id FROM account ORDER BY id DESC LIMIT ${count}) ${insert};
     COMMIT`,
  );
