#include "api/device.h"

#include <sodium.h>
#include <string.h>

enum { BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING };

typedef struct {
    uint64_t device;
    uint8_t signature[crypto_auth_BYTES];
} Proof;

DeviceCookie device_issue(const Account *account)
{
    SecretHash key = secret_hash(account->password.text);
    Proof proof;
    randombytes_buf(&proof.device, sizeof proof.device);
    crypto_auth(proof.signature, (const uint8_t *)&proof.device, sizeof proof.device, key.bytes);
    DeviceCookie cookie;
    sodium_bin2base64(cookie.text, sizeof cookie.text, (const uint8_t *)&proof, sizeof proof,
                      BASE64);
    return cookie;
}

uint64_t device_recognise(const Account *account, const char *cookie)
{
    SecretHash key = secret_hash(account->password.text);
    Proof proof = {0};
    bool genuine = *account->password.text &&
                   sodium_base642bin((uint8_t *)&proof, sizeof proof, cookie, strlen(cookie), NULL,
                                     NULL, NULL, BASE64) == 0 &&
                   crypto_auth_verify(proof.signature, (const uint8_t *)&proof.device,
                                      sizeof proof.device, key.bytes) == 0;
    return genuine ? proof.device : 0;
}
