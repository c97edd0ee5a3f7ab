/* backups.h: the folder of backups that Tilehold takes by itself.
 * Each is named tilehold-SERIAL-TIME.db, or tilehold-SERIAL-TIME-upgrade.db if it preceded a
 * migration. The serial orders them whatever the clock has done. No other file is ever touched.
 * Threads: any, but only whoever has claimed the state folder adds to them. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

#include "base/memory.h"

typedef struct {
    const char *folder;
    int32_t every_s; /* 0 for never */
    int32_t mib_max, days;
} BackupSettings;

typedef enum { BACKUP_ROUTINE, BACKUP_BEFORE_UPGRADE } BackupKind;

typedef struct {
    int64_t serial, time_ms, bytes;
    BackupKind kind;
} Backup;

/* Oldest first. */
typedef ARRAY(Backup) Backups;

/* Empty if the folder cannot be read. */
Backups backups_list(const char *folder);
/* False if there is none. */
bool backups_find_newest(const char *folder, Backup *newest);
/* The caller frees it. */
char *backups_path(const char *folder, Backup backup);

/* Adds one, and then thins the rest. Logs the outcome, unless it is cancelled. `cancelled` may be
 * NULL. */
bool backups_take(const char *database, const BackupSettings *settings, BackupKind kind,
                  const atomic_bool *cancelled);
