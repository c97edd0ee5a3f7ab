#include "base/secret.h"

#include <sodium.h>
#include <string.h>

Secret secret_create(void)
{
    uint8_t bytes[32];
    randombytes_buf(bytes, sizeof bytes);
    Secret secret;
    sodium_bin2base64(secret.text, sizeof secret.text, bytes, sizeof bytes,
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    return secret;
}

SecretHash secret_hash(const char *text)
{
    SecretHash hash;
    crypto_hash_sha256(hash.bytes, (const uint8_t *)text, strlen(text));
    return hash;
}
