/* words.h: the names that authors type, and guesses at those that they mistype. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/arena.h"

enum { NAME_LENGTH_MAX = 48 };

/* Holds `pack:name`, and enough more that a longer text, cut short, matches nothing. */
typedef struct {
    char text[2 * NAME_LENGTH_MAX + 4];
} Word;

#define NAME_RULE "1 to 48 lower-case letters, digits and _"
bool word_is_name(const char *text);
/* Two names with a colon between. */
bool word_is_key(const char *text);
/* In lower case, without the spaces round it. */
Word word_folded(const char *text);
/* A copy without the spaces round it, of any length. */
const char *word_trimmed(Arena *arena, const char *text);
/* The name of the pack in a full key, folded. */
Word word_prefix(const char *key);
/* The first name in a path, which in a stack path is its pack. */
Word word_folder(const char *path);
/* As word_folded. What is not text gives "". */
Word word_of_json(const json_t *json);
/* The index of `text`, once folded, among `choices`, which end with NULL; or -1. */
int word_choice(const char *text, const char *const *choices);

/* Start one as {typed}, and offer it each right word. */
typedef struct {
    const char *typed;
    const char *best; /* NULL unless one is near enough to be worth suggesting */
    size_t distance;
} Guess;

typedef struct {
    char text[sizeof(Word) + sizeof "; did you mean \"\"?"];
} Hint;

/* Compares `word` with what was typed, but suggests `suggestion`, which must outlive the guess. */
void guess_offer(Guess *guess, const char *word, const char *suggestion);
/* The end of a fault's cause: `; did you mean "leash"?`, or nothing. */
Hint guess_hint(const Guess *guess);
