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

/* Persian, Sinhala and others spell with these two, after a virama or a letter that joins. */
static bool is_needed_joiner(UChar32 character, UChar32 previous)
{
    enum { ZERO_WIDTH_NON_JOINER = 0x200c, ZERO_WIDTH_JOINER = 0x200d, VIRAMA = 9 };
    if (u_getCombiningClass(previous) == VIRAMA)
        return character == ZERO_WIDTH_NON_JOINER || character == ZERO_WIDTH_JOINER;
    return character == ZERO_WIDTH_NON_JOINER &&
           u_getIntPropertyValue(previous, UCHAR_JOINING_TYPE) == U_JT_DUAL_JOINING;
}

static bool is_well_spelt(const char *name)
{
    bool has_letter = false, may_take_mark = false;
    int marks = 0;
    UChar32 character = 0;
    for (int32_t at = 0; name[at];) {
        UChar32 previous = character;
        U8_NEXT_UNSAFE(name, at, character);
        if (is_needed_joiner(character, previous))
            continue;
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

bool name_shapes_match(const NameShapes *a, const NameShapes *b)
{
    return strcmp(a->written, b->written) == 0 || strcmp(a->written, b->folded) == 0 ||
           strcmp(a->folded, b->written) == 0 || strcmp(a->folded, b->folded) == 0;
}
