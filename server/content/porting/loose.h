/* loose.h: reads an upload, whose files may have lost their folders or their letter case.
 * Threads: one at a time. */
#pragma once

#include "content/files.h"

typedef struct {
    json_t *missing, *ambiguous; /* the file names that were asked for in vain, as keys */
    json_t *namesakes;           /* by folded file name: its paths in the archive */
    json_t *matches;             /* by the path that was asked for: the archive's, or null */
    json_t *askers;              /* the reverse */
} Loose;

/* The result reads a path that is not in the archive from the one file whose path ends most like
 * it. The archive outlives `loose`, and that the result. */
Files loose_open(Loose *loose, const Archive *archive);
void loose_close(Loose *loose);

/* A new array of the paths of its Tiled maps. */
json_t *loose_list_maps(const Archive *archive);
