#include "content/languages/tag.h"

#include <stdio.h>
#include <string.h>
#include <unicode/uloc.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>

#include "base/memory.h"
#include "content/words.h"

enum { NAME_UNITS_MAX = 100, FORM_SIZE = 16, EVERYDAY_COUNT_MAX = 200 };

const char *const PLURAL_FORMS[] = {"zero", "one", "two", "few", "many", "other", NULL};

bool tag_read(const char *text, LanguageTag *tag)
{
    Word typed = word_folded(text);
    for (char *at = typed.text; (at = strchr(at, '_'));)
        *at = '-';
    size_t language_length = strcspn(typed.text, "-");

    UErrorCode status = U_ZERO_ERROR;
    char locale[ULOC_FULLNAME_CAPACITY] = "", variant[ULOC_FULLNAME_CAPACITY];
    int32_t parsed = 0;
    uloc_forLanguageTag(typed.text, locale, sizeof locale - 1, &parsed, &status);
    bool is_plain = language_length >= 2 && language_length <= 3 && !typed.text[parsed] &&
                    !strchr(locale, '@') &&
                    !uloc_getVariant(locale, variant, sizeof variant, &status);
    *tag = (LanguageTag){0};
    uloc_toLanguageTag(locale, tag->text, sizeof tag->text - 1, true, &status);
    return is_plain && U_SUCCESS(status);
}

bool tag_of_file(const char *name, LanguageTag *tag)
{
    Word stem = word_folded(name);
    char *extension = strrchr(stem.text, '.');
    if (!extension || strcmp(extension, ".json") != 0)
        return false;
    *extension = '\0';
    return tag_read(stem.text, tag);
}

json_t *tag_own_name(const LanguageTag *tag)
{
    UErrorCode status = U_ZERO_ERROR;
    UChar name[NAME_UNITS_MAX];
    char text[3 * NAME_UNITS_MAX + 1];
    int32_t length = uloc_getDisplayName(tag->text, tag->text, name, NAME_UNITS_MAX, &status);
    if (U_SUCCESS(status) && length)
        u_strToTitle(name, 1, name, 1, NULL, tag->text, &(UErrorCode){U_ZERO_ERROR});
    u_strToUTF8(text, sizeof text, NULL, name, length, &status);
    return json_string(U_SUCCESS(status) ? text : tag->text);
}

bool tag_is_right_to_left(const LanguageTag *tag)
{
    return uloc_isRightToLeft(tag->text);
}

static unsigned bit_of(const char *form)
{
    int index = word_choice(form, PLURAL_FORMS);
    return index < 0 ? 0 : 1U << index;
}

PluralForms tag_plural_forms(const LanguageTag *tag)
{
    PluralForms forms = {0};
    UErrorCode status = U_ZERO_ERROR;
    UPluralRules *rules = uplrules_open(tag->text, &status);
    UEnumeration *keywords = uplrules_getKeywords(rules, &status);
    for (const char *form; (form = uenum_next(keywords, NULL, &status));)
        forms.possible |= bit_of(form);
    for (int count = 0; count <= EVERYDAY_COUNT_MAX && U_SUCCESS(status); count++) {
        UChar units[FORM_SIZE] = {0};
        char form[FORM_SIZE];
        uplrules_select(rules, count, units, FORM_SIZE - 1, &status);
        forms.everyday |= bit_of(u_austrcpy(form, units));
    }
    uenum_close(keywords);
    uplrules_close(rules);
    return forms;
}
