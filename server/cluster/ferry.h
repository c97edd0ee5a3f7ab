/* ferry.h: carries the bus's letters to and from the other nodes. All that waits for one node
 * crosses as one bundle. It tells this node's own mailboxes of each `gap`, and of whatever is
 * `gone`. Threads: any. It has one that sends, so no poster ever waits for a socket. */
#pragma once

#include "bus/bus.h"
#include "cluster/roster.h"

typedef struct Ferry Ferry;

/* Connects the bus, as that node. */
Ferry *ferry_start(Wire *wire, Roster *roster, Bus *bus, Node node);
/* Begins to take letters, once every mailbox is open. */
void ferry_listen(Ferry *ferry);
/* Catches up with the roster. It deals only with nodes that are there, and have started. */
void ferry_review(Ferry *ferry);

/* When a message last came, as steady times. Nodes that deal with each other send one a second. */
typedef struct {
    int64_t from_home_ms, from_any_ms;
} LastHeard;

LastHeard ferry_last_heard(Ferry *ferry);

/* Sends what waits, and takes no more. It can still be reviewed. */
void ferry_stop(Ferry *ferry);
void ferry_destroy(Ferry *ferry);
