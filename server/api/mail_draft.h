/* mail_draft.h: the words of a mail that is owed, and the links in it. */
#pragma once

#include "api/smtp.h"
#include "base/name.h"
#include "store/outbox.h"

enum { MAIL_LINKS_MAX = 50 };

typedef struct {
    TokenPurpose purpose;
    char to[EMAIL_SIZE];
    /* A reset mail has one for each account that shares the address. */
    struct {
        char name[NAME_SIZE];
        Secret token;
    } links[MAIL_LINKS_MAX];
    size_t link_count;
} MailDraft;

/* In a StoreJob, since it issues the tokens. False if the mail is no longer needed. */
bool mail_draft_make(Db *db, const OwedMail *owed, int64_t now_ms, MailDraft *draft);
/* In a StoreJob. Voids the tokens of a draft that nobody received. */
void mail_draft_withdraw(Db *db, const MailDraft *draft);

const char *mail_draft_subject(const MailDraft *draft);
/* The caller frees it. */
char *mail_draft_text(const MailDraft *draft, const char *title, const char *site_url);
