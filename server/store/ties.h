/* ties.h: what friends and guilds have in common: the brief of both that a Standing carries, and
 * requests that lapse. Times are the wall clock's. */
#pragma once

#include "base/arena.h"
#include "store/store.h"

enum { REQUEST_LASTS_DAYS = 7, REQUESTS_LISTED_MAX = 100 };

/* A condition on a `request`, which has a sender and an account: the account ?1 is shown it at the
 * time ?2. One from a player whom they ignore is kept, so that its sender cannot tell. */
#define REQUEST_SHOWN                                                                              \
    "request.account = ?1 AND request.expires_ms > ?2 AND NOT EXISTS"                              \
    " (SELECT 1 FROM ignoring WHERE ignoring.account = ?1 AND ignored = request.sender)"

/* Ends a query of the latest ?3 guilds that have invited that account, joined to `guild` and to the
 * sender's `account`. Of a guild's several invitations, the earliest is shown. */
#define FROM_GUILD_INVITATIONS_SHOWN                                                               \
    " FROM (SELECT guild, sender, min(expires_ms) AS expires_ms FROM guild_invitation AS request"  \
    "  WHERE " REQUEST_SHOWN " GROUP BY guild)"                                                    \
    " JOIN account ON account.id = sender JOIN guild ON guild.id = guild"                          \
    " ORDER BY expires_ms DESC LIMIT ?3"

/* It lives in `arena`. NULL if the account has none. */
Pb__Ties *ties_read(Db *db, int64_t account, int64_t now_ms, Arena *arena);
/* In a StoreJob. Deletes requests that have lapsed, though only so many at a call.
 * True if there may be more. */
bool ties_sweep(Db *db, int64_t now_ms);
