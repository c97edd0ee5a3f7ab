/* mailer.h: sends what is in the outbox, on threads of its own, so that a slow server delays
 * nothing else. A mail is tried until it is taken, is refused for good, or would have expired.
 * Threads: any. */
#pragma once

#include "api/smtp.h"
#include "api/throttle.h"
#include "content/library.h"

typedef struct Mailer Mailer;

/* What it points to outlives the mailer. */
typedef struct {
    SmtpSettings smtp;
    Library *library;
    const char *site_url;
    Store *store;
    Throttle *throttle;
} MailerConfig;

Mailer *mailer_start(const MailerConfig *config);
/* Gives what is being sent two seconds more. The rest waits for the next start. */
void mailer_stop(Mailer *mailer);

/* In the StoreJob that gives the account its address, so that no crash parts the two. */
void mailer_queue_confirmation(Mailer *mailer, Db *db, int64_t account);
/* The address is looked up later, on another thread, so this takes as long for any. `subscriber`
 * is whose request it was, from ip_subscriber. */
void mailer_queue_reset(Mailer *mailer, uint64_t subscriber, const char *email);
