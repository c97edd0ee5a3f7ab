/* players.h: accounts and their characters as staff see them, in the shapes of docs/api-staff.md.
 * Each JSON result is a new reference. */
#pragma once

#include <jansson.h>

#include "base/arena.h"
#include "protocol/save.pb-c.h"
#include "store/accounts.h"

typedef enum {
    PLAYERS_ALL,
    PLAYERS_ONLINE,
    PLAYERS_STAFF,
    PLAYERS_MUTED,
    PLAYERS_BANNED,
    PLAYER_GROUP_COUNT,
} PlayerGroup;

typedef struct {
    PlayerGroup among;
    /* Exactly one of these is set. An empty part is in every name. */
    const char *name_part, *email, *address;
    int64_t after; /* an account's id, or INT64_MAX for the first page */
} PlayerSearch;

/* Newest first, but for an account whose whole name was given, which leads the first page. */
json_t *players_page(Db *db, PlayerSearch search, int64_t now_ms);

/* What any moderator may know of an account, even a deleted one; NULL if nothing is left of it.
 * `hidden` is as in reports.h. */
json_t *players_show(Db *db, int64_t id, int64_t hidden, int64_t now_ms);
json_t *players_show_private(Db *db, int64_t id);
/* NULL if it has never been saved, or cannot be read. */
const Pb__SavedCharacter *players_saved_character(Db *db, int64_t id, Arena *arena);

bool players_is_online(Db *db, int64_t id);
/* Tells of each character that an instance holds, and the key of that, as in "core:barrow/3". */
typedef void GuestVisitor(void *context, const char *instance, uint64_t character);
void players_visit_guests(Db *db, GuestVisitor *visit, void *context);
/* The id and name of a deleted account that staff still have records of. The rest is zeroed. */
bool players_get_departed(Db *db, int64_t id, Account *account);
