/* secret.h: random tokens, and the hashes that are stored in their place.
 * Threads: any, once libsodium is initialised. */
#pragma once

#include <stdint.h>

/* 256 random bits, as text that is safe in a URL or a cookie. */
typedef struct {
    char text[44];
} Secret;

typedef struct {
    uint8_t bytes[32];
} SecretHash;

Secret secret_create(void);
/* SHA-256. A fast hash is enough for what is too random to guess. */
SecretHash secret_hash(const char *text);
