/* store.h: the database, its one writing thread and its pool of readers.
 * The writer gathers zones' letters and others' jobs into one transaction, and answers none of
 * them until that is on disk.
 * Threads: any, as each function says. */
#pragma once

#include "bus/bus.h"

typedef struct Store Store;
typedef struct Db Db;

/* The oldest entries go when there are more than `entries`, or they are older than `days`. */
typedef struct {
    int32_t days, entries;
} LedgerLimits;

/* The daemon's store. It creates or migrates the file, and answers at ADDRESS_STORE. It frees every
 * character, unless the bus is a cluster's, whose zones outlive it. NULL, with the cause logged, on
 * failure. */
Store *store_open(const char *path, Bus *bus, LedgerLimits ledger_limits);
/* A subcommand's, which may run beside a daemon's: it frees, answers and prunes nothing. */
Store *store_open_beside(const char *path);
/* Nobody is still reading or writing. */
void store_close(Store *store);

/* Borrows a read-only connection, which sees all that has committed. NULL if none can be opened. */
Db *store_read_begin(Store *store);
bool store_read_has_failed(const Db *db);
/* Returns it. False if a read failed. */
bool store_read_end(Store *store, Db *db);

/* Runs on the writer's thread. Returning false undoes what the job did. */
typedef bool StoreJob(Db *db, void *context);

typedef enum { WRITE_COMMITTED, WRITE_DECLINED, WRITE_FAILED } WriteResult;

/* Waits for the disk, so never call it from the event loop or a zone. */
WriteResult store_write(Store *store, StoreJob *job, void *context);
/* What has been deleted is overwritten in the file, but lingers in its write-ahead log. This has
 * the log emptied, as soon as nobody is reading it. Any thread; it does not wait. */
void store_scrub(Store *store);

/* Whether the latest transaction failed. The daemon's store then keeps trying by itself. */
bool store_is_failing(const Store *store);
/* Has it soon write something, even with nobody playing. It never waits. */
void store_ask_for_test(Store *store);
