#include "api/smtp.h"

#include <curl/curl.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"

enum { CONNECT_TIMEOUT_S = 15, TIMEOUT_S = 60 };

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

static void add_header(struct curl_slist **headers, const char *name, const char *value)
{
    char *line = mem_format("%s: %s", name, value);
    *headers = curl_slist_append(*headers, line);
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
    add_header(&headers, "Date", date);
    add_header(&headers, "Message-ID", id);
    add_header(&headers, "From", from);
    add_header(&headers, "To", mail->to);
    add_header(&headers, "Subject", mail->subject);
    add_header(&headers, "Auto-Submitted", "auto-generated");
    free(id);
    return headers;
}

static curl_mime *body_of(CURL *curl, const Mail *mail)
{
    curl_mime *body = curl_mime_init(curl);
    curl_mimepart *part = curl_mime_addpart(body);
    curl_mime_data(part, mail->text, CURL_ZERO_TERMINATED);
    curl_mime_type(part, "text/plain; charset=utf-8");
    curl_mime_encoder(part, "quoted-printable");
    return body;
}

static int is_overdue(void *deadline_ms, curl_off_t to_read, curl_off_t read, curl_off_t to_write,
                      curl_off_t written)
{
    (void)to_read, (void)read, (void)to_write, (void)written;
    return clock_steady_ms() >= *(_Atomic int64_t *)deadline_ms;
}

static void aim(CURL *curl, const SmtpSettings *settings, _Atomic int64_t *deadline_ms)
{
    curl_easy_setopt(curl, CURLOPT_URL, settings->url);
    curl_easy_setopt(curl, CURLOPT_USE_SSL, (long)(settings->tls ? CURLUSESSL_ALL : 0));
    curl_easy_setopt(curl, CURLOPT_USERNAME, settings->user);
    curl_easy_setopt(curl, CURLOPT_PASSWORD, settings->password);
    if (settings->ca_file)
        curl_easy_setopt(curl, CURLOPT_CAINFO, settings->ca_file);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_TIMEOUT_S);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)TIMEOUT_S);
    /* Say QUIT within the transfer, where these limits still hold. */
    curl_easy_setopt(curl, CURLOPT_FORBID_REUSE, 1L);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_overdue);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, deadline_ms);
}

void smtp_send(const SmtpSettings *settings, const Mail *mail, _Atomic int64_t *deadline_ms)
{
    CURL *curl = curl_easy_init();
    struct curl_slist *recipients = curl_slist_append(NULL, mail->to);
    struct curl_slist *headers = headers_of(mail, settings->from);
    curl_mime *body = body_of(curl, mail);
    char detail[CURL_ERROR_SIZE] = "";

    aim(curl, settings, deadline_ms);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail);
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, settings->from);
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_MIMEPOST, body);
    CURLcode result = curl_easy_perform(curl);
    if (result != CURLE_OK)
        log_error("cannot send mail through %s: %s", settings->url,
                  *detail ? detail : curl_easy_strerror(result));

    curl_easy_cleanup(curl);
    curl_mime_free(body);
    curl_slist_free_all(headers);
    curl_slist_free_all(recipients);
}
