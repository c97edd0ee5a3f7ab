/* reading.h: a record whose fields have been read, and checks across them. Private to content/. */
#pragma once

#include "content/loader.h"

typedef struct {
    const Site *site;
    const json_t *given; /* as the pack has it */
    void *record;
    json_t *tidy;         /* lacks the fields that were at fault */
    size_t errors_before; /* in the whole load, when this record was begun */
} Reading;

/* Whether the pack gives that key, even at fault or mistyped. */
bool reading_has(const Reading *reading, const char *key);
bool reading_is_at_fault(const Reading *reading, const char *key);

/* If the key is given, adds the error that it "has no meaning" `where`, such as "on a weapon". */
void reading_refuse(const Reading *reading, const char *key, const char *where);
/* Likewise, if it is given without the key that it qualifies. */
void reading_refuse_without(const Reading *reading, const char *key, const char *needed);
/* Adds an error for each entry of the list `key` that repeats an earlier one. If `member` is not
 * NULL, the list holds records, and it names the one to compare. */
void reading_refuse_repeats(const Reading *reading, const char *key, const char *member);
/* Checks that the experience in the list "levels" starts at 0 and rises. `member` is as above. */
void reading_check_levels(const Reading *reading, const char *member);
