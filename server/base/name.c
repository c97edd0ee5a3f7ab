#include "base/name.h"

#include <string.h>
#include <unicode/uchar.h>
#include <unicode/ustring.h>

#include "base/memory.h"
#include "base/unicode.h"

enum {
    TYPED_BYTES_MAX = 4 * NAME_SIZE,
    MARKS_IN_A_ROW_MAX = 4, /* Burmese needs that many; more only scrawl over other lines. */
};

/* Beside ASCII's: the apostrophe that phones type, and the dots of Catalan, Japanese and Tibetan.
 */
static const UChar JOINERS[] = u" _-.'\u2019\u00b7\u30fb\u0f0b";

static void drop_stray_spaces(char *text)
{
    char *end = text;
    for (const char *at = text; *at; at++)
        if (*at != ' ' || (end > text && at[1] && at[1] != ' '))
            *end++ = *at;
    *end = '\0';
}

static bool is_well_spelt(const char *name)
{
    bool has_letter = false, may_take_mark = false;
    int marks = 0;
    for (int32_t at = 0; name[at];) {
        UChar32 character = 0;
        U8_NEXT_UNSAFE(name, at, character);
        uint32_t category = U_GET_GC_MASK(character);
        if (u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
            return false;
        if (category & (U_GC_MN_MASK | U_GC_MC_MASK)) {
            marks += category == U_GC_MN_MASK;
            if (!may_take_mark || marks > MARKS_IN_A_ROW_MAX)
                return false;
            continue;
        }
        marks = 0;
        may_take_mark = u_isalnum(character);
        has_letter |= may_take_mark;
        if (!may_take_mark && !u_strchr32(JOINERS, character))
            return false;
    }
    /* A name is also an argument on the command line. */
    return has_letter && name[0] != '-';
}

NameVerdict name_tidy(const char *typed, char name[NAME_SIZE])
{
    if (strlen(typed) > TYPED_BYTES_MAX)
        return NAME_BAD_LENGTH;
    char *text = unicode_normalise(typed);
    drop_stray_spaces(text);
    size_t length = unicode_length(text);

    NameVerdict verdict = NAME_OK;
    if (length < NAME_LENGTH_MIN || length > NAME_LENGTH_MAX)
        verdict = NAME_BAD_LENGTH;
    else if (!is_well_spelt(text))
        verdict = NAME_BAD_CHARACTERS;
    else
        memcpy(name, text, strlen(text) + 1);
    free(text);
    return verdict;
}

/* Folding makes new look-alikes, such as "m" for "rn", so a second skeleton follows it. */
static char *shape_of(const char *text)
{
    char *skeleton = unicode_skeleton(text);
    char *folded = unicode_fold(skeleton);
    char *shape = unicode_skeleton(folded);
    free(skeleton);
    free(folded);
    return shape;
}

NameShapes name_shapes(const char *name)
{
    char *folded = unicode_fold(name);
    NameShapes shapes = {shape_of(name), shape_of(folded)};
    free(folded);
    return shapes;
}

void name_shapes_free(NameShapes *shapes)
{
    free(shapes->written);
    free(shapes->folded);
}
