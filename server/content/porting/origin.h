/* origin.h: the pack that a map lies in, if any, which says what its names and scripts mean. */
#pragma once

#include "content/files.h"
#include "content/words.h"

typedef struct {
    char *folder; /* the pack's, or else the map's */
    Word pack;    /* its name; or empty */
    Word home;    /* the pack whose prefix its bare names have; or empty */
    Word key;     /* its zone's full key; or empty */
    json_t *zone; /* that zone's definition, less `map`; or NULL */
} Origin;

/* What cannot be read is taken as absent. */
Origin origin_find(const Files *files, const char *map_path);
void origin_free(Origin *origin);
