#include "api/password.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/unicode.h"

enum { LENGTH_MIN = 8, LENGTH_MAX = 256 };

static_assert(sizeof(PasswordHash) == crypto_pwhash_argon2id_STRBYTES, "a hash fits");

/* Sorted, and in lower case. Pointers would have to be relocated, and so be resident. */
static const char COMMON[][24] = {
#include "api/common_passwords.inc"
};

static int compare(const void *text, const void *item)
{
    return strcmp(text, item);
}

static bool is_common(const char *password, const char *name)
{
    char *folded = unicode_fold(password), *folded_name = unicode_fold(name);
    bool common = strcmp(folded, folded_name) == 0 ||
                  bsearch(folded, COMMON, COUNT_OF(COMMON), sizeof *COMMON, compare);
    free(folded);
    free(folded_name);
    return common;
}

/* Both of these normalise, so that a password with accents works from any keyboard. */
static bool make_hash(const char *password, PasswordHash *hash)
{
    char *normal = unicode_normalise(password);
    int failed = crypto_pwhash_argon2id_str(hash->text, normal, strlen(normal),
                                            crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                            crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE);
    free(normal);
    if (failed)
        log_error("there is no memory to hash a password");
    return !failed;
}

static bool verify_hash(const char *password, const PasswordHash *hash)
{
    char *normal = unicode_normalise(password);
    int failed = crypto_pwhash_argon2id_str_verify(hash->text, normal, strlen(normal));
    free(normal);
    return !failed;
}

ApiCode password_choose(const char *password, const char *name, PasswordHash *hash)
{
    size_t length = unicode_length(password);
    if (length < LENGTH_MIN)
        return API_PASSWORD_SHORT;
    if (length > LENGTH_MAX)
        return API_PASSWORD_LONG;
    if (is_common(password, name))
        return API_PASSWORD_COMMON;
    return make_hash(password, hash) ? API_OK : API_INTERNAL;
}

bool password_matches(const PasswordHash *hash, const char *password)
{
    if (*hash->text)
        return verify_hash(password, hash);
    make_hash(password, &(PasswordHash){0});
    return false;
}
