#include "cluster/tls_guard.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <pthread.h>
#include <stdbool.h>
#include <sys/socket.h>

#include "base/clock.h"

static struct {
    int (*do_handshake)(SSL *);
    int (*read)(SSL *, void *, int);
    int (*write)(SSL *, const void *, int);
    int (*get_error)(const SSL *, int);
    int mark; /* The index of a connection's data, which is set if it is guarded. */
} openssl;

/* Once a handshake is over its socket does not block, so nobody holds this for long. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static _Thread_local int last_error;
/* The thread that shakes hands reads only the answer to the login. Another reads the rest. */
static _Thread_local int64_t greeting_ends_ms;
static _Thread_local TlsFault fault;

static void find_openssl(void)
{
    *(void **)&openssl.do_handshake = dlsym(RTLD_NEXT, "SSL_do_handshake");
    *(void **)&openssl.read = dlsym(RTLD_NEXT, "SSL_read");
    *(void **)&openssl.write = dlsym(RTLD_NEXT, "SSL_write");
    *(void **)&openssl.get_error = dlsym(RTLD_NEXT, "SSL_get_error");
    openssl.mark = SSL_get_ex_new_index(0, NULL, NULL, NULL, NULL);
}

static void prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_openssl);
}

static bool is_guarded(const SSL *ssl)
{
    prepare();
    return SSL_get_ex_data(ssl, openssl.mark);
}

static void note_fault(const SSL *ssl)
{
    long verdict = SSL_get_verify_result(ssl);
    unsigned long error = ERR_peek_error();
    int alert = ERR_GET_REASON(error) - SSL_AD_REASON_OFFSET;
    if (verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH)
        fault = (TlsFault){TLS_WRONG_NAME, X509_verify_cert_error_string(verdict)};
    else if (verdict != X509_V_OK)
        fault = (TlsFault){TLS_UNTRUSTED, X509_verify_cert_error_string(verdict)};
    else if (alert == SSL_AD_BAD_CERTIFICATE || alert == SSL_AD_CERTIFICATE_REQUIRED ||
             alert == SSL_AD_CERTIFICATE_EXPIRED || alert == SSL_AD_UNKNOWN_CA)
        fault = (TlsFault){TLS_REFUSED, ERR_reason_error_string(error)};
}

void tls_guard_begin(void)
{
    /* Some of libnats's threads may still be ending as the process does. */
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, NULL);
    fault = (TlsFault){.kind = TLS_NO_FAULT};
}

TlsFault tls_guard_fault(void)
{
    return fault;
}

int SSL_do_handshake(SSL *ssl)
{
    prepare();
    int fd = SSL_get_fd(ssl), flags = fcntl(fd, F_GETFL);
    if (flags < 0 || flags & O_NONBLOCK) /* Only libnats's blocks. */
        return openssl.do_handshake(ssl);

    struct timeval patience = {TLS_GREETING_MS / 1000, TLS_GREETING_MS % 1000 * 1000L};
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    greeting_ends_ms = clock_steady_ms() + TLS_GREETING_MS;
    SSL_set_ex_data(ssl, openssl.mark, &lock);
    ERR_clear_error();
    int result = openssl.do_handshake(ssl);
    if (result != 1)
        note_fault(ssl);
    return result;
}

static void begin_turn(void)
{
    ERR_clear_error(); /* An old one would be taken for this turn's. */
    pthread_mutex_lock(&lock);
}

/* Any failure becomes 0, the end of the connection, which libnats always heeds. */
static int end_turn(const SSL *ssl, int result)
{
    last_error = openssl.get_error(ssl, result);
    pthread_mutex_unlock(&lock);
    bool must_wait = last_error == SSL_ERROR_WANT_READ || last_error == SSL_ERROR_WANT_WRITE;
    return result > 0 || must_wait ? result : 0;
}

int SSL_read(SSL *ssl, void *buf, int num)
{
    if (!is_guarded(ssl))
        return openssl.read(ssl, buf, num);
    begin_turn();
    int result = end_turn(ssl, openssl.read(ssl, buf, num));
    if (result > 0 || !greeting_ends_ms)
        return result;
    note_fault(ssl); /* In TLS 1.3, only now does the server refuse our certificate. */
    return clock_steady_ms() < greeting_ends_ms ? result : 0;
}

int SSL_write(SSL *ssl, const void *buf, int num)
{
    if (!is_guarded(ssl))
        return openssl.write(ssl, buf, num);
    begin_turn();
    int result = end_turn(ssl, openssl.write(ssl, buf, num));
    if (!result && clock_steady_ms() < greeting_ends_ms)
        SSL_read(ssl, &(char){0}, 1); /* The server may have said why it hung up. */
    return result;
}

/* By now, the connection's own record may be of another thread's turn. */
int SSL_get_error(const SSL *s, int ret_code)
{
    return is_guarded(s) ? last_error : openssl.get_error(s, ret_code);
}
