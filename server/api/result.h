/* result.h: how a request ends. docs/api.md lists the codes, which clients put into words. */
#pragma once

#include <jansson.h>
#include <stdint.h>

typedef enum {
    API_OK,
    API_BAD_REQUEST,
    API_NAME_LENGTH,
    API_NAME_CHARACTERS,
    API_NAME_TAKEN,
    API_PASSWORD_SHORT,
    API_PASSWORD_LONG,
    API_PASSWORD_COMMON,
    API_EMAIL_INVALID,
    API_LOOK_INVALID,
    API_WRONG_LOGIN,
    API_WRONG_PASSWORD,
    API_WRONG_RECOVERY_CODE,
    API_BAD_TOKEN,
    API_NO_SESSION,
    API_CODE_NEEDED,
    API_WRONG_CODE,
    API_BANNED,
    API_MUTED,
    API_TOO_NEW,
    API_EMAIL_BARRED,
    API_REGISTRATION_CLOSED,
    API_INVITATION_NEEDED,
    API_FORBIDDEN,
    API_OUTRANKED,
    API_NOT_YOURSELF,
    API_LAST_ADMIN,
    API_NO_SUCH_PLAYER,
    API_NO_SUCH_ITEM,
    API_PLAYER_OFFLINE,
    API_BAD_TEXT,
    API_ALREADY_DECIDED,
    API_LINE_FORGOTTEN,
    API_LIMIT_REACHED,
    API_NOT_IN_GUILD,
    API_ALREADY_IN_GUILD,
    API_RANK_TOO_LOW,
    API_NOT_A_MEMBER,
    API_NOT_INVITED,
    API_BAD_IMAGE,
    API_NOT_A_SHEET,
    API_NOT_APPROVED,
    API_FAULTY_CONTENT,
    API_CONFLICT,
    API_BAD_DOCUMENT,
    API_NOTHING_TO_PUBLISH,
    API_FOREIGN_ORIGIN,
    API_NO_MAIL,
    API_NOT_FOUND,
    API_WRONG_METHOD,
    API_TOO_LARGE,
    API_UPGRADE_REQUIRED,
    API_TOO_MANY,
    API_BUSY,
    API_CANNOT_SAVE,
    API_INTERNAL,
    API_CODE_COUNT,
} ApiCode;

typedef struct {
    ApiCode code;
    const char *field; /* a literal that names the input at fault, or NULL */
    int64_t retry_after_s;
    int32_t limit; /* the one that was passed, or 0 */
} ApiResult;

static inline ApiResult api_result(ApiCode code)
{
    return (ApiResult){.code = code};
}

static inline ApiResult api_fault(ApiCode code, const char *field)
{
    return (ApiResult){.code = code, .field = field};
}

/* API_OK if there is no wait. */
static inline ApiResult api_wait(int64_t wait_ms)
{
    return (ApiResult){wait_ms ? API_TOO_MANY : API_OK, .retry_after_s = (wait_ms + 999) / 1000};
}

unsigned api_status(ApiCode code);
/* A new reference to the body of a failure. */
json_t *api_error_json(ApiResult result);
