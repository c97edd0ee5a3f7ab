#include "base/line.h"

#include <assert.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

LineVerdict line_tidy(const char *typed, int32_t characters_max, Line *line)
{
    assert(characters_max <= LINE_CHARACTERS_MAX);
    *line->text = '\0';
    const uint8_t *bytes = (const uint8_t *)typed;
    int32_t size = (int32_t)strlen(typed), characters = 0, start = 0, end = 0;
    for (int32_t at = 0; at < size; characters++) {
        int32_t before = at;
        UChar32 c = 0;
        U8_NEXT(bytes, at, size, c);
        if (c < 0 || U_GET_GC_MASK(c) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK))
            return LINE_BAD_CHARACTERS;
        if (!u_isUWhiteSpace(c)) {
            start = end ? start : before;
            end = at;
        }
    }
    if (characters > characters_max)
        return LINE_TOO_LONG;
    memcpy(line->text, typed + start, (size_t)(end - start));
    line->text[end - start] = '\0';
    return end ? LINE_OK : LINE_EMPTY;
}
