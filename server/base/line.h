/* line.h: one line that a person typed, such as a message or a reason.
 * Threads: any. */
#pragma once

#include <stdint.h>

enum { LINE_CHARACTERS_MAX = 400 };

typedef struct {
    char text[LINE_CHARACTERS_MAX * 4 + 1];
} Line;

typedef enum { LINE_OK, LINE_EMPTY, LINE_TOO_LONG, LINE_BAD_CHARACTERS } LineVerdict;

/* Writes it without its stray spaces, if it is well-formed UTF-8 with no control character or line
 * break. Otherwise the line is empty. `characters_max` is at most LINE_CHARACTERS_MAX. */
LineVerdict line_tidy(const char *typed, int32_t characters_max, Line *line);
