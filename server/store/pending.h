/* pending.h: changes from outside a zone, which wait for the character's owner to apply them.
 * Functions that change any run in a StoreJob. */
#pragma once

#include "base/arena.h"
#include "store/store.h"

#define NOTICE(NAME) PB__NOTICE__KIND__##NAME

/* Of each kind, for one account. */
enum { PENDING_MAX = 50 };

/* As client.proto says of each kind. Text may be NULL. */
typedef struct {
    Pb__Notice__Kind kind;
    const char *subject, *reason;
    int64_t number;
} Notice;

/* At the limit the oldest of its kind makes way; but a grant is refused, with false. */
bool pending_add(Db *db, int64_t account, Notice notice);
/* Drops the notices of that kind, and with that number unless it is 0. True if there were any. */
bool pending_withdraw(Db *db, int64_t account, Pb__Notice__Kind kind, int64_t number);

void pending_read(Db *db, Pb__Standing *standing, Arena *arena);
void pending_delete(Db *db, uint64_t id);
