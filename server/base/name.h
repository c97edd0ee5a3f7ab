/* name.h: what a player may be called, and when two names are one.
 * Threads: any. */
#pragma once

#include <stdbool.h>

enum { NAME_LENGTH_MIN = 2, NAME_LENGTH_MAX = 24, NAME_SIZE = NAME_LENGTH_MAX * 4 + 1 };

typedef enum { NAME_OK, NAME_BAD_LENGTH, NAME_BAD_CHARACTERS } NameVerdict;

/* Writes a typed name as it is stored and shown: normalised, and without stray spaces. */
NameVerdict name_tidy(const char *typed, char name[NAME_SIZE]);

/* Two names are one if they have a shape in common. One shape cannot do: "ALICE" is "Alice" only
 * once its case has gone, and "AIice" only while it has not. */
typedef struct {
    char *written, *folded;
} NameShapes;

/* Of a tidy name. */
NameShapes name_shapes(const char *name);
void name_shapes_free(NameShapes *shapes);
bool name_shapes_match(const NameShapes *a, const NameShapes *b);
