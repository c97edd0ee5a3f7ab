/* facts.h: numbers the facts of story.h as they are met. Private to content/. */
#pragma once

#include "content/loader.h"
#include "content/story.h"

/* The same key always gives the same number. */
FactId facts_declare(Loader *loader, const char *key_format, ...)
    __attribute__((format(printf, 2, 3)));
/* The flag that a record's member names; 0 if `name` is not text. */
FactId facts_declare_flag(Loader *loader, const json_t *name);
/* The count of a goal that belongs to the fact `owner`. */
FactId facts_declare_count(Loader *loader, FactId owner, const Objective *objective);
bool facts_is_flag(const Content *content, FactId fact);
/* The name of a flag. */
const char *facts_flag_name(const Content *content, FactId flag);

/* As packs write them. It ends with NULL. */
extern const char *const DEED_NAMES[DEED_COUNT + 1];
