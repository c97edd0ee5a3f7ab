/* backup_schedule.h: the daemon's thread that takes a backup whenever one is due.
 * The date decides only how long the first can wait; after that the steady clock does.
 * Threads: one starts and stops it. */
#pragma once

#include "store/backups.h"

typedef struct BackupSchedule BackupSchedule;

BackupSchedule *backup_schedule_start(const char *database, const BackupSettings *settings);
/* Abandons a backup that is under way, and waits at most 2 s for it to tidy up. */
void backup_schedule_stop(BackupSchedule *schedule);

/* How long after a start the first backup is due. `last_good_ms` is 0 if there is none. */
int64_t backup_schedule_first_wait_ms(int64_t every_ms, int64_t last_good_ms, int64_t now_ms);
