#include "api/mailer.h"

#include <curl/curl.h>
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/pool.h"
#include "store/tokens.h"

enum { QUEUE_CAPACITY = 256, GRACE_MS = 2000, ACCOUNTS_A_MAIL_MAX = 50 };

struct Mailer {
    MailerConfig config;
    Pool *pool;
    _Atomic int64_t deadline_ms;
};

/* A mail in the making. */
typedef struct {
    Mailer *mailer;
    char to[EMAIL_SIZE];
    Buffer links; /* a paragraph for each account */
} Draft;

typedef struct {
    const char *subject, *opening, *closing;
} Wording;

static const Wording CONFIRMATION = {
    "Confirm your email address",
    "To confirm this address, so that you can reset a forgotten password, open this link.",
    "It works for three days. If this is not your account, ignore this mail.",
};

static const Wording RESET = {
    "Reset your password",
    "To choose a new password, open the link under your name.",
    "It works once, for an hour. If you did not ask for it, ignore this mail: nothing has changed.",
};

Mailer *mailer_start(const MailerConfig *config)
{
    if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
        log_error("cannot start libcurl");
        abort();
    }
    Mailer *mailer = mem_new(Mailer);
    mailer->config = *config;
    mailer->deadline_ms = CLOCK_NEVER;
    mailer->pool = pool_start("mail", 1, QUEUE_CAPACITY);
    return mailer;
}

void mailer_stop(Mailer *mailer)
{
    mailer->deadline_ms = clock_steady_ms() + GRACE_MS;
    pool_stop(mailer->pool);
    curl_global_cleanup();
    free(mailer);
}

static Draft *draft_create(Mailer *mailer, const char *to)
{
    Draft *draft = mem_new(Draft);
    draft->mailer = mailer;
    snprintf(draft->to, sizeof draft->to, "%s", to);
    return draft;
}

static void draft_destroy(Draft *draft)
{
    buffer_free(&draft->links);
    free(draft);
}

static void add_link(Draft *draft, const char *name, TokenPurpose purpose, const Secret *token)
{
    char *link = tokens_link(purpose, draft->mailer->config.site_url, token);
    char *paragraph = mem_format("%s\r\n%s\r\n\r\n", name, link);
    buffer_append(&draft->links, paragraph, strlen(paragraph));
    free(paragraph);
    free(link);
}

static void send_draft(const Draft *draft, const Wording *wording)
{
    Mailer *mailer = draft->mailer;
    char *text =
        mem_format("%s\r\n\r\n%s\r\n\r\n%.*s%s\r\n", mailer->config.title, wording->opening,
                   (int)draft->links.size, (const char *)draft->links.bytes, wording->closing);
    smtp_send(&mailer->config.smtp, &(Mail){draft->to, wording->subject, text},
              &mailer->deadline_ms);
    free(text);
}

static void queue(Draft *draft, uint64_t subscriber, PoolTask *task)
{
    if (pool_submit(draft->mailer->pool, subscriber, task, draft))
        return;
    log_warning("a mail was dropped, as too many are waiting");
    draft_destroy(draft);
}

static void confirmation_task(void *draft, bool cancelled)
{
    (void)cancelled; /* The deadline sees to that. */
    send_draft(draft, &CONFIRMATION);
    draft_destroy(draft);
}

void mailer_send_confirmation(Mailer *mailer, uint64_t subscriber, const Account *account,
                              const Secret *token)
{
    Draft *draft = draft_create(mailer, account->email);
    add_link(draft, account->name, TOKEN_CONFIRM, token);
    queue(draft, subscriber, confirmation_task);
}

static bool add_reset_links(Db *db, void *context)
{
    Draft *draft = context;
    int64_t ids[ACCOUNTS_A_MAIL_MAX];
    size_t count = accounts_with_email(db, draft->to, ids, COUNT_OF(ids));
    Throttle *throttle = draft->mailer->config.throttle;
    Meter meter = {LIMIT_RESET_MAILS, throttle_key(throttle, draft->to), 0};
    if (!count || throttle_take(throttle, meter, clock_steady_ms()))
        return false;

    Account account;
    for (size_t i = 0; i < count && accounts_get(db, ids[i], &account); i++) {
        Secret token = tokens_issue(db, TOKEN_RESET, account.id, clock_wall_ms());
        add_link(draft, account.name, TOKEN_RESET, &token);
        /* To the spelling that was confirmed, not the one just typed. */
        memcpy(draft->to, account.email, sizeof draft->to);
    }
    return true;
}

static void reset_task(void *context, bool cancelled)
{
    (void)cancelled;
    Draft *draft = context;
    if (store_write(draft->mailer->config.store, add_reset_links, draft) == WRITE_COMMITTED)
        send_draft(draft, &RESET);
    draft_destroy(draft);
}

void mailer_send_reset(Mailer *mailer, uint64_t subscriber, const char *email)
{
    queue(draft_create(mailer, email), subscriber, reset_task);
}
