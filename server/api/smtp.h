/* smtp.h: sends one plain-text mail through libcurl.
 * Threads: any; it waits for the server. */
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

typedef enum {
    SMTP_SENT,
    SMTP_REFUSED,  /* for good, because of this recipient or this message */
    SMTP_DEFERRED, /* Another try may work, if only once the operator has mended a setting. */
    SMTP_UNSURE,   /* The server began to take the message, and never answered. */
} SmtpOutcome;

typedef struct {
    SmtpOutcome outcome;
    char cause[512]; /* of a failure, fit for the log */
} SmtpResult;

/* Writes a typed address without its stray spaces. False unless it is exactly one address, and
 * safe in a header or a command. */
bool smtp_tidy_address(const char *typed, char address[EMAIL_SIZE]);

/* Sending goes between these two. They nest. */
void smtp_start(void);
void smtp_stop(void);
/* Gives up at the steady time *deadline_ms, which another thread may move. */
SmtpResult smtp_send(const SmtpSettings *settings, const Mail *mail, _Atomic int64_t *deadline_ms);

/* Connects and logs in as sending would, but sends nothing. It needs no smtp_start.
 * NULL if that works; otherwise the cause, which the caller frees. */
char *smtp_probe(const SmtpSettings *settings);
