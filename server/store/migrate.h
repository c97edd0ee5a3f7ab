/* migrate.h: brings a database up to the newest file of sql/.
 * A database's format is the count of those files that it has had, kept as its user_version. */
#pragma once

#include "store/store.h"

int migrate_newest_format(void);
int migrate_format_of(Db *db);

/* Also sets the connection up for writing. False, with the cause logged and the database as it
 * was, on failure or if a newer Tilehold wrote it. */
bool migrate(Db *db, const char *path);

/* An empty database of that format, in memory. NULL, with the cause logged, on failure. */
Db *migrate_model(int format);
