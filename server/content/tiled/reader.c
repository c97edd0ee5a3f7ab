#include "content/tiled/reader.h"

#include <stdarg.h>
#include <stdio.h>

static const struct Limit {
    size_t most;
    const char *unit;
} LIMITS[BUDGET_COUNT] = {
    [BUDGET_VALUES] = {3000000, "values beside its tiles"},
    [BUDGET_CELLS] = {300000000, "cells in all its layers and shapes"},
    [BUDGET_PACKED_BYTES] = {128 << 20, "bytes of packed tiles"},
    [BUDGET_LAYERS] = {1024, "layers"},
    [BUDGET_OBJECTS] = {65536, "objects"},
    [BUDGET_TILESETS] = {1024, "tilesets"},
    [BUDGET_TEMPLATES] = {1024, "templates"},
    [BUDGET_STAMPS] = {UINT16_MAX, "different tiles"},
    [BUDGET_FRAMES] = {262144, "frames in all its tiles"},
    [BUDGET_SHEETS] = {4096, "images"},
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
    reader->place_failed |= reader->spent[budget] > limit->most;
    reader->spent[budget] += amount;
    return reader->spent[budget] <= limit->most ||
           reader_fail(reader, "the map has more than %zu %s", limit->most, limit->unit);
}
