/* roster.h: this node's copy of who holds which lease. While the bucket does not answer, the copy
 * stands, so a running world needs NATS only to carry its letters. Threads: any. */
#pragma once

#include "cluster/bucket.h"

typedef struct Roster Roster;
typedef ARRAY(Holder) Holders;

/* `on_change` is called, on any thread, when a node has come, gone or changed its state. */
Roster *roster_create(void (*on_change)(void *context), void *context);
void roster_destroy(Roster *roster);

/* A LeaseWatcher, whose context is the Roster. */
void roster_note(void *context, const char *key, const Holder *holder);
/* Asks the bucket about leases whose renewals have stopped. Call it as often as those are made,
 * and only when it has been answering for long enough that the living have all renewed. */
void roster_sweep(Roster *roster, Bucket *bucket);
/* Whether it has been swept yet, so that a node that it lacks is really not there. */
bool roster_is_settled(const Roster *roster);

bool roster_find(Roster *roster, LeaseKey key, Holder *holder);
/* The caller frees these. */
Holders roster_nodes(Roster *roster);
Holders roster_zones(Roster *roster);
