#include "content/tiled/reader.h"

#include <stdarg.h>
#include <stdio.h>

static const struct Limit {
    size_t most;
    const char *unit;
    Total total; /* that it counts towards too */
} LIMITS[BUDGET_COUNT] = {
    [BUDGET_VALUES] = {3000000, "values beside its tiles", TOTAL_MAP_VALUES},
    [BUDGET_TEXT_BYTES] = {128 << 20, "bytes of text beside its tiles", TOTAL_NONE},
    [BUDGET_CELLS] = {300000000, "cells in all its layers and shapes", TOTAL_CELLS},
    [BUDGET_PACKED_BYTES] = {128 << 20, "bytes of packed tiles", TOTAL_PACKED_BYTES},
    [BUDGET_LAYERS] = {1024, "layers", TOTAL_NONE},
    [BUDGET_OBJECTS] = {65536, "objects", TOTAL_OBJECTS},
    [BUDGET_TILESETS] = {1024, "tilesets", TOTAL_NONE},
    [BUDGET_TEMPLATES] = {1024, "templates", TOTAL_NONE},
    [BUDGET_STAMPS] = {UINT16_MAX, "different tiles", TOTAL_NONE},
    [BUDGET_FRAMES] = {262144, "frames in all its tiles", TOTAL_NONE},
    [BUDGET_SHEETS] = {4096, "images", TOTAL_NONE},
};

void reader_enter(Reader *reader, const char *file, const char *place)
{
    reader->file = file;
    reader->place = place;
    reader->place_failed = false;
}

const char *reader_keep(Reader *reader, char *text)
{
    const char *kept = arena_copy_text(&reader->map->arena, text);
    free(text);
    return kept;
}

const char *reader_place(Reader *reader, const char *kind, const char *name)
{
    return reader_keep(reader, mem_format("%s \"%.200s\"", kind, name));
}

const char *reader_path(Reader *reader, const char *file, const char *path)
{
    return reader_keep(reader, files_beside(file, path));
}

bool reader_fail(Reader *reader, const char *format, ...)
{
    if (!reader->place_failed) {
        char cause[512];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(cause, sizeof cause, format, arguments);
        va_end(arguments);
        faults_add(reader->faults, FAULT_ERROR, reader->file, reader->place, "%s", cause);
    }
    reader->place_failed = reader->failed = true;
    return false;
}

bool reader_spend(Reader *reader, Budget budget, size_t amount)
{
    const struct Limit *limit = &LIMITS[budget];
    /* Say so only once, wherever else it would be felt. */
    if (reader->is_overspent) {
        reader->place_failed = true;
        return false;
    }
    reader->spent[budget] += amount;
    const char *excess = totals_spend(reader->files->totals, limit->total, amount);
    if (reader->spent[budget] > limit->most)
        reader_fail(reader, "the map has more than %zu %s", limit->most, limit->unit);
    else if (excess)
        reader_fail(reader, "%s", excess);
    reader->is_overspent = reader->spent[budget] > limit->most || excess;
    return !reader->is_overspent;
}
