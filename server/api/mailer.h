/* mailer.h: the mails that the game sends. They wait in a bounded queue for a thread of their own,
 * so a slow server delays nothing else. One that cannot be queued or sent is logged and dropped:
 * the player can ask again. `subscriber` is whose request it was, from ip_subscriber.
 * Threads: any. */
#pragma once

#include "api/smtp.h"
#include "api/throttle.h"

typedef struct Mailer Mailer;

/* What it points to outlives the mailer. */
typedef struct {
    SmtpSettings smtp;
    const char *title, *site_url;
    Store *store;
    Throttle *throttle;
} MailerConfig;

Mailer *mailer_start(const MailerConfig *config);
/* Gives what is queued two seconds more. */
void mailer_stop(Mailer *mailer);

void mailer_send_confirmation(Mailer *mailer, uint64_t subscriber, const Account *account,
                              const Secret *token);
/* The address is looked up later, on the mail thread, so this takes as long for any. */
void mailer_send_reset(Mailer *mailer, uint64_t subscriber, const char *email);
