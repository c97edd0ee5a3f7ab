/* reading.h: how a picture is to be taken as a character sheet: as its owner says, and otherwise as
 * it looks. */
#pragma once

#include <jansson.h>

#include "image/layout.h"

typedef enum { BACKGROUND_GUESSED, BACKGROUND_NONE, BACKGROUND_COLOUR } BackgroundKind;

typedef struct {
    BackgroundKind kind;
    Pixel colour;
} Background;

/* Zeroed, it leaves everything to be guessed. */
typedef struct {
    bool has_layout;
    Layout layout;
    int32_t characters;
    Background background;
} Wishes;

typedef struct {
    Arrangement arrangement;
    Background background; /* what was removed */
} Reading;

/* From "#rrggbb" or "none". */
bool reading_parse_background(const char *text, Background *background);

/* Clears the bitmap's background. Returns NULL; or a cause, to be freed, that follows the file's
 * name and says what is expected. */
char *reading_settle(Bitmap *bitmap, const Wishes *wishes, Reading *reading);

/* Each returns a new reference. */
json_t *reading_json(const Reading *reading);
/* Every {layout, characters} that fits the picture's size. */
json_t *reading_options_json(const Bitmap *bitmap);
