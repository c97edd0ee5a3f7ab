#include "content/totals.h"

static const struct {
    uint64_t most;
    const char *cause;
} LIMITS[TOTAL_COUNT] = {
    [TOTAL_FILE_BYTES] = {(uint64_t)8192 << 20, "takes all the files together past 8192 MiB"},
    [TOTAL_PIXELS] = {1000000000, "takes all the PNGs together past 1000 million pixels"},
    [TOTAL_JSON_VALUES] = {2000000, "takes all the definitions together past 2 million values"},
    [TOTAL_MAP_VALUES] = {48000000, "takes all the maps together past 48 million values"},
    [TOTAL_CELLS] = {4800000000, "takes all the maps together past 4800 million cells"},
    [TOTAL_PACKED_BYTES] = {(uint64_t)2048 << 20,
                            "takes all the maps together past 2048 MiB of packed tiles"},
    [TOTAL_OBJECTS] = {1000000, "takes all the maps together past 1 million objects"},
};

const char *totals_spend(Totals *totals, Total total, size_t amount)
{
    if (!totals || total == TOTAL_NONE)
        return NULL;
    totals->used[total] += amount;
    if (totals->used[total] <= LIMITS[total].most)
        return NULL;
    totals->is_overspent = true;
    return LIMITS[total].cause;
}
