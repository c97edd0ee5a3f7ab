/* ferry_state.h: what the ferry's files share. */
#pragma once

#include <pthread.h>

#include "base/arena.h"
#include "base/table.h"
#include "cluster/cadence.h"
#include "cluster/channel.h"
#include "cluster/ferry.h"

/* It is kept after its node has gone, since that may come back with its counts. */
typedef struct {
    Node node;
    NodeRole role;
    char name[NODE_NAME_MAX + 1];
    Channel channel;
    Cadence cadence; /* a gateway's, under the landing lock */

    /* Changed under both locks. */
    bool is_present;
    uint64_t gaps; /* that we have met in what it sent */

    /* Under `lock`. */
    Buffer waiting;      /* a packed Bundle */
    bool is_owed_word;   /* even with no letter */
    int64_t prompted_ms; /* when it was last sent anything, or 0 */
} Peer;

struct Ferry {
    Wire *wire;
    Roster *roster;
    Bus *bus;
    Ear *ear;
    pthread_t thread;

    /* Taken first. It keeps a node's letters ahead of the word that it has gone. */
    pthread_mutex_t landing_lock;
    pthread_cond_t landed;
    Arena arena; /* under that lock, as is the next */
    LastHeard heard;

    pthread_mutex_t lock;
    pthread_cond_t wanted;
    bool has_letters, is_wanted, is_stopping;
    /* Changed under both locks. */
    ARRAY(Peer *) peers;
    Table by_node;
    Peer *home;
};

/* ferry.c */
void ferry_await_commands(void *context, int64_t tick_ms);

/* ferry_sending.c */
Carrier ferry_carrier(Ferry *ferry);
/* The thread of a Ferry. */
void *ferry_send_all(void *context);
/* Under `lock`. */
void ferry_wake(Ferry *ferry);
