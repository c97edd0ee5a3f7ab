#include "api/accounts/totp.h"

#include <curl/curl.h>
#include <liboath/oath.h>
#include <pthread.h>
#include <sodium.h>

#include "base/log.h"
#include "base/memory.h"

enum { DIGITS = 6, DRIFT_STEPS = 1 };

static void require(int status)
{
    if (status != OATH_OK) {
        log_error("liboath: %s", oath_strerror(status));
        abort();
    }
}

static void start_library(void)
{
    require(oath_init());
}

static void need_library(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_library);
}

TotpSecret totp_create(void)
{
    TotpSecret secret;
    randombytes_buf(&secret, sizeof secret);
    return secret;
}

char *totp_text(const TotpSecret *secret)
{
    need_library();
    char *text = NULL;
    require(oath_base32_encode(secret->bytes, sizeof secret->bytes, &text, NULL));
    return text;
}

char *totp_uri(const TotpSecret *secret, const char *issuer, const char *name)
{
    char *text = totp_text(secret);
    char *safe_issuer = curl_easy_escape(NULL, issuer, 0);
    char *safe_name = curl_easy_escape(NULL, name, 0);
    char *uri = mem_format("otpauth://totp/%s:%s?secret=%s&issuer=%s", safe_issuer, safe_name, text,
                           safe_issuer);
    curl_free(safe_name);
    curl_free(safe_issuer);
    free(text);
    return uri;
}

/* liboath goes by the code's length, so it would take one of seven or eight digits too. */
static bool tidy_code(const char *typed, char code[DIGITS + 1])
{
    size_t length = 0;
    for (; *typed; typed++) {
        if (*typed == ' ')
            continue;
        if (length == DIGITS)
            return false;
        code[length++] = *typed;
    }
    code[length] = '\0';
    return length == DIGITS;
}

int64_t totp_match(const TotpSecret *secret, const char *typed, int64_t now_ms)
{
    need_library();
    char code[DIGITS + 1];
    uint64_t step = 0;
    bool matches =
        tidy_code(typed, code) &&
        oath_totp_validate3(secret->bytes, sizeof secret->bytes, now_ms / 1000,
                            OATH_TOTP_DEFAULT_TIME_STEP_SIZE, OATH_TOTP_DEFAULT_START_TIME,
                            DRIFT_STEPS, NULL, &step, code) >= 0;
    return matches ? (int64_t)step : 0;
}
