/* invitations.h: links that let some people sign up. Only their hashes are stored. Times are the
 * wall clock's. Functions that change any run in a StoreJob, and those that give JSON return a new
 * reference, in the shapes of docs/api-staff.md. */
#pragma once

#include <jansson.h>

#include "base/secret.h"
#include "store/store.h"

enum {
    INVITATIONS_MAX = 1000, /* that can still be used */
    INVITATION_USES_MAX = 10000,
    INVITATION_DAYS_MAX = 365,
    INVITATION_DAYS_USUAL = 7,
    INVITATION_NOTE_MAX = 60,
};

typedef struct {
    int64_t staff; /* who is audited as its maker; 0 for the command line */
    int64_t uses, lifetime_ms;
    const char *note;
} NewInvitation;

/* Returns its id, or 0 if there are too many. */
int64_t invitations_issue(Db *db, NewInvitation invitation, int64_t now_ms, Secret *token);
/* Audited. False if there is no such invitation. */
bool invitations_revoke(Db *db, int64_t staff, int64_t id, int64_t now_ms);
/* Deletes those that have expired. */
void invitations_sweep(Db *db, int64_t now_ms);

/* The id of the one with that token, if it can still be used; or 0. */
int64_t invitations_find(Db *db, const char *token, int64_t now_ms);
/* In the job that found it, and that makes the account. */
void invitations_spend(Db *db, int64_t id);

json_t *invitations_show(Db *db, int64_t id);
/* Those that have not expired, newest first. `after` is an id, or INT64_MAX for the first page. */
json_t *invitations_page(Db *db, int64_t after, int64_t now_ms);

/* The page that takes the token. The caller frees it. */
char *invitations_link(const char *site_url, const Secret *token);
