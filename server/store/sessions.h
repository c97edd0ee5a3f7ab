/* sessions.h: who is logged in. Only a hash of each cookie is stored. Times are the wall clock's.
 * Functions that change anything run in a StoreJob. */
#pragma once

#include "base/secret.h"
#include "store/store.h"

enum { SESSION_LIFETIME_S = 30 * 24 * 60 * 60, SESSIONS_AN_ACCOUNT_MAX = 256 };

typedef struct {
    int64_t id, account, expires_ms;
} Session;

/* Returns the cookie's value. If the account now has too many, its oldest ends and *displaced is
 * that one's id; otherwise it is 0. */
Secret sessions_start(Db *db, int64_t account, int64_t now_ms, int64_t *displaced);
bool sessions_find(Db *db, const char *cookie, int64_t now_ms, Session *session);

void sessions_end(Db *db, int64_t id);
/* `spared` may be 0. */
void sessions_end_all(Db *db, int64_t account, int64_t spared);
void sessions_sweep(Db *db, int64_t now_ms);
