/* settings_sources.h: the places that settings come from. They are read strongest first, and a
 * setting belongs to the first source that gives it. Each reader prints what is wrong. */
#pragma once

#include "cli/settings_table.h"

typedef enum { FROM_NOWHERE, FROM_FLAG, FROM_VARIABLE, FROM_FILE, FROM_FALLBACK } Source;

typedef struct {
    Settings *settings;
    const Setting *options; /* the subcommand's own, or NULL */
    Source *sources;        /* for each row of SETTINGS */
    Paths unknown_variables;
    bool failed, wants_help;
} Reading;

void reading_fail(Reading *reading, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* In any case, and with `_` for `-`. NULL if there is none. */
const Setting *setting_named(const char *name, size_t length);
/* `place` says where the text came from, for a message. */
void reading_set(Reading *reading, const Setting *setting, const char *text, Source source,
                 const char *place);

void read_flags(Reading *reading, int argc, char **argv);
void read_variables(Reading *reading);
void read_ini_file(Reading *reading, const char *path);
