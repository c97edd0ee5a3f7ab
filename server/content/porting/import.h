/* import.h: makes a Tiled map, even one from another game, a zone of a pack.
 * The caller stores the result, checks the content, and stores it again for as long as
 * zone_import_repair changes it. So the check alone says what is sound.
 * Threads: one at a time for each import. */
#pragma once

#include "content/tiled/bundle.h"

/* Set the first six, and zero the rest. */
typedef struct {
    const Files *from;
    const char *map_path;
    const ContentSources *sources; /* as they are before the import */
    const char *pack;              /* the name of the one that gets it */
    const char *key;               /* the zone's, in full; another pack's makes a replacement */
    Faults *faults;

    Bundle bundle; /* its `map` and `files` are what to store */
    json_t *zone;  /* a definition without `map`; NULL if the zone exists */
    bool has_added_spawn;
    size_t repair_count;
} ZoneImport;

/* `title` is for a new zone, and may be NULL. False if it added an error. Free it either way. */
bool zone_import_prepare(ZoneImport *import, const char *title);
/* Disables each object in which a check has `found` an error, with a warning, and adds a spawn if
 * none is left. `map_file` is what the check calls the map. Returns whether it changed. */
bool zone_import_repair(ZoneImport *import, const Faults *found, const char *map_file);
void zone_import_free(ZoneImport *import);
