/* tag.h: languages' tags, such as es and pt-BR, and what ICU knows of each. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* A language, then perhaps a script and a region, spelt as browsers spell them. */
typedef struct {
    char text[sizeof "yue-Hant-419"];
} LanguageTag;

#define TAG_RULE "a language's tag, such as es, pt-BR or zh-Hant"

/* Letter case, spaces round it, and _ for - make no difference. */
bool tag_read(const char *text, LanguageTag *tag);
/* That of a file such as pt-BR.json. */
bool tag_of_file(const char *name, LanguageTag *tag);

/* What its speakers call it, or the tag if that is not known. */
json_t *tag_own_name(const LanguageTag *tag);
bool tag_is_right_to_left(const LanguageTag *tag);

/* zero, one, two, few, many and other; then NULL. */
extern const char *const PLURAL_FORMS[];

/* Each has a bit for an index into PLURAL_FORMS. */
typedef struct {
    unsigned possible;
    unsigned everyday; /* Spanish has a form for millions, which few messages need. */
} PluralForms;

PluralForms tag_plural_forms(const LanguageTag *tag);
