/* snapshot.h: a copy of a database at one moment, made while others write to it.
 * The copy gets its name only once it is whole, checked, sealed and on disk. Only its owner can
 * read it, and it never takes the room that base/disk.h reserves for the game.
 * Threads: any; it waits for the disk. */
#pragma once

#include <stdatomic.h>

#include "store/store.h"

typedef struct {
    const char *path;
    bool replaces;                /* a file of that name, if there is one */
    const atomic_bool *cancelled; /* or NULL */
} SnapshotTarget;

/* `source` is from inspect_and_open, and this closes it as early as it can.
 * Returns NULL, or why there is no copy, which the caller frees. */
char *snapshot_write(Db *source, SnapshotTarget target);
/* The size that its copy will have. */
int64_t snapshot_bytes(Db *source);
/* Removes the unfinished copies that killed processes have left in a folder. */
void snapshot_sweep(const char *folder);
