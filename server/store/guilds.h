/* guilds.h: guilds, their members and those invited. Who may do what is for the caller to say.
 * Triggers, in sql/016_friends_and_guilds.sql, see that each guild has a leader.
 * Times are the wall clock's. Functions that change any run in a StoreJob. */
#pragma once

#include <jansson.h>

#include "base/name.h"
#include "store/store.h"

enum { GUILD_MEMBERS_MAX = 500, GUILD_INVITED_MAX = 100 };

typedef Pb__Ties__Rank Rank;
#define RANK(NAME) PB__TIES__RANK__##NAME

typedef struct {
    int64_t id, leader;
    char name[NAME_SIZE];
} Guild;

typedef struct {
    int64_t guild; /* 0 for none */
    Rank rank;
} Membership;

const char *rank_name(Rank rank);
/* False if there is no such rank. */
bool rank_parse(const char *name, Rank *rank);

bool guilds_get(Db *db, int64_t id, Guild *guild);
/* By its name, or one like it. */
bool guilds_find(Db *db, const char *name, Guild *guild);
Membership guilds_membership(Db *db, int64_t account);
bool guilds_is_full(Db *db, int64_t guild);

/* These two take a tidy name. They fail, with 0 or false, if another guild has one like it. */
int64_t guilds_found(Db *db, const char *name, int64_t leader, int64_t now_ms);
bool guilds_rename(Db *db, int64_t guild, const char *name);
void guilds_disband(Db *db, int64_t guild);
/* Who wrote its message, if that is this text; otherwise 0. */
int64_t guilds_author_of(Db *db, int64_t guild, const char *text);
/* Empty text removes it. */
void guilds_set_message(Db *db, int64_t guild, int64_t author, const char *text);

/* Renews the sender's own, and leaves other members' alone. False if too many are invited. */
bool guilds_invite(Db *db, int64_t guild, int64_t sender, int64_t account, int64_t now_ms);
/* Whether the player is shown an invitation. */
bool guilds_has_invited(Db *db, int64_t guild, int64_t account, int64_t now_ms);
/* Ends every member's. False if there was none. */
bool guilds_uninvite(Db *db, int64_t guild, int64_t account);

/* Of one who has no guild. It ends all their invitations. */
void guilds_add_member(Db *db, int64_t guild, int64_t account, Rank rank, int64_t now_ms);
void guilds_remove_member(Db *db, int64_t account);
/* A leader steps down before another is made. */
void guilds_set_rank(Db *db, int64_t account, Rank rank);
