/* media.h: the files of a pack that builders pick from, by the endings of their names. */
#pragma once

typedef struct {
    const char *ending;
    const char *list;       /* in the index */
    const char *media_type; /* NULL if it is not served as it is */
} Medium;

/* In any case. NULL for any other file. */
const Medium *medium_of(const char *path);
