/* totals.h: what one load has used, across all its packs and maps. Each file has limits of its own,
 * but a pack can name a costly one any number of times. docs/limits.md lists these. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    TOTAL_NONE, /* has no limit */
    TOTAL_FILE_BYTES,
    TOTAL_PIXELS,
    TOTAL_JSON_VALUES,
    TOTAL_MAP_VALUES,
    TOTAL_CELLS,
    TOTAL_PACKED_BYTES,
    TOTAL_OBJECTS,
    TOTAL_COUNT,
} Total;

/* A zeroed Totals has used nothing. */
typedef struct Totals {
    uint64_t used[TOTAL_COUNT];
    bool is_overspent; /* in any of them */
} Totals;

/* Returns NULL, or a cause that follows the file's name. With no `totals`, there is no limit. */
const char *totals_spend(Totals *totals, Total total, size_t amount);
