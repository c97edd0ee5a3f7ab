/* seal.h: a checksum in a backup's header. SQLite's own checks see a broken structure, but not a
 * changed byte within a value. The seal is the file's CRC-32, kept as its application_id, so a
 * backup is still a plain database. One in use has none: there that field is 0.
 * No connection in this process may rely on its locks on a file that is passed by name. */
#pragma once

#include "store/db.h"

/* Also marks the file as having no write-ahead log, so that reading it creates nothing beside it.
 * Sets errno on failure. */
bool seal_apply(int file);
/* Whether the file, which `db` has open, has no seal or matches it. */
bool seal_is_intact(Db *db, const char *path);
/* Before a backup is written to. */
void seal_remove(Db *db);
