/* fields.h: reads what a request says, from its JSON body or its query alike.
 * A refusal names the field, which is therefore a literal. */
#pragma once

#include "api/call.h"
#include "base/line.h"

/* Whether it is there, and not null. */
bool field_given(const Call *call, const char *field);

/* A whole number, or its digits, within those bounds. A refusal gives `most` as its limit. */
ApiResult field_number(const Call *call, const char *field, int64_t least, int64_t most,
                       int64_t *number);
static inline ApiResult field_id(const Call *call, const char *field, int64_t *id)
{
    return field_number(call, field, 1, INT64_MAX, id);
}
/* The same, but it leaves *id as it is unless the field is given. */
ApiResult field_optional_id(const Call *call, const char *field, int64_t *id);

/* One line of text, which may not be empty. */
ApiResult field_line(const Call *call, const char *field, int32_t characters_max, Line *line);
ApiResult field_optional_line(const Call *call, const char *field, int32_t characters_max,
                              Line *line);

/* The account that a body's `player` gives by id or by name. */
ApiResult field_player(Db *db, const Call *call, Account *player);
