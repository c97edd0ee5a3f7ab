/* store.h: the database, its one writing thread and its pool of readers.
 * The writer gathers zones' letters and others' jobs into one transaction, and answers none of
 * them until that is on disk.
 * Threads: any, as each function says. */
#pragma once

#include "bus/bus.h"

typedef struct Store Store;
typedef struct Db Db;

/* Creates or migrates the file. NULL, with the cause logged, on failure.
 * With a bus, it is the daemon's store: it frees every character, since no zone is running yet,
 * and answers at ADDRESS_STORE. A subcommand passes NULL, and may run beside a daemon. */
Store *store_open(const char *path, Bus *bus);
/* Nobody is still reading or writing. */
void store_close(Store *store);

/* Borrows a read-only connection, which sees all that has committed. NULL if none can be opened. */
Db *store_read_begin(Store *store);
/* Returns it. False if a read failed. */
bool store_read_end(Store *store, Db *db);

/* Runs on the writer's thread. Returning false undoes what the job did. */
typedef bool StoreJob(Db *db, void *context);

typedef enum { WRITE_COMMITTED, WRITE_DECLINED, WRITE_FAILED } WriteResult;

/* Waits for the disk, so never call it from the event loop or a zone. */
WriteResult store_write(Store *store, StoreJob *job, void *context);
