#include "cluster/trouble.h"

#include <stdio.h>
#include <string.h>

#include "cluster/tls_guard.h"

#define LOGIN_REFUSED                                                                              \
    "the server refused the login: check nats-user and nats-password, or nats-credentials"

static const char *const TLS_FAULTS[] = {
    [TLS_UNTRUSTED] = "the server's certificate is not trusted: check nats-ca-file, and its dates",
    [TLS_WRONG_NAME] = "the server's certificate is for another name than nats-url's",
    [TLS_REFUSED] = "the server refused this node's certificate: check nats-cert-file",
};

static Trouble lasting(const char *words, const char *detail)
{
    Trouble trouble = {.is_lasting = true};
    snprintf(trouble.text, sizeof trouble.text, "%s (%s)", words, detail);
    return trouble;
}

static const char *detail_of(natsStatus status)
{
    /* It starts with a place in the library's source, as in "(conn.c:12): ". */
    const char *last = nats_GetLastError(NULL), *detail = last ? strstr(last, "): ") : NULL;
    return detail ? detail + strlen("): ") : natsStatus_GetText(status);
}

Trouble trouble_of(natsStatus status)
{
    Trouble trouble = {0};
    snprintf(trouble.text, sizeof trouble.text, "%s", detail_of(status));
    return trouble;
}

Trouble trouble_of_files(natsStatus status, const char *settings)
{
    Trouble trouble = {.is_lasting = true};
    snprintf(trouble.text, sizeof trouble.text, "%s cannot be used (%s)", settings,
             detail_of(status));
    return trouble;
}

/* The library reads the credentials only as it logs in, and has no status for bad ones. */
static bool has_failed_to_sign(void)
{
    char calls[2048] = "";
    nats_GetLastErrorStack(calls, sizeof calls);
    return strstr(calls, "signatureHandler");
}

Trouble trouble_of_connecting(natsStatus status)
{
    TlsFault fault = tls_guard_fault();
    if (fault.kind)
        return lasting(TLS_FAULTS[fault.kind], fault.reason);
    if (status == NATS_CONNECTION_AUTH_FAILED)
        return lasting(LOGIN_REFUSED, detail_of(status));
    if (status == NATS_SECURE_CONNECTION_WANTED)
        return lasting("the server has no TLS: give it a certificate, or see nats-tls",
                       detail_of(status));
    if (has_failed_to_sign())
        return trouble_of_files(status, "nats-credentials");
    if (status == NATS_SSL_ERROR)
        return (Trouble){.text = "the server did not finish the TLS handshake"};
    return trouble_of(status);
}

Trouble trouble_of_closing(natsConnection *connection)
{
    const char *detail = "";
    bool is_login = natsConnection_GetLastError(connection, &detail) == NATS_CONNECTION_AUTH_FAILED;
    return lasting(is_login ? LOGIN_REFUSED : "the server refused a message", detail);
}
