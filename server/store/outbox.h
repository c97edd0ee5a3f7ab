/* outbox.h: the links that accounts are owed by mail, and when each is next to be tried.
 * Times are the wall clock's. Functions that change anything run in a StoreJob. */
#pragma once

#include "store/tokens.h"

enum { OUTBOX_MAX = 2000 };

typedef struct {
    int64_t id, account;
    TokenPurpose purpose;
    int64_t expires_ms; /* when a link that was made at once would have */
    int32_t failures;
    int64_t wait_ms; /* until it is due */
} OwedMail;

/* False if the outbox was full. Then the mail that has failed most has made way, or else this. */
bool outbox_add(Db *db, TokenPurpose purpose, int64_t account, int64_t now_ms);

/* The mail that is due soonest, among those that have never failed unless `retries` is set. It
 * passes over an address to which another is being sent. False if there is none. */
bool outbox_next(Db *db, bool retries, int64_t now_ms, OwedMail *mail);
/* Marks it as being sent, until one of the next three. */
void outbox_claim(Db *db, int64_t id);
void outbox_remove(Db *db, int64_t id);
/* Counts a failure. Each makes it wait longer. */
void outbox_defer(Db *db, const OwedMail *mail, int64_t now_ms);
/* For a daemon that is starting: all are due, whatever the last one was doing with them. */
void outbox_resume(Db *db);
