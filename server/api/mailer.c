#include "api/mailer.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/mail_draft.h"
#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/pool.h"
#include "base/tally.h"
#include "base/thread.h"

enum {
    /* Only some take mail that has failed before, so that new mail never waits behind it. */
    SENDERS = 4,
    RETRYING_SENDERS = 2,
    LOOK_UPS_MAX = 256,
    GRACE_MS = 2000,
    STORE_PAUSE_MS = 1000, /* after the database has failed */
};

typedef struct {
    Mailer *mailer;
    bool retries;
    pthread_t thread;
} Sender;

struct Mailer {
    MailerConfig config;
    Pool *look_ups;
    Sender senders[SENDERS];
    _Atomic int64_t deadline_ms; /* CLOCK_NEVER until it is stopping */

    pthread_mutex_t lock; /* held to raise `changes`, and to wait for that */
    pthread_cond_t changed;
    _Atomic uint64_t changes;
};

/* One try at one mail. */
typedef struct {
    const Sender *sender;
    enum { FOUND_NOTHING, FOUND_EXPIRED, FOUND_NEEDLESS, FOUND_DUE } found;
    OwedMail owed;
    MailDraft draft;
    SmtpResult result;
} Attempt;

static void wake_senders(Mailer *mailer)
{
    pthread_mutex_lock(&mailer->lock);
    mailer->changes++;
    pthread_cond_broadcast(&mailer->changed);
    pthread_mutex_unlock(&mailer->lock);
}

static void await_change(Mailer *mailer, uint64_t seen, int64_t wait_ms)
{
    struct timespec until = clock_timespec(clock_steady_ms() + wait_ms);
    pthread_mutex_lock(&mailer->lock);
    while (mailer->changes == seen &&
           pthread_cond_timedwait(&mailer->changed, &mailer->lock, &until) == 0)
        continue;
    pthread_mutex_unlock(&mailer->lock);
}

static bool is_stopping(const Mailer *mailer)
{
    return mailer->deadline_ms != CLOCK_NEVER;
}

static bool claim(Db *db, void *context)
{
    Attempt *attempt = context;
    OwedMail *owed = &attempt->owed;
    int64_t now_ms = clock_wall_ms();
    if (!outbox_next(db, attempt->sender->retries, now_ms, owed) || owed->wait_ms)
        return false;
    attempt->found = clock_trusted_ms() >= owed->expires_ms               ? FOUND_EXPIRED
                     : mail_draft_make(db, owed, now_ms, &attempt->draft) ? FOUND_DUE
                                                                          : FOUND_NEEDLESS;
    (attempt->found == FOUND_DUE ? outbox_claim : outbox_remove)(db, owed->id);
    return true;
}

static bool settle(Db *db, void *context)
{
    const Attempt *attempt = context;
    SmtpOutcome outcome = attempt->result.outcome;
    if (outcome == SMTP_REFUSED || outcome == SMTP_DEFERRED)
        mail_draft_withdraw(db, &attempt->draft);
    if (outcome == SMTP_SENT || outcome == SMTP_REFUSED)
        outbox_remove(db, attempt->owed.id);
    else
        outbox_defer(db, &attempt->owed, clock_wall_ms());
    return true;
}

static void report(Mailer *mailer, const Attempt *attempt)
{
    SmtpOutcome outcome = attempt->result.outcome;
    if (outcome == SMTP_SENT) {
        tally_add(COUNTER_MAILS_SENT);
        return;
    }
    bool is_final = outcome == SMTP_REFUSED;
    tally_add(is_final ? COUNTER_MAILS_FAILED : COUNTER_MAILS_DEFERRED);
    log_write(is_final ? LOG_ERROR : LOG_WARNING,
              "cannot send mail to account %" PRId64 " through %s: %s; %s", attempt->owed.account,
              mailer->config.smtp.url, attempt->result.cause,
              is_final ? "it will not be tried again" : "it will be tried again");
}

static void deliver(Mailer *mailer, Attempt *attempt)
{
    const MailerConfig *config = &mailer->config;
    const MailDraft *draft = &attempt->draft;
    const Content *content = library_borrow(config->library);
    char *text = mail_draft_text(draft, content->title, config->site_url);
    content_release(content);
    attempt->result = smtp_send(&config->smtp, &(Mail){draft->to, mail_draft_subject(draft), text},
                                &mailer->deadline_ms);
    free(text);

    /* Until this is written, the mail and its address stay claimed. */
    while (store_write(config->store, settle, attempt) == WRITE_FAILED && !is_stopping(mailer))
        await_change(mailer, mailer->changes, STORE_PAUSE_MS);
    report(mailer, attempt);
    wake_senders(mailer);
}

/* Deals with a mail if one is due, and returns how long the sender may then rest. */
static int64_t take_turn(const Sender *sender)
{
    Mailer *mailer = sender->mailer;
    Attempt attempt = {.sender = sender};
    if (store_write(mailer->config.store, claim, &attempt) == WRITE_FAILED)
        return STORE_PAUSE_MS;
    if (attempt.found == FOUND_NOTHING)
        return attempt.owed.wait_ms ? attempt.owed.wait_ms : DAY_MS;

    if (attempt.found == FOUND_DUE) {
        deliver(mailer, &attempt);
    } else if (attempt.found == FOUND_EXPIRED) {
        tally_add(COUNTER_MAILS_FAILED);
        log_error("gave up mailing account %" PRId64 ", as the link would have expired",
                  attempt.owed.account);
    }
    return 0;
}

static void *run_sender(void *context)
{
    const Sender *sender = context;
    Mailer *mailer = sender->mailer;
    for (uint64_t seen = mailer->changes; !is_stopping(mailer); seen = mailer->changes)
        await_change(mailer, seen, take_turn(sender));
    return NULL;
}

static bool resume(Db *db, void *unused)
{
    (void)unused;
    outbox_resume(db);
    return true;
}

Mailer *mailer_start(const MailerConfig *config)
{
    smtp_start();
    Mailer *mailer = mem_new(Mailer);
    mailer->config = *config;
    mailer->deadline_ms = CLOCK_NEVER;
    pthread_mutex_init(&mailer->lock, NULL);
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&mailer->changed, &steady);
    pthread_condattr_destroy(&steady);

    store_write(config->store, resume, NULL);
    mailer->look_ups = pool_start("mail look-ups", 1, LOOK_UPS_MAX);
    for (size_t i = 0; i < SENDERS; i++) {
        Sender *sender = &mailer->senders[i];
        *sender = (Sender){mailer, .retries = i < RETRYING_SENDERS};
        sender->thread = thread_start("mail", run_sender, sender);
    }
    return mailer;
}

void mailer_stop(Mailer *mailer)
{
    mailer->deadline_ms = clock_steady_ms() + GRACE_MS;
    wake_senders(mailer);
    pool_stop(mailer->look_ups);
    for (size_t i = 0; i < SENDERS; i++)
        pthread_join(mailer->senders[i].thread, NULL);
    pthread_cond_destroy(&mailer->changed);
    pthread_mutex_destroy(&mailer->lock);
    free(mailer);
    smtp_stop();
}

static void note_crowded_out(void)
{
    tally_add(COUNTER_MAILS_FAILED);
    log_error("a mail was dropped, as too many are waiting");
}

/* Senders claim mail in jobs of their own, which come after this one. So they may be woken now. */
static void queue(Mailer *mailer, Db *db, TokenPurpose purpose, int64_t account)
{
    if (!outbox_add(db, purpose, account, clock_wall_ms()))
        note_crowded_out();
    wake_senders(mailer);
}

void mailer_queue_confirmation(Mailer *mailer, Db *db, int64_t account)
{
    queue(mailer, db, TOKEN_CONFIRM, account);
}

typedef struct {
    Mailer *mailer;
    char email[EMAIL_SIZE];
} LookUp;

static bool queue_reset(Db *db, void *context)
{
    const LookUp *look_up = context;
    Throttle *throttle = look_up->mailer->config.throttle;
    Meter meter = {LIMIT_RESET_MAILS, throttle_key(throttle, look_up->email), 0};
    int64_t oldest = 0;
    if (!accounts_with_email(db, look_up->email, &oldest, 1) ||
        throttle_take(throttle, meter, clock_steady_ms()))
        return false;
    queue(look_up->mailer, db, TOKEN_RESET, oldest);
    return true;
}

/* Even when it is cancelled, so that the mail goes after the restart. */
static void run_look_up(void *context, bool cancelled)
{
    (void)cancelled;
    LookUp *look_up = context;
    store_write(look_up->mailer->config.store, queue_reset, look_up);
    free(look_up);
}

void mailer_queue_reset(Mailer *mailer, uint64_t subscriber, const char *email)
{
    LookUp *look_up = mem_new(LookUp);
    look_up->mailer = mailer;
    snprintf(look_up->email, sizeof look_up->email, "%s", email);
    if (!pool_submit(mailer->look_ups, subscriber, run_look_up, look_up)) {
        note_crowded_out();
        free(look_up);
    }
}
