#include "limit.h"

#include <check.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

#define DIGITS "0123456789"

/* tests/support/limits.js reads the same. */
static const struct {
    const char *name;
    int64_t size;
} UNITS[] = {
    {" kB", 1000}, {" KiB", 1 << 10},  {" MiB", 1 << 20},  {" million", 1000000},
    {" s", 1000},  {" minute", 60000}, {" hour", 3600000}, {" day", 86400000},
};

static int64_t unit_at(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        size_t length = strlen(UNITS[i].name);
        if (strncmp(text, UNITS[i].name, length) == 0 &&
            !isalpha(text[length + (text[length] == 's')]))
            return UNITS[i].size;
    }
    return 1;
}

/* Moves *cell past the figure. */
static int64_t next_figure(const char **cell)
{
    const char *at = *cell + strcspn(*cell, DIGITS "|");
    ck_assert_msg(isdigit(*at), "a row of docs/limits.md has too few figures");
    int64_t number = 0;
    for (; isdigit(*at) || (*at == ',' && isdigit(at[1])); at++)
        number = *at == ',' ? number : number * 10 + (*at - '0');
    *cell = at;
    return number * unit_at(at);
}

int64_t limit(const char *name, int index)
{
    FILE *page = fopen(SOURCE_DIR "/docs/limits.md", "re");
    ck_assert_ptr_nonnull(page);
    char start[128], line[1024];
    size_t length = (size_t)snprintf(start, sizeof start, "| %s |", name);
    bool found = false;
    while (!found && fgets(line, sizeof line, page))
        found = strncmp(line, start, length) == 0;
    fclose(page);
    ck_assert_msg(found, "docs/limits.md has no row \"%s\"", name);

    const char *cell = line + length;
    while (index--)
        next_figure(&cell);
    return next_figure(&cell);
}
