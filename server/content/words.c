#include "content/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"

bool word_is_name(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 && length <= NAME_LENGTH_MAX && !text[length];
}

Word word_folded(const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    Word word = {0};
    for (size_t i = 0; i < length && i < sizeof word.text - 1; i++)
        word.text[i] = (char)tolower((unsigned char)text[i]);
    return word;
}

Word word_folder(const char *path)
{
    Word name = word_folded(path);
    name.text[strcspn(name.text, "/")] = '\0';
    return name;
}

const char *word_trimmed(Arena *arena, const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t size = strlen(text);
    while (size && isspace((unsigned char)text[size - 1]))
        size--;
    return size ? memcpy(arena_alloc(arena, size + 1, 1), text, size) : "";
}

Word word_prefix(const char *key)
{
    Word prefix = word_folded(key);
    prefix.text[strcspn(prefix.text, ":")] = '\0';
    return prefix;
}

bool word_is_key(const char *text)
{
    const char *colon = strchr(text, ':');
    return colon && word_is_name(word_prefix(text).text) && word_is_name(colon + 1);
}

Word word_of_json(const json_t *json)
{
    return word_folded(json_is_string(json) ? json_string_value(json) : "");
}

int word_choice(const char *text, const char *const *choices)
{
    Word word = word_folded(text);
    for (int i = 0; choices[i]; i++)
        if (strcmp(word.text, choices[i]) == 0)
            return i;
    return -1;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static size_t edit_distance(const Word *first, const Word *second)
{
    const char *a = first->text, *b = second->text;
    size_t a_length = strlen(a), b_length = strlen(b);
    uint8_t costs[sizeof(Word)][sizeof(Word)];
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            int32_t cost = (int32_t)(i + j);
            if (i && j)
                cost = min32(min32(costs[i - 1][j], costs[i][j - 1]) + 1,
                             costs[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost = min32(cost, costs[i - 2][j - 2] + 1);
            costs[i][j] = (uint8_t)cost;
        }
    return costs[a_length][b_length];
}

void guess_offer(Guess *guess, const char *word, const char *suggestion)
{
    Word typed = word_folded(guess->typed), right = word_folded(word);
    size_t length = strlen(typed.text), distance = edit_distance(&typed, &right);
    bool near = distance <= (length + 1) / 3 || (length >= 3 && strstr(right.text, typed.text));
    if (near && (!guess->best || distance < guess->distance)) {
        guess->best = suggestion;
        guess->distance = distance;
    }
}

Hint guess_hint(const Guess *guess)
{
    Hint hint = {0};
    if (guess->best)
        snprintf(hint.text, sizeof hint.text, "; did you mean \"%s\"?", guess->best);
    return hint;
}
