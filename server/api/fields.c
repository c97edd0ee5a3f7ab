#include "api/fields.h"

#include <errno.h>

bool field_given(const Call *call, const char *field)
{
    const json_t *value = json_object_get(call->body, field);
    return value && !json_is_null(value);
}

static bool read_number(const json_t *value, int64_t *number)
{
    const char *digits = json_string_value(value);
    if (!digits) {
        *number = json_integer_value(value);
        return json_is_integer(value);
    }
    char *end = NULL;
    errno = 0;
    *number = strtoll(digits, &end, 10);
    return *digits && !*end && !errno;
}

ApiResult field_number(const Call *call, const char *field, int64_t least, int64_t most,
                       int64_t *number)
{
    bool valid = read_number(json_object_get(call->body, field), number) && *number >= least &&
                 *number <= most;
    int32_t limit = most <= INT32_MAX ? (int32_t)most : 0;
    return valid ? api_result(API_OK) : (ApiResult){API_BAD_REQUEST, field, .limit = limit};
}

ApiResult field_optional_id(const Call *call, const char *field, int64_t *id)
{
    return field_given(call, field) ? field_id(call, field, id) : api_result(API_OK);
}

ApiResult field_optional_line(const Call *call, const char *field, int32_t characters_max,
                              Line *line)
{
    LineVerdict verdict = line_tidy(call_text(call, field), characters_max, line);
    if (field_given(call, field) && !json_is_string(json_object_get(call->body, field)))
        return api_fault(API_BAD_REQUEST, field);
    if (verdict == LINE_OK || verdict == LINE_EMPTY)
        return api_result(API_OK);
    return (ApiResult){API_BAD_TEXT, field, .limit = characters_max};
}

ApiResult field_line(const Call *call, const char *field, int32_t characters_max, Line *line)
{
    ApiResult result = field_optional_line(call, field, characters_max, line);
    return result.code || *line->text ? result
                                      : (ApiResult){API_BAD_TEXT, field, .limit = characters_max};
}

ApiResult field_player(Db *db, const Call *call, Account *player)
{
    const json_t *given = json_object_get(call->body, "player");
    if (!json_is_integer(given) && !json_is_string(given))
        return api_fault(API_BAD_REQUEST, "player");
    bool found = json_is_integer(given) ? accounts_get(db, json_integer_value(given), player)
                                        : accounts_find(db, json_string_value(given), player);
    return api_fault(found ? API_OK : API_NO_SUCH_PLAYER, "player");
}
