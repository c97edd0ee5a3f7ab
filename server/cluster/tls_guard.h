/* tls_guard.h: makes up for three faults in the way that libnats 3.4 uses OpenSSL.
 * - One thread reads a connection while others write to it, which OpenSSL forbids.
 * - A handshake has no deadline, and meanwhile nothing can be published.
 * - It waits for the answer to its login by reading for ever, through errors and time-outs.
 * It has no hook for any of them. So this program defines four of OpenSSL's functions, which
 * the dynamic linker prefers, and they call the real ones. Mail's connections pass through.
 * Threads: any. */
#pragma once

enum { TLS_GREETING_MS = 1000 }; /* for a handshake and the login after it */

typedef enum { TLS_NO_FAULT, TLS_UNTRUSTED, TLS_WRONG_NAME, TLS_REFUSED } TlsFaultKind;

typedef struct {
    TlsFaultKind kind;
    const char *reason; /* in OpenSSL's words */
} TlsFault;

/* Before each attempt to connect. */
void tls_guard_begin(void);
/* What was wrong with a certificate in this thread's last attempt. */
TlsFault tls_guard_fault(void);
