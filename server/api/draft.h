/* draft.h: the words of a mail that is owed, and the links in it. */
#pragma once

#include "api/smtp.h"
#include "base/name.h"
#include "store/outbox.h"

enum { DRAFT_LINKS_MAX = 50 };

typedef struct {
    TokenPurpose purpose;
    char to[EMAIL_SIZE];
    /* A reset mail has one for each account that shares the address. */
    struct {
        char name[NAME_SIZE];
        Secret token;
    } links[DRAFT_LINKS_MAX];
    size_t link_count;
} Draft;

/* In a StoreJob, since it issues the tokens. False if the mail is no longer needed. */
bool draft_make(Db *db, const OwedMail *owed, int64_t now_ms, Draft *draft);
/* In a StoreJob. Voids the tokens of a draft that nobody received. */
void draft_withdraw(Db *db, const Draft *draft);

const char *draft_subject(const Draft *draft);
/* The caller frees it. */
char *draft_text(const Draft *draft, const char *title, const char *site_url);
