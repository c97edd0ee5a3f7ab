#include "api/smtp.h"

#include <curl/curl.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"

enum { CONNECT_TIMEOUT_S = 15, REPLY_TIMEOUT_S = 30, TIMEOUT_S = 60 };

/* One connection. libcurl keeps only the code of the last reply, which is QUIT's, and fails alike
 * for a sender and a recipient. So the dialogue is followed here. */
typedef struct {
    CURL *curl;
    bool has_named_recipient, has_quit;
    char reply[200]; /* the last line that answered the last command before QUIT */
    char error[CURL_ERROR_SIZE];
} Dialogue;

bool smtp_tidy_address(const char *typed, char address[EMAIL_SIZE])
{
    typed += strspn(typed, " ");
    size_t length = strlen(typed);
    while (length && typed[length - 1] == ' ')
        length--;
    if (length >= EMAIL_SIZE)
        return false;
    memcpy(address, typed, length);
    address[length] = '\0';

    for (const char *c = address; *c; c++)
        if ((unsigned char)*c <= ' ' || strchr("\x7f\"(),:;<>[\\]", *c))
            return false;
    const char *at = strchr(address, '@');
    return at && at > address && at[1] && at[1] != '.' && !strchr(at + 1, '@') &&
           !strstr(at, "..") && address[length - 1] != '.';
}

/* With the arguments given here, libcurl fails to make something only for want of memory. */
static void require(bool succeeded)
{
    if (!succeeded) {
        log_error("libcurl cannot start, or is out of memory");
        abort();
    }
}

void smtp_start(void)
{
    require(curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK);
}

void smtp_stop(void)
{
    curl_global_cleanup();
}

static void add_line(struct curl_slist **list, const char *prefix, const char *value)
{
    char *line = mem_format("%s%s", prefix, value);
    *list = curl_slist_append(*list, line);
    require(*list);
    free(line);
}

static struct curl_slist *headers_of(const Mail *mail, const char *from)
{
    time_t now = time(NULL);
    struct tm utc;
    char date[40];
    strftime(date, sizeof date, "%a, %d %b %Y %T +0000", gmtime_r(&now, &utc));
    Secret unique = secret_create();
    char *id = mem_format("<%s%s>", unique.text, strchr(from, '@'));

    struct curl_slist *headers = NULL;
    add_line(&headers, "Date: ", date);
    add_line(&headers, "Message-ID: ", id);
    add_line(&headers, "From: ", from);
    add_line(&headers, "To: ", mail->to);
    add_line(&headers, "Subject: ", mail->subject);
    add_line(&headers, "Auto-Submitted: ", "auto-generated");
    free(id);
    return headers;
}

static curl_mime *body_of(CURL *curl, const Mail *mail)
{
    curl_mime *body = curl_mime_init(curl);
    curl_mimepart *part = curl_mime_addpart(body);
    require(part && !curl_mime_data(part, mail->text, CURL_ZERO_TERMINATED) &&
            !curl_mime_type(part, "text/plain; charset=utf-8") &&
            !curl_mime_encoder(part, "quoted-printable"));
    return body;
}

static bool is_command(const char *line, size_t size, const char *verb)
{
    return size > strlen(verb) && memcmp(line, verb, strlen(verb)) == 0;
}

/* What goes out includes the login, so none of that is kept. */
static int overhear(CURL *curl, curl_infotype type, char *line, size_t size, void *context)
{
    (void)curl;
    Dialogue *dialogue = context;
    if (type == CURLINFO_HEADER_OUT) {
        dialogue->has_named_recipient |= is_command(line, size, "RCPT ");
        dialogue->has_quit |= is_command(line, size, "QUIT\r");
        if (!dialogue->has_quit)
            *dialogue->reply = '\0';
    } else if (type == CURLINFO_HEADER_IN && !dialogue->has_quit) {
        snprintf(dialogue->reply, sizeof dialogue->reply, "%.*s", (int)size, line);
    }
    return 0;
}

static int is_overdue(void *deadline_ms, curl_off_t to_read, curl_off_t read, curl_off_t to_write,
                      curl_off_t written)
{
    (void)to_read, (void)read, (void)to_write, (void)written;
    return clock_steady_ms() >= *(_Atomic int64_t *)deadline_ms;
}

/* These return false if an option is refused, as TLS is by a libcurl that was built without it. */

static bool aim(CURL *curl, const SmtpSettings *settings)
{
    /* Or a proxy that the environment names would get even what is meant for loopback, in clear. */
    if (curl_easy_setopt(curl, CURLOPT_PROXY, ""))
        return false;
    /* Or the system's folder of certificates would still be trusted, beside the file. */
    if (settings->ca_file && (curl_easy_setopt(curl, CURLOPT_CAINFO, settings->ca_file) ||
                              curl_easy_setopt(curl, CURLOPT_CAPATH, NULL)))
        return false;
    return !curl_easy_setopt(curl, CURLOPT_URL, settings->url) &&
           !(settings->tls && curl_easy_setopt(curl, CURLOPT_USE_SSL, (long)CURLUSESSL_ALL)) &&
           !curl_easy_setopt(curl, CURLOPT_USERNAME, settings->user) &&
           !curl_easy_setopt(curl, CURLOPT_PASSWORD, settings->password);
}

/* The transfer's timeout does not cover QUIT. That of a reply, and the deadline, do, so long as
 * the connection is closed by this handle and not by libcurl's cache. */
static bool limit_time(CURL *curl, _Atomic int64_t *deadline_ms)
{
    return !curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L) &&
           !curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_TIMEOUT_S) &&
           !curl_easy_setopt(curl, CURLOPT_SERVER_RESPONSE_TIMEOUT, (long)REPLY_TIMEOUT_S) &&
           !curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)TIMEOUT_S) &&
           !curl_easy_setopt(curl, CURLOPT_FORBID_REUSE, 1L) &&
           !curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_overdue) &&
           !curl_easy_setopt(curl, CURLOPT_XFERINFODATA, deadline_ms) &&
           !curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
}

static bool follow(Dialogue *dialogue)
{
    CURL *curl = dialogue->curl;
    return !curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, dialogue->error) &&
           !curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, overhear) &&
           !curl_easy_setopt(curl, CURLOPT_DEBUGDATA, dialogue) &&
           !curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
}

static SmtpResult failure_of(const Dialogue *dialogue, CURLcode code)
{
    const char *reply = dialogue->reply;
    SmtpResult result = {.outcome = SMTP_DEFERRED};
    if (dialogue->has_named_recipient && *reply == '5')
        result.outcome = SMTP_REFUSED;
    else if (dialogue->has_named_recipient && *reply == '3')
        result.outcome = SMTP_UNSURE;

    /* From the recipient on, a reply's words may quote the address or the link. Its codes cannot.
     */
    size_t shown =
        dialogue->has_named_recipient ? strspn(reply, "0123456789. ") : strcspn(reply, "\r\n");
    while (shown && reply[shown - 1] == ' ')
        shown--;
    const char *error = *dialogue->error ? dialogue->error : curl_easy_strerror(code);
    if (*reply == '4' || *reply == '5')
        snprintf(result.cause, sizeof result.cause, "%s (the server said: %.*s)", error, (int)shown,
                 reply);
    else
        snprintf(result.cause, sizeof result.cause, "%s", error);
    return result;
}

/* Runs what the handle has been told to do, and cleans it up. */
static SmtpResult converse(CURL *curl, const SmtpSettings *settings, _Atomic int64_t *deadline_ms)
{
    Dialogue dialogue = {.curl = curl};
    bool ready = follow(&dialogue) && aim(curl, settings) && limit_time(curl, deadline_ms);
    CURLcode code = ready ? curl_easy_perform(curl) : CURLE_NOT_BUILT_IN;
    curl_easy_cleanup(curl);
    return code == CURLE_OK ? (SmtpResult){.outcome = SMTP_SENT} : failure_of(&dialogue, code);
}

SmtpResult smtp_send(const SmtpSettings *settings, const Mail *mail, _Atomic int64_t *deadline_ms)
{
    CURL *curl = curl_easy_init();
    require(curl);
    struct curl_slist *recipients = NULL, *headers = headers_of(mail, settings->from);
    add_line(&recipients, "", mail->to);
    curl_mime *body = body_of(curl, mail);
    require(!curl_easy_setopt(curl, CURLOPT_MAIL_FROM, settings->from) &&
            !curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients) &&
            !curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers) &&
            !curl_easy_setopt(curl, CURLOPT_MIMEPOST, body));
    SmtpResult result = converse(curl, settings, deadline_ms);

    curl_mime_free(body);
    curl_slist_free_all(headers);
    curl_slist_free_all(recipients);
    return result;
}

char *smtp_probe(const SmtpSettings *settings)
{
    smtp_start();
    CURL *curl = curl_easy_init();
    /* Without NOBODY, the reply would be written to standard output. */
    require(curl && !curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, "NOOP") &&
            !curl_easy_setopt(curl, CURLOPT_NOBODY, 1L));
    _Atomic int64_t deadline_ms = CLOCK_NEVER;
    SmtpResult result = converse(curl, settings, &deadline_ms);
    smtp_stop();
    return result.outcome == SMTP_SENT ? NULL : mem_copy_text(result.cause);
}
