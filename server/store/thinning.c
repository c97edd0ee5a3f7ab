#include "store/thinning.h"

#include <math.h>
#include <string.h>

/* Added to every age, so that a burst of restarts earns no more places than an hour would. */
#define AGE_OFFSET_MS 3600000.0

/* A clock that was set back leaves a gap like any other. */
static int64_t gap_ms(Backup one, Backup other)
{
    return llabs(one.time_ms - other.time_ms);
}

/* The count, if there is none. */
static size_t latest_upgrade(const Backups *backups)
{
    for (size_t i = backups->count; i > 0; i--)
        if (backups->items[i - 1].kind == BACKUP_BEFORE_UPGRADE)
            return i - 1;
    return backups->count;
}

/* The one whose loss leaves the smallest gap for its age; or else the oldest that can be spared. */
static size_t least_missed(const Backups *backups)
{
    const Backup *items = backups->items;
    size_t spared = latest_upgrade(backups);
    size_t choice = 0;
    double smallest = INFINITY, newer_age_ms = AGE_OFFSET_MS;
    for (size_t i = backups->count - 2; i > 0; i--) {
        double to_newer_ms = (double)gap_ms(items[i], items[i + 1]);
        double gap = (to_newer_ms + (double)gap_ms(items[i - 1], items[i])) / newer_age_ms;
        if (i != spared && gap < smallest) {
            smallest = gap;
            choice = i;
        }
        newer_age_ms += to_newer_ms;
    }
    return choice;
}

static void move_out(Backups *backups, size_t index, Backups *doomed)
{
    array_push(doomed, backups->items[index]);
    backups->count--;
    memmove(&backups->items[index], &backups->items[index + 1],
            (backups->count - index) * sizeof(Backup));
}

int64_t thinning_total_bytes(const Backups *backups)
{
    int64_t bytes = 0;
    for (size_t i = 0; i < backups->count; i++)
        bytes += backups->items[i].bytes;
    return bytes;
}

Backups thinning_apply(Backups *backups, ThinningLimits limits)
{
    Backups doomed = {0};
    if (backups->count > 1 &&
        gap_ms(backups->items[0], backups->items[backups->count - 1]) > limits.age_ms)
        move_out(backups, 0, &doomed);
    while (backups->count > BACKUPS_KEPT_MAX ||
           (backups->count > 1 && thinning_total_bytes(backups) > limits.bytes))
        move_out(backups, least_missed(backups), &doomed);
    return doomed;
}
