/* bucket.h: the JetStream key-value bucket that holds a world's leases. One that is not written
 * again expires by itself. Threads: any. A call waits a second or so at most for each answer. */
#pragma once

#include "cluster/holder.h"
#include "cluster/wire.h"

enum { LEASE_LASTS_MS = 5000 };

typedef struct Bucket Bucket;

/* Creates it if need be, with three copies if the settings name that many servers. */
Bucket *bucket_open(Wire *wire, size_t server_count, Trouble *trouble);
/* Only to read. If there is none, it is NULL and the trouble has no text. */
Bucket *bucket_find(Wire *wire, Trouble *trouble);
void bucket_close(Bucket *bucket);
/* Creates it again, in case the servers have lost their files. */
void bucket_mend(Bucket *bucket);

typedef enum {
    GRIP_KEPT,
    GRIP_TAKEN, /* It was free, or had expired. */
    GRIP_RIVAL,
    GRIP_UNKNOWN,
} Grip;

/* Takes or renews a lease. `*revision` starts at 0, and is kept between calls. */
Grip bucket_hold(Bucket *bucket, const char *key, const Holder *holder, uint64_t *revision);
/* It does nothing if another has taken the lease since. */
void bucket_give_up(Bucket *bucket, const char *key, uint64_t revision);

typedef enum { LEASE_HELD, LEASE_FREE, LEASE_UNKNOWN } LeaseState;

LeaseState bucket_read(Bucket *bucket, const char *key, Holder *holder);

/* `holder` is NULL for a lease that has been given up. */
typedef void LeaseWatcher(void *context, const char *key, const Holder *holder);

/* Tells of each lease whose key starts with `prefix`, and from then on of each write to one, which
 * may be missed. An expiry is not a write. False if the bucket did not answer. */
bool bucket_watch(Bucket *bucket, const char *prefix, LeaseWatcher *watch, void *context);
