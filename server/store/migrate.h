/* migrate.h: brings a database up to the newest file of sql/. */
#pragma once

#include "store/db.h"

/* Also sets the connection up for writing. False, with the cause logged and the database as it
 * was, on failure or if a newer Tilehold wrote it. */
bool migrate(Db *db, const char *path);
