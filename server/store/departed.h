/* departed.h: what outlasts a deleted account, so that deleting it is no way out of a ban or a
 * report. A trigger, in sql/008_departed.sql, keeps it. Times are the wall clock's. */
#pragma once

#include "base/name.h"
#include "store/store.h"

enum { DEPARTED_KEPT_DAYS = 180 };

/* Whether it belonged to a deleted account whose ban is still in force. */
bool departed_bars_name(Db *db, const NameShapes *shapes, int64_t now_ms);
bool departed_bars_email(Db *db, const char *email, int64_t now_ms);

/* In a StoreJob. Forgets those whose time is up, though only so many at a call.
 * True if there may be more. */
bool departed_sweep(Db *db, int64_t now_ms);
