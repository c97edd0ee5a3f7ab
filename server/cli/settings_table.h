/* settings_table.h: the settings, and how each kind of value is read. */
#pragma once

#include "cli/settings.h"

typedef struct {
    const char *placeholder; /* for the help; NULL for a switch, whose flag needs no value */
    /* Stores the value. Returns NULL, or what the text should have been. */
    const char *(*parse)(const char *text, void *field, Arena *arena);
    bool is_path;   /* In a file, it starts from the file's folder. */
    bool is_secret; /* Never shown. */
    char separator; /* If not 0, it may be repeated, and a variable lists values with this. */
} SettingKind;

struct Setting {
    const char *name;
    const SettingKind *kind;
    size_t offset;        /* in Settings */
    const char *fallback; /* or NULL */
    const char *help;
};

extern const Setting SETTINGS[];
extern const size_t SETTING_COUNT;
/* A subcommand's own flags. A row with no name ends them. */
extern const Setting LEDGER_OPTIONS[];
extern const Setting INVITE_OPTIONS[];
extern const Setting BACKUP_OPTIONS[];
extern const Setting DOCTOR_OPTIONS[];

/* Settles what depends on several settings. Returns NULL, or what is wrong. */
const char *settings_reconcile(Settings *settings);
