/* smtp.h: sends one plain-text mail through libcurl.
 * Threads: any, once libcurl is initialised; it waits for the server. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "store/accounts.h"

typedef struct {
    const char *url;             /* smtp:// or smtps://; NULL if there is no mail server */
    const char *user, *password; /* NULL for none; set only with `tls` */
    const char *from;
    const char *ca_file; /* NULL for the system's */
    bool tls;            /* Refuse to go on without it. */
} SmtpSettings;

typedef struct {
    const char *to;      /* from smtp_tidy_address */
    const char *subject; /* ASCII of our own */
    const char *text;    /* UTF-8, with CRLF between lines */
} Mail;

/* Writes a typed address without its stray spaces. False unless it is exactly one address, and
 * safe in a header or a command. */
bool smtp_tidy_address(const char *typed, char address[EMAIL_SIZE]);

/* Logs a failure. Gives up at the steady time *deadline_ms, which another thread may move. */
void smtp_send(const SmtpSettings *settings, const Mail *mail, _Atomic int64_t *deadline_ms);
