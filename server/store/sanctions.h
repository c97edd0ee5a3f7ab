/* sanctions.h: mutes and bans. At most one of each kind is in force on an account.
 * Times are the wall clock's. Functions that change any run in a StoreJob. */
#pragma once

#include <jansson.h>

#include "base/line.h"
#include "store/store.h"

/* A condition on a row of `sanction`, at the time given. */
#define IN_FORCE(now_ms) "(lifted_ms IS NULL AND coalesce(expires_ms > " now_ms ", TRUE))"

typedef enum { SANCTION_MUTE, SANCTION_BAN } SanctionKind;

typedef struct {
    SanctionKind kind;
    int64_t account, staff;
    int64_t expires_ms; /* 0 for never */
    Line reason;
} Sanction;

/* False if none is in force. */
bool sanctions_find(Db *db, int64_t account, SanctionKind kind, int64_t now_ms, Sanction *found);
/* Lifts any other of its kind, and returns its id. */
int64_t sanctions_impose(Db *db, const Sanction *sanction, int64_t now_ms);
/* False if none was in force. */
bool sanctions_lift(Db *db, int64_t account, SanctionKind kind, int64_t now_ms);

/* As docs/api-staff.md shows them: one by its id, and an account's latest. Each is a new reference.
 */
json_t *sanctions_show(Db *db, int64_t id, int64_t now_ms);
json_t *sanctions_history(Db *db, int64_t account, int64_t now_ms);
