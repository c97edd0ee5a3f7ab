/** @file The bots' guilds and friends. */

import { sql } from "../../support/database.js";
import { limit } from "../../support/limits.js";

const FRIENDS_EACH = 10;

/** Puts every account in a guild, each as large as may be, and makes it a friend of those next to it. */
export function seedFellows(daemon) {
  const members = limit("A guild");
  sql(
    daemon,
    `BEGIN IMMEDIATE;
     CREATE TEMP TABLE seat AS SELECT id, row_number() OVER (ORDER BY id) - 1 AS place FROM account;
     INSERT INTO guild SELECT 1 + place / ${members}, 'Guild ' || id, id, id, 0 FROM seat WHERE place % ${members} = 0;
     INSERT INTO guild_member SELECT id, 1 + place / ${members}, iif(place % ${members}, 1, 3), 0 FROM seat;
     INSERT INTO friend SELECT one.id, other.id, 0 FROM account AS one JOIN account AS other
     ON other.id BETWEEN one.id - ${FRIENDS_EACH / 2} AND one.id + ${FRIENDS_EACH / 2} AND other.id != one.id;
     COMMIT`,
  );
}
