/* translation.h: checks one translation against its original. Private to content/.
 * Either is a line of text with {placeholders}, or an object with one for each plural form. */
#pragma once

#include "content/languages/tag.h"
#include "content/loader.h"

enum { TRANSLATION_CHARACTERS_MAX = 1000 };

/* The key of the object that stands for a message of the interface which is yet to be done. */
#define TRANSLATION_TO_DO "translate"

/* Whether it is yet to be done. */
bool translation_is_blank(const json_t *translation);
/* Whether it is fit to show. A blank is not, and is no fault.
 * With no `original`, its placeholders go unchecked. */
bool translation_check(const Site *site, json_t *translation, json_t *original, PluralForms forms);
