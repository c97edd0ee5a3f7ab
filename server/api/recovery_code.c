#include "api/recovery_code.h"

#include <ctype.h>
#include <sodium.h>

#include "base/memory.h"
#include "base/unicode.h"

enum { GROUP = 4 };

/* Crockford's base 32. */
static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

RecoveryCode recovery_code_create(void)
{
    RecoveryCode code = {0};
    for (size_t i = 0; i + 1 < sizeof code.text; i++)
        code.text[i] =
            (char)(i % (GROUP + 1) == GROUP ? '-' : DIGITS[randombytes_uniform(sizeof DIGITS - 1)]);
    return code;
}

SecretHash recovery_code_hash(const char *typed)
{
    char *digits = unicode_fold(typed), *end = digits;
    for (const char *at = digits; *at; at++) {
        if (*at == 'o')
            *end++ = '0';
        else if (*at == 'i' || *at == 'l')
            *end++ = '1';
        else if (isalnum((unsigned char)*at))
            *end++ = *at;
    }
    *end = '\0';
    SecretHash hash = secret_hash(digits);
    free(digits);
    return hash;
}
