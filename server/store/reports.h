/* reports.h: what players have reported, with the evidence as it was then.
 * Functions that change any run in a StoreJob. JSON is a new reference, shaped as docs/api-staff.md
 * says. Reports against the account `hidden`, unless that is 0, are treated as absent. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"
#include "store/roles.h"
#include "store/store.h"

enum {
    OPEN_REPORTS_MAX = 20, /* from one reporter */
    CLOSED_REPORT_DAYS = 180,
};

/* A report's kind, as a column. */
#define REPORT_KIND "coalesce('guild_' || guild_part, iif(sprite IS NULL, 'message', 'sprite'))"

typedef struct {
    int64_t reporter, account;
    int64_t line, sprite, guild; /* All but one are 0. */
    const char *guild_part;      /* "name" or "message"; or NULL */
    const char *text;            /* of the line, or of that part; or NULL */
    const char *speaker_name;    /* the line's, or NULL */
    const char *reason;
    const char *context; /* JSON */
} NewReport;

typedef struct {
    int64_t id, reporter, account;
    bool closed;
} Report;

/* The `hidden` for a member of staff. Who reported a moderator is not for that moderator to learn,
 * but an admin has nobody above them to leave it to. */
static inline int64_t reports_hidden_from(int64_t staff, Role role)
{
    return role == ROLE_ADMIN ? 0 : staff;
}

/* A repeat changes nothing. False if the reporter has too many open. */
bool reports_add(Db *db, const NewReport *report, int64_t now_ms);
bool reports_find(Db *db, int64_t id, int64_t hidden, Report *report);
void reports_close(Db *db, int64_t id, const char *outcome, const char *note, int64_t staff,
                   int64_t now_ms);
void reports_reopen(Db *db, int64_t id);
/* Deletes a batch of those that were closed long ago. True if there may be more. */
bool reports_sweep(Db *db, int64_t now_ms);

int64_t reports_waiting(Db *db, int64_t hidden);
/* Pages. `after` is 0 for the first. */
json_t *reports_page_open(Db *db, int64_t after, int64_t hidden);
json_t *reports_page_closed(Db *db, int64_t after, int64_t hidden);
json_t *reports_page_against(Db *db, int64_t account, int64_t after, int64_t hidden);
/* With its context. NULL if there is none. */
json_t *reports_show(Db *db, int64_t id, int64_t hidden);
/* Appends the sprite that was reported. False if there is none. */
bool reports_sheet(Db *db, int64_t id, int64_t hidden, Buffer *png);
