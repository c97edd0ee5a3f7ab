#include "base/unicode.h"

#include <string.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

#include "base/log.h"
#include "base/memory.h"

enum { REPLACEMENT = 0xfffd, UTF8_BYTES_PER_UNIT_MAX = 3 };

/* As ICU's own: returns the length needed, whatever the capacity. */
typedef int32_t Transform(const UChar *from, UChar *to, int32_t capacity, UErrorCode *error);

static char *transformed(const char *text, Transform *transform)
{
    UErrorCode error = U_ZERO_ERROR, measuring = U_ZERO_ERROR;
    size_t size = strlen(text) + 1;
    UChar *from = mem_alloc(size, sizeof *from);
    u_strFromUTF8WithSub(from, (int32_t)size, NULL, text, -1, REPLACEMENT, NULL, &error);

    int32_t units = transform(from, NULL, 0, &measuring) + 1;
    UChar *to = mem_alloc((size_t)units, sizeof *to);
    transform(from, to, units, &error);

    char *result = mem_alloc((size_t)units, UTF8_BYTES_PER_UNIT_MAX);
    u_strToUTF8(result, units * UTF8_BYTES_PER_UNIT_MAX, NULL, to, -1, &error);
    if (U_FAILURE(error)) { /* No text can cause this: ICU lacks its data, or memory. */
        log_error("ICU failed: %s", u_errorName(error));
        abort();
    }
    free(from);
    free(to);
    return result;
}

static int32_t normalise(const UChar *from, UChar *to, int32_t capacity, UErrorCode *error)
{
    return unorm2_normalize(unorm2_getNFKCInstance(error), from, -1, to, capacity, error);
}

static int32_t fold(const UChar *from, UChar *to, int32_t capacity, UErrorCode *error)
{
    return unorm2_normalize(unorm2_getNFKCCasefoldInstance(error), from, -1, to, capacity, error);
}

static int32_t skeleton(const UChar *from, UChar *to, int32_t capacity, UErrorCode *error)
{
    USpoofChecker *checker = uspoof_open(error);
    int32_t length = uspoof_getSkeleton(checker, 0, from, -1, to, capacity, error);
    uspoof_close(checker);
    return length;
}

size_t unicode_length(const char *text)
{
    size_t length = 0;
    for (; *text; text++)
        length += !U8_IS_TRAIL(*text);
    return length;
}

const char *unicode_find_malformed(const char *text)
{
    for (int32_t next = 0; text[next];) {
        int32_t start = next;
        UChar32 c = 0;
        U8_NEXT((const uint8_t *)text, next, -1, c);
        if (c < 0)
            return text + start;
    }
    return NULL;
}

char *unicode_normalise(const char *text)
{
    return transformed(text, normalise);
}

char *unicode_fold(const char *text)
{
    return transformed(text, fold);
}

char *unicode_skeleton(const char *text)
{
    return transformed(text, skeleton);
}

void unicode_make_printable(char *text)
{
    for (int32_t next = 0; text[next];) {
        int32_t start = next;
        UChar32 c = 0;
        U8_NEXT((const uint8_t *)text, next, -1, c);
        if (c < 0 || U_GET_GC_MASK(c) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK))
            memset(text + start, '?', (size_t)(next - start));
    }
}
