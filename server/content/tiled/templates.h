/* templates.h: the files from which objects take what they do not say themselves. */
#pragma once

#include "content/tiled/reader.h"

typedef struct Template {
    const char *path;
    json_t *root; /* NULL if it could not be read; other maps may share it */
    TileIds ids;
} Template;

/* Reads it, once a map. NULL if the object names none, or after failing. */
Template *template_of(Reader *reader, const json_t *object);
/* A new object with the fields of `object` over those of `inherited`, which may be NULL. */
json_t *template_lay_under(Reader *reader, json_t *inherited, json_t *object);
void templates_free(Reader *reader);
