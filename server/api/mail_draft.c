#include "api/mail_draft.h"

#include <string.h>

#include "base/memory.h"

static const struct {
    const char *subject, *opening, *closing;
} WORDINGS[] = {
    [TOKEN_CONFIRM] = {"Confirm your email address",
                       "To confirm this address, so that you can reset a forgotten password, "
                       "open this link.",
                       "It works for three days. If this is not your account, ignore this mail."},
    [TOKEN_RESET] = {"Reset your password",
                     "To choose a new password, open the link under your name.",
                     "It works once, for an hour. If you did not ask for it, ignore this mail: "
                     "nothing has changed."},
};

static void add_link(Db *db, MailDraft *draft, const Account *account, int64_t now_ms)
{
    memcpy(draft->links[draft->link_count].name, account->name, sizeof account->name);
    draft->links[draft->link_count++].token = tokens_issue(db, draft->purpose, account->id, now_ms);
}

static void add_reset_links(Db *db, MailDraft *draft, int64_t now_ms)
{
    int64_t ids[MAIL_LINKS_MAX];
    size_t count = accounts_with_email(db, draft->to, ids, COUNT_OF(ids));
    Account account;
    for (size_t i = 0; i < count && accounts_get(db, ids[i], &account); i++)
        add_link(db, draft, &account, now_ms);
}

bool mail_draft_make(Db *db, const OwedMail *owed, int64_t now_ms, MailDraft *draft)
{
    Account account;
    if (!accounts_get(db, owed->account, &account))
        return false;
    *draft = (MailDraft){.purpose = owed->purpose};
    memcpy(draft->to, account.email, sizeof draft->to);
    if (owed->purpose == TOKEN_RESET)
        add_reset_links(db, draft, now_ms);
    else if (!account.email_confirmed)
        add_link(db, draft, &account, now_ms);
    return draft->link_count > 0;
}

void mail_draft_withdraw(Db *db, const MailDraft *draft)
{
    for (size_t i = 0; i < draft->link_count; i++)
        tokens_withdraw(db, &draft->links[i].token);
}

const char *mail_draft_subject(const MailDraft *draft)
{
    return WORDINGS[draft->purpose].subject;
}

char *mail_draft_text(const MailDraft *draft, const char *title, const char *site_url)
{
    char *text = mem_format("%s\r\n\r\n%s", title, WORDINGS[draft->purpose].opening);
    for (size_t i = 0; i < draft->link_count; i++) {
        char *link = tokens_link(draft->purpose, site_url, &draft->links[i].token);
        char *longer = mem_format("%s\r\n\r\n%s\r\n%s", text, draft->links[i].name, link);
        free(link);
        free(text);
        text = longer;
    }
    char *whole = mem_format("%s\r\n\r\n%s\r\n", text, WORDINGS[draft->purpose].closing);
    free(text);
    return whole;
}
